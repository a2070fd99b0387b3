import { Audio } from "../../src/audio/audio.ts";
import { MacroKeeper } from "../../src/macro/hosting/keeper.ts";
import { Looks } from "../../src/render/looks/looks.ts";
import { Particles } from "../../src/render/particles/particles.ts";
import { type Census, countGame, isCarrying, remembersAny } from "../soak/census.ts";
import { eachFrame, frameRunner, playing, wrap } from "./stopwatches.ts";

const FIGHT_LIMIT_MS = 120_000;
const timers = new Set<number>();
let audio: Audio | undefined;
let keeper: MacroKeeper | undefined;
let looks: Looks | undefined;
let particles: Particles | undefined;

wrap(Audio.prototype, "listen", (call, self) => {
  audio = self;
  call();
});

wrap(MacroKeeper.prototype, "follow", (call, self) => {
  keeper = self;
  call();
});

wrap(Looks.prototype, "acquire", (call, self) => {
  looks = self;
  return call();
});

wrap(Particles.prototype, "trim", (call, self) => {
  particles = self;
  call();
});

const plain = { setTimeout, setInterval, clearTimeout };
function forget(id: number): void {
  timers.delete(id);
  plain.clearTimeout.call(window, id);
}
function counted(kind: "setTimeout" | "setInterval") {
  return (run: () => void, delay: number): number => {
    const id = plain[kind].call(
      window,
      () => {
        if (kind === "setTimeout") timers.delete(id);
        run();
      },
      delay,
    );
    timers.add(id);
    return id;
  };
}
Object.assign(window, {
  setTimeout: counted("setTimeout"),
  setInterval: counted("setInterval"),
  clearTimeout: forget,
  clearInterval: forget,
});

export function census(): Census {
  // The DOM's listeners are counted next, and those of removed nodes go only at a collection.
  (globalThis as unknown as { gc(): void }).gc();
  const { game, effects } = playing();
  const { buffers, textures } = frameRunner.display.renderer.resources;
  return {
    buffers,
    textures,
    looks: looks?.size ?? 0,
    ...countGame(game),
    emitters: effects.counts.emitters,
    sounds: audio?.counts.voices ?? 0,
    timers: timers.size,
  };
}

export async function dropSpares(): Promise<void> {
  frameRunner.page.chat.value = [];
  particles?.trim(0);
  // Particles in view take their looks back in the next frame.
  await eachFrame(() => true);
  looks?.dropSpares();
}

export function nextKill(): Promise<void> {
  return new Promise((resolve, reject) => {
    const limit = setTimeout(() => reject(new Error("The fight had no end.")), FIGHT_LIMIT_MS);
    const stop = playing().game.events.on("killed", () => {
      stop();
      clearTimeout(limit);
      resolve();
    });
  });
}

/** Once the macro is running, which then has the page connect again. */
export async function hangUp(): Promise<void> {
  await eachFrame(() => keeper?.peek(playing().game)?.isRunning === true);
  playing().game.close();
}

export function carries(name: string): boolean {
  return isCarrying(playing().game, name);
}

export function remembers(): boolean {
  return remembersAny(playing().game);
}
