import { writeHeapSnapshot } from "node:v8";
import { phaseOf } from "../../src/game/core.ts";
import type { Game } from "../../src/game/game.ts";
import { type ConnectOptions, connect } from "../../src/node/bots/connect.ts";
import { runningGames } from "../../src/node/bots/ticker.ts";
import { countGame, isCarrying, plantLeak, remembersAny } from "./census.ts";
import { TROPHY } from "./hunt.ts";
import { type Plan, soak } from "./soak.ts";

const MOVES = { forward: { forward: 1 }, turn: { turn: 1 }, jump: { jump: true } };

const game = (): Game => runningGames().at(-1) as Game;

export async function soakBot(login: ConnectOptions, plan: Plan): Promise<void> {
  const bot = await connect({ ...login, chatLog: true });
  const warnings: string[] = [];
  bot.on("warning", (text) => warnings.push(text));
  function requireNoWarning(): void {
    if (warnings.length > 0) throw new Error(`The bot was warned: ${warnings[0]}`);
  }
  await soak(
    {
      name: "bot",
      retreat: "beach",
      huntingGround: "beforeBorder",
      whereabouts: async () => (phaseOf(game()) === "world" ? bot.position : null),
      say: async (text) => (text.startsWith("/") ? void (await bot.command(text)) : bot.say(text)),
      hold: async (control) => bot.move(control ? MOVES[control] : {}),
      fight: async () =>
        bot.attack(
          await bot.waitForObject(({ kind, distance }) => kind === "monster" && distance < 10),
        ),
      hasTrophy: async () => isCarrying(game(), TROPHY),
      remembersAny: async () => remembersAny(game()),
      reconnect: () => bot.reconnect(),
      async census() {
        requireNoWarning();
        return { ...countGame(game()), timersAndSockets: process.getActiveResourcesInfo().length };
      },
      saveHeapSnapshot: async (path) => void writeHeapSnapshot(path),
      plantLeak: async (bytes) => plantLeak(bytes),
      logOut: () => bot.logOut(),
    },
    plan,
  );
  requireNoWarning();
}
