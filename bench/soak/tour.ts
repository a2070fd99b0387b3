import { setTimeout } from "node:timers/promises";
import { formatLocation } from "../../src/geometry/locations.ts";
import {
  distanceBetween,
  type Place,
  type Position,
  positionAt,
} from "../../src/geometry/position.ts";
import type { Seconds } from "../../src/geometry/scalar.ts";
import { BEASTS } from "../../src/sandbox/content/objects/creatures.ts";
import { spots } from "../../src/sandbox/content/places.ts";
import { type Census, describe, growthSince } from "./census.ts";

export type Control = "forward" | "turn" | "jump";
type Stop = keyof typeof spots;

/** A page or a bot. */
export interface Tourist {
  readonly name: string;
  /** The last stop of each lap. Nobody else comes there, so it is the same each time. */
  readonly retreat: Stop;
  /** Null while it has no control. */
  whereabouts(): Promise<Place | null>;
  say(text: string): Promise<void>;
  /** Holds one control, or none. */
  hold(control: Control | undefined): Promise<void>;
  /** Kills the nearest monster, once there is one. */
  fight(): Promise<void>;
  reconnect(): Promise<void>;
  /** Empties the bounded caches, whose contents depend on what happened to be seen, and when. */
  dropSpares?(): Promise<void>;
  census(): Promise<Census>;
  logOut(): Promise<void>;
}

const STOPS: readonly Stop[] = [
  "insideCottage",
  "innCellar",
  "insideShop",
  "millHill",
  "wilderness",
  "pillaredHall",
  "town",
];
const ARENA: Stop = "wilderness";
/** A reconnection starts the game afresh, which would hide its leaks if every lap had one. */
const LAPS_PER_CONNECTION = 4;
/** Objects that were left behind are forgotten after 25 s. */
const REST: Seconds = 28;
const PATIENCE: Seconds = 60;

const wait = (seconds: Seconds): Promise<void> => setTimeout(seconds * 1000);

async function arriveAt(tourist: Tourist, stop: Stop, metres: number): Promise<void> {
  const isThere = (place: Position): boolean => distanceBetween(place, spots[stop]) < metres;
  for (const deadline = Date.now() + PATIENCE * 1000; Date.now() < deadline; await wait(0.05)) {
    const place = await tourist.whereabouts();
    if (place && isThere(positionAt(place))) return;
  }
  throw new Error(`The ${tourist.name} never reached ${stop}.`);
}

async function teleport(tourist: Tourist, stop: Stop): Promise<void> {
  await tourist.say(`@teleloc ${formatLocation(spots[stop]).replace(/[[\]]/g, "")}`);
  await arriveAt(tourist, stop, 1.5);
}

async function exercise(tourist: Tourist): Promise<void> {
  for (const control of ["turn", "forward", "jump", undefined] as const) {
    await tourist.hold(control);
    await wait(0.7);
  }
}

async function lap(tourist: Tourist, note: (stop: Stop) => Promise<void>): Promise<void> {
  for (const stop of STOPS) {
    await teleport(tourist, stop);
    if (stop === ARENA) {
      await tourist.say(`@create ${BEASTS.rat.className}`);
      await tourist.fight();
      await tourist.say("@heal");
    }
    if (stop !== "town") await exercise(tourist);
    await note(stop);
  }
  // The portal is straight ahead.
  await tourist.hold("forward");
  await arriveAt(tourist, "dungeon", 10);
  await exercise(tourist);
  await note("dungeon");
  await teleport(tourist, tourist.retreat);
  await exercise(tourist);
  await teleport(tourist, tourist.retreat);
  await wait(REST);
}

/** Sounds and timers come and go, so each count is given a while to fall back to `first`. */
async function settledCensus(tourist: Tourist, first: Census | undefined): Promise<Census> {
  await tourist.dropSpares?.();
  const least = { ...(await tourist.census()) };
  for (let left = REST; first && left > 0 && growthSince(first, least).length > 0; left -= 0.5) {
    await wait(0.5);
    const census = await tourist.census();
    for (const name of Object.keys(least)) least[name] = Math.min(least[name], census[name]);
  }
  return least;
}

/** Tours for at least two laps. Throws if anything has grown between the first and the last. */
export async function soak(tourist: Tourist, minutes: number): Promise<void> {
  const end = Date.now() + minutes * 60_000;
  const censuses: Census[] = [];
  const log = (stop: Stop, census: Census): void =>
    console.log(`${tourist.name}, lap ${censuses.length + 1}, ${stop}: ${describe(census)}`);
  while (censuses.length < 2 || Date.now() < end) {
    if (censuses.length % LAPS_PER_CONNECTION === 0) await tourist.reconnect();
    await lap(tourist, async (stop) => log(stop, await tourist.census()));
    const census = await settledCensus(tourist, censuses[0]);
    log(tourist.retreat, census);
    censuses.push(census);
  }
  await tourist.logOut();
  const growth = growthSince(censuses[0], censuses[censuses.length - 1]);
  if (growth.length > 0) throw new Error(`In the ${tourist.name}, ${growth.join("; ")}.`);
  console.log(`${tourist.name}: nothing grew in ${censuses.length} laps.`);
}
