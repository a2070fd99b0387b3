import { constants } from "node:os";
import { setImmediate } from "node:timers/promises";
import { onExit } from "signal-exit";
import { messageOf } from "../../common/errors.ts";
import { phaseOf } from "../../game/core.ts";
import type { Game } from "../../game/game.ts";
import { type Input, tick } from "../../game/tick.ts";
import type { Seconds } from "../../geometry/scalar.ts";
import { NO_CONTROLS } from "../../motion/pilot.ts";

const TICK: Seconds = 1 / 30;
/** Ticks that are late, as after a collection, come quickly one by one. After a longer pause, one covers it all. */
const MOST_TICKS_MADE_UP = 8;
/** About as many games as the processor's own cache holds. */
const SQUAD = 16;
const NO_INPUT: Input = { sample: () => NO_CONTROLS };

const running = new Map<Game, { input: Input; ended(): void }>();
/** The time that the games have been ticked up to. */
let tickedTo: Seconds = 0;
let isTicking = false;
let stopWatchingSignals: (() => void) | undefined;

/** Each is told of every game that begins. */
export const gameWatchers = new Set<(game: Game) => void>();

export function runningGames(): Game[] {
  return [...running.keys()];
}

export function clock(): Seconds {
  return performance.now() / 1000;
}

/** Ticks the game, on the one timer that all the process's bots share, until it has ended. */
export function keepTicking(game: Game, input: Input, ended: () => void): void {
  if (!isTicking) {
    isTicking = true;
    tickedTo = clock();
    schedule();
    process.on("exit", closeAll);
    stopWatchingSignals = onExit(interrupt, { alwaysLast: true });
  }
  running.set(game, { input, ended });
  for (const watch of gameWatchers) watch(game);
}

function schedule(): void {
  setTimeout(tickAll, Math.max(0, Math.ceil((tickedTo + TICK - clock()) * 1000)));
}

/** Timers are late by varying amounts. Whole ticks keep physics at thirty even steps a second. */
async function tickAll(): Promise<void> {
  const due = Math.floor((clock() - tickedTo) / TICK);
  tickedTo += due * TICK;
  if (due > MOST_TICKS_MADE_UP) tickOnce(runningGames(), due * TICK);
  else if (due > 1) await makeUp(due);
  else if (due === 1) tickOnce(runningGames(), TICK);
  if (running.size > 0) schedule();
  else {
    isTicking = false;
    process.off("exit", closeAll);
    stopWatchingSignals?.();
  }
}

/**
 * Most of a tick in a large fleet is spent waiting for memory. So a few games at a time take all
 * that they are owed, while they are still in the cache, and a process that is behind gets faster.
 */
async function makeUp(ticks: number): Promise<void> {
  const games = runningGames();
  for (let first = 0; first < games.length; first += SQUAD) {
    const squad = games.slice(first, first + SQUAD);
    for (let taken = 0; taken < ticks; taken++) {
      tickOnce(squad, TICK);
      // Scripts get their turn between any two ticks, as always.
      await setImmediate();
    }
  }
}

function tickOnce(games: readonly Game[], dt: Seconds): void {
  for (const game of games) {
    const input = running.get(game)?.input;
    if (!input) continue;
    tickAlone(game, input, dt);
    if (phaseOf(game) === "closed") retire(game);
  }
}

/** Whatever goes wrong in one game ends that game, and no other. */
function tickAlone(game: Game, input: Input, dt: Seconds): void {
  try {
    tick(game, input, dt);
  } catch (error) {
    game.events.post("fault", error);
    game.finish({ cause: "crashed", message: `The game failed: ${messageOf(error)}` });
    game.events.deliver();
    game.events.announce("tick", undefined);
  }
}

function retire(game: Game): void {
  const ended = running.get(game)?.ended;
  // A listener may have closed it during its last tick, and is then waiting for one more.
  tickAlone(game, NO_INPUT, 0);
  running.delete(game);
  ended?.();
}

function closeAll(): void {
  for (const game of running.keys()) game.close();
}

/** A signal that the script does not listen for would end the process with no goodbye to the servers. */
function interrupt(_code: unknown, signal: NodeJS.Signals | null): void {
  if (signal) process.exit(128 + constants.signals[signal]);
}
