/** Fires and waters that never stop. */
import { eachOf, SCRIPTS } from "../catalogue.ts";
import type { RecordSet } from "../record-set.ts";
import type { Xyz } from "../shapes/hull.ts";
import { burning, splashing } from "../sounds/noises.ts";
import type { Emitter } from "./emitter.ts";
import { addScript, emit, play, repeating, type Script } from "./script.ts";
import { sprite } from "./sprites.ts";

/** For a fire of this width in metres. */
export function flames(width: number): Emitter {
  return {
    sprite: sprite("flame", 0xff6a14),
    motion: "drift",
    a: [0, 0, 0.45 + width, 0.3],
    size: [0.14 + width, 0.06 + width / 3],
    fade: [0.15, 1],
    life: 0.6,
    from: [0, width * 0.4, "z"],
    rate: { every: 0.07 },
  };
}

function embers(width: number): Emitter {
  return {
    sprite: sprite("glow", 0xffa030),
    motion: "swarm",
    a: [0, 0, 0.6 + width, 0.4],
    b: [4, 3, 0, 0.8],
    c: [width / 4, width / 4, 0, 1],
    size: [0.08, 0.04],
    life: 1.3,
    from: [0, width / 2, "z"],
    rate: { every: 0.14 / width },
  };
}

function smoke(width: number, life: number, colour: number): Emitter {
  return {
    sprite: sprite("smoke", colour),
    motion: "drift",
    a: [0.04 * life, 0.02 * life, 0.7, 0.2],
    size: [width, width * 3.5],
    fade: [0.55, 1],
    life,
    from: [0, width / 4, "z"],
    rate: { every: life / 9 },
  };
}

function spray(x: number, y: number): Emitter {
  return {
    sprite: sprite("drop", 0xcfeaf8),
    motion: "lobbed",
    a: [x, y, 2.6, 0.12],
    b: [0, 0, -7],
    size: [0.05, 0.1],
    fade: [0.2, 0.8],
    life: 0.95,
    from: [0, 0.05, "z"],
    rate: { every: 0.09 },
  };
}

const FIREFLIES: Emitter = {
  sprite: sprite("glow", 0xb8f050),
  motion: "swarm",
  b: [0.9, 0.7, 1.3, 0.5],
  c: [0.8, 0.8, 0.3, 0.6],
  size: [0.16, 0.1],
  life: 5,
  from: [0.5, 4, "z"],
  rate: { every: 0.45 },
};

const CRACKLING = repeating(2, [play(burning, 0.35)]);
const SPLASHING = repeating(2, [play(splashing, 0.3)]);
const SOOT = 0x3c3834;

type Kind = keyof typeof SCRIPTS;
/** Each emitter is so many metres above the source. */
type Source = {
  readonly emitters: readonly (readonly [Emitter, number?])[];
  readonly noise?: Script;
};

const SOURCES: Readonly<Record<Kind, Source>> = {
  torch: { emitters: [[flames(0.16), 0.08], [embers(0.16)], [smoke(0.16, 1.4, SOOT), 0.45]] },
  hearth: { emitters: [[flames(0.4), 0.15], [embers(0.35)]], noise: [CRACKLING] },
  campfire: {
    emitters: [[flames(0.55), 0.2], [embers(0.7)], [smoke(0.5, 3, SOOT), 0.9]],
    noise: [CRACKLING],
  },
  chimney: { emitters: [[smoke(0.7, 6, 0xb4b0ac)]] },
  fountain: {
    emitters: [[spray(0.8, 0)], [spray(-0.4, 0.7)], [spray(-0.4, -0.7)]],
    noise: [SPLASHING],
  },
  fireflies: { emitters: [[FIREFLIES, 1]] },
};

/** Gives the id of a default script for a Setup that has such a source at a point. */
export function addSourceScript(
  records: RecordSet,
  kind: Kind,
  [x, y, z]: Xyz,
  id?: number,
): number {
  const { emitters, noise = [] } = SOURCES[kind];
  const emitting = emitters.map(([emitter, above = 0]) => emit(emitter, [x, y, z + above]));
  return addScript(records, [...emitting, ...noise], id);
}

export function addScenery(records: RecordSet): void {
  for (const [kind, id] of eachOf(SCRIPTS)) addSourceScript(records, kind, [0, 0, 0], id);
}
