import { setTimeout } from "node:timers/promises";
import { formatLocation } from "../../src/geometry/locations.ts";
import { distanceBetween, type Place, positionAt } from "../../src/geometry/position.ts";
import type { Seconds } from "../../src/geometry/scalar.ts";
import { BEASTS } from "../../src/sandbox/content/objects/creatures.ts";
import { spots } from "../../src/sandbox/content/places.ts";
import type { Census } from "./census.ts";
import { START_LINES, writeMacroFiles } from "./hunt.ts";

export type Control = "forward" | "turn" | "jump";
type Stop = keyof typeof spots;

/** A page or a bot. */
export interface Tourist {
  readonly name: string;
  /** The last stop of each lap. Nobody else comes there, so it is the same each time. */
  readonly retreat: Stop;
  /** Where its macro hunts. Nobody else's does, so each kill is its own to loot. */
  readonly huntingGround: Stop;
  /** Null while it has no control. */
  whereabouts(): Promise<Place | null>;
  say(text: string): Promise<void>;
  /** Holds one control, or none. */
  hold(control: Control | undefined): Promise<void>;
  /** Kills the nearest monster, once there is one. */
  fight(): Promise<void>;
  hasTrophy(): Promise<boolean>;
  remembersAny(): Promise<boolean>;
  reconnect(): Promise<void>;
  /** Waits until nothing is loading. */
  settle?(): Promise<void>;
  /** Empties the bounded stores that take many laps to fill, or whose contents depend on timing. */
  dropSpares?(): Promise<void>;
  /** Throws if anything has been logged as wrong. */
  census(): Promise<Census>;
  saveHeapSnapshot(path: string): Promise<void>;
  plantLeak(bytes: number): Promise<void>;
  logOut(): Promise<void>;
}

const STOPS: readonly Stop[] = [
  "insideCottage",
  "innCellar",
  "beforeBorder",
  "millHill",
  "insideShop",
  "wilderness",
  "pillaredHall",
  "town",
];
const ARENA: Stop = "wilderness";
const PATIENCE: Seconds = 120;

export const wait = (seconds: Seconds): Promise<void> => setTimeout(seconds * 1000);

async function until(isSo: () => Promise<boolean>, failure: string): Promise<void> {
  for (const deadline = Date.now() + PATIENCE * 1000; Date.now() < deadline; await wait(0.25))
    if (await isSo()) return;
  throw new Error(failure);
}

function arriveAt(tourist: Tourist, stop: Stop, metres: number): Promise<void> {
  return until(async () => {
    const place = await tourist.whereabouts();
    return place !== null && distanceBetween(positionAt(place), spots[stop]) < metres;
  }, `It never reached ${stop}.`);
}

async function teleport(tourist: Tourist, stop: Stop): Promise<void> {
  await tourist.say(`@teleloc ${formatLocation(spots[stop]).replace(/[[\]]/g, "")}`);
  // The macro may be on its way before the arrival is seen.
  await arriveAt(tourist, stop, [tourist.huntingGround, "insideShop"].includes(stop) ? 15 : 1.5);
}

async function exercise(tourist: Tourist): Promise<void> {
  for (const control of ["turn", "forward", "jump", undefined] as const) {
    await tourist.hold(control);
    await wait(0.5);
  }
}

async function visit(tourist: Tourist, stop: Stop): Promise<void> {
  if (stop === tourist.huntingGround)
    return until(() => tourist.hasTrophy(), "Its macro looted no trophy.");
  if (stop === "insideShop")
    return until(async () => !(await tourist.hasTrophy()), "Its meta did not sell the trophy.");
  if (stop === ARENA) {
    await tourist.say(`@create ${BEASTS.rat.className}`);
    await tourist.fight();
    await tourist.say("@heal");
  }
  if (stop === "town") {
    // The portal is straight ahead.
    await tourist.hold("forward");
    await arriveAt(tourist, "dungeon", 10);
  }
  await exercise(tourist);
}

/** It then runs for the whole soak, through the reconnections. */
export async function startMacro(tourist: Tourist): Promise<void> {
  await writeMacroFiles(spots[tourist.huntingGround]);
  for (const line of START_LINES) await tourist.say(line);
}

/** A patient lap fills the caches with all that is at each stop. Others leave in mid-load, as players do. */
export async function lap(tourist: Tourist, isPatient: boolean): Promise<void> {
  for (const stop of STOPS) {
    await teleport(tourist, stop);
    if (isPatient) await tourist.settle?.();
    await visit(tourist, stop);
  }
  // It stands still there, since physics prepares each room that is come near.
  await teleport(tourist, tourist.retreat);
  await until(async () => !(await tourist.remembersAny()), "It never forgot what it had left.");
  await tourist.settle?.();
}
