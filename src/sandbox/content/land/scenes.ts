import type { Region } from "../../../dat/records/world/region.ts";
import type { SceneObject } from "../../../dat/records/world/scene.ts";
import { addModel } from "../compile/model.ts";
import {
  bush,
  ferns,
  flowerPatch,
  grassPatch,
  lilyPads,
  lupins,
  poppies,
  reeds,
  toadstools,
} from "../props/plants.ts";
import type { Prop } from "../props/prop.ts";
import { boulder, outcrop, pebbles } from "../props/rocks.ts";
import { birch, copperBeech, fallenLog, fir, oak, poplar } from "../props/trees.ts";
import type { RecordSet } from "../record-set.ts";
import { frameAt } from "../shapes/mesh.ts";
import { AMBIENT_SOUNDS } from "../sounds/ambience.ts";

/** A prop, and how many of it stand around each terrain vertex on average. */
type Sowing = readonly [prop: Prop, count: number];

/** Each kind of country has one or more scenes, and a hash of the vertex chooses among them. */
const SCENES = {
  bare: [],
  /** Nothing but its sound. */
  surf: [],
  /** Nothing here collides. */
  green: [
    [
      [flowerPatch, 2],
      [grassPatch, 5],
      [poppies, 0.6],
    ],
  ],
  reeds: [
    [
      [reeds, 4],
      [grassPatch, 2],
      [flowerPatch, 1],
    ],
  ],
  lilies: [[[lilyPads, 2]]],
  meadow: [
    [
      [flowerPatch, 2],
      [grassPatch, 3],
      [poppies, 1],
      [bush, 0.4],
      [oak, 0.12],
    ],
    [
      [grassPatch, 4],
      [lupins, 1],
      [boulder, 0.3],
      [birch, 0.15],
      [poplar, 0.1],
    ],
  ],
  copse: [
    [
      [birch, 1],
      [oak, 0.5],
      [bush, 1],
      [grassPatch, 2],
      [lupins, 1],
    ],
  ],
  forest: [
    [
      [oak, 2.7],
      [birch, 0.6],
      [bush, 1],
      [ferns, 3],
      [toadstools, 0.6],
    ],
    [
      [oak, 2],
      [fir, 1],
      [ferns, 3],
      [fallenLog, 0.4],
      [boulder, 0.3],
    ],
  ],
  beeches: [
    [
      [copperBeech, 1.8],
      [birch, 0.8],
      [oak, 0.4],
      [ferns, 2],
      [toadstools, 1],
    ],
  ],
  firs: [
    [
      [fir, 4],
      [ferns, 1],
      [boulder, 0.4],
    ],
  ],
  scree: [
    [
      [boulder, 0.5],
      [outcrop, 0.25],
      [pebbles, 0.7],
      [fir, 0.15],
    ],
  ],
  shore: [
    [
      [pebbles, 0.8],
      [grassPatch, 0.6],
      [outcrop, 0.1],
    ],
  ],
} satisfies Record<string, readonly (readonly Sowing[])[]>;

export type SceneName = keyof typeof SCENES;

/** A terrain word holds an index into this. */
export const SCENE_NAMES = Object.keys(SCENES) as SceneName[];

const SPREAD = 22;
/** The least z of the ground's normal: about 40 degrees. */
const STEEPEST = 0.76;

function sow(records: RecordSet, [prop, count]: Sowing): SceneObject[] {
  return Array.from({ length: Math.ceil(count) }, (_, index) => ({
    model: addModel(records, prop),
    frame: frameAt([-SPREAD / 2, -SPREAD / 2, 0]),
    frequency: Math.min(1, count - index),
    displaceX: SPREAD,
    displaceY: SPREAD,
    minScale: 0.8,
    maxScale: 1.35,
    maxRotation: 360,
    minSlope: STEEPEST,
    maxSlope: 1,
    align: Number(prop === outcrop),
    orient: 0,
    serverObject: 0,
  }));
}

const SOUNDS: Partial<Record<SceneName, keyof typeof AMBIENT_SOUNDS>> = {
  green: "town",
  reeds: "meadow",
  meadow: "meadow",
  copse: "forest",
  forest: "forest",
  beeches: "forest",
  firs: "forest",
  scree: "heights",
  shore: "shore",
  surf: "shore",
};

/** Gives the region's entry for each of `SCENE_NAMES`. */
export function addScenes(records: RecordSet): Region["sceneTypes"] {
  return SCENE_NAMES.map((name) => ({
    ambientSounds: Object.keys(AMBIENT_SOUNDS).indexOf(SOUNDS[name] ?? ""),
    scenes: SCENES[name].map((sowings: readonly Sowing[]) =>
      records.add("Scene", { objects: sowings.flatMap((sowing) => sow(records, sowing)) }),
    ),
  }));
}
