import { Bot } from "../../src/bot/bot.ts";
import { phaseOf } from "../../src/game/core.ts";
import type { Game } from "../../src/game/game.ts";
import { enterWorld } from "../../src/game/login/enter.ts";
import { type ConnectOptions, openGame } from "../../src/node/bots/connect.ts";
import { countGame } from "./census.ts";
import { soak } from "./tour.ts";

const MOVES = { forward: { forward: 1 }, turn: { turn: 1 }, jump: { jump: true } };

export async function soakBot(login: ConnectOptions, minutes: number): Promise<void> {
  // As `connect` makes it, but with the game in reach for counting.
  let game: Game;
  const bot = new Bot({
    open: async (input) => (game = await openGame(login, input)),
    enter: (opened, signal) => enterWorld(opened, { ...login, signal }),
  });
  const warnings: string[] = [];
  bot.on("warning", (text) => warnings.push(text));
  await bot.reconnect();
  await soak(
    {
      name: "bot",
      retreat: "beach",
      whereabouts: async () => (phaseOf(game) === "world" ? bot.position : null),
      say: async (text) => bot.say(text),
      hold: async (control) => bot.move(control ? MOVES[control] : {}),
      fight: async () =>
        bot.attack(
          await bot.waitForObject(({ kind, distance }) => kind === "monster" && distance < 10),
        ),
      reconnect: () => bot.reconnect(),
      logOut: () => bot.logOut(),
      async census() {
        globalThis.gc?.();
        const { heapUsed, arrayBuffers } = process.memoryUsage();
        const timersAndSockets = process.getActiveResourcesInfo().length;
        return { heap: heapUsed + arrayBuffers, ...countGame(game), timersAndSockets };
      },
    },
    minutes,
  );
  if (warnings.length > 0) throw new Error(`The bot was warned: ${warnings[0]}`);
}
