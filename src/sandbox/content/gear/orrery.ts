import { combine, type Frame, frame } from "../../../geometry/frame.ts";
import { vec3 } from "../../../geometry/vector.ts";
import { ORRERY } from "../catalogue.ts";
import { addAnimation, FRAMES_PER_SECOND } from "../compile/animation.ts";
import { setupOf } from "../compile/model.ts";
import { sparkles } from "../effects/bursts.ts";
import { addScript, addScriptTable, type Effect, emit, hook, play } from "../effects/script.ts";
import { addIcon } from "../icons/icon.ts";
import { sketch } from "../icons/sketch.ts";
import type { Material } from "../paint/material.ts";
import { mottle } from "../paint/noise.ts";
import { ramp } from "../paint/texel.ts";
import type { RecordSet } from "../record-set.ts";
import { rotationOf } from "../rigging/joints.ts";
import { framed, join, type Mesh } from "../shapes/mesh.ts";
import { lathe, lump } from "../shapes/primitives.ts";
import { hoop } from "../shapes/tube.ts";
import { ticking } from "../sounds/noises.ts";
import { GOLD, glowing, mottled, painted, WALNUT } from "./materials.ts";

const MIDDLE = 1.35;
const SECONDS = 8;
const [SUN, RINGS, WORLD, MOON] = [1, 2, 3, 4];

const SOLAR_TONES = ramp(0xe05810, 0xffc040, 0xfff4c0);
const FIRE: Material = {
  ...painted((u, v) => SOLAR_TONES(mottle(u, v, 9))),
  tile: 0.6,
  luminosity: 1,
};

function meshes(): Mesh[] {
  const stand = lathe(
    [
      [0.34, 0],
      [0.3, 0.08],
      [0.07, 0.16],
      [0.11, 0.42],
      [0.04, 0.7],
      [0.09, 0.78],
      [0, 0.84],
    ],
    8,
    WALNUT,
  );
  const equator = framed(hoop(0.52, 0.012, GOLD, 16), frame(vec3(), rotationOf([70, 0, 0])));
  return [
    stand,
    lump([0, 0, 0], 0.15, FIRE, 8),
    join(hoop(0.52, 0.016, GOLD, 16), equator),
    lump([0, 0, 0], 0.065, mottled(0x2058b0, 0x68c070), 8),
    lump([0, 0, 0], 0.03, glowing(0xe0e0e8, 0.3)),
  ];
}

function parts(progress: number): Frame[] {
  const circling = (turns: number): Frame =>
    frame(vec3(), rotationOf([0, 0, 360 * turns * progress]));
  const out = (from: Frame, turns: number, metres: number): Frame =>
    combine(combine(from, circling(turns)), frame(vec3(metres, 0, 0)));
  const centre = frame(vec3(0, 0, MIDDLE));
  const world = out(centre, 1, 0.34);
  return [frame(), centre, out(centre, -1, 0), world, out(world, 4, 0.12)];
}

/** Each turn has an eclipse, in which the sun dims. By second. */
function events(): Readonly<Record<number, readonly Effect[]>> {
  const turning = (start: number, end: number, day: boolean): Effect[] => [
    hook({ type: "LuminousPart", part: SUN, start, end, seconds: 0.5 }),
    hook({ type: "DiffusePart", part: WORLD, start, end, seconds: 0.5 }),
    hook({ type: "TransparentPart", part: RINGS, start: 1 - start, end: 1 - end, seconds: 0.5 }),
    hook({ type: "SetLight", on: day }),
    hook({ type: "Scale", end: day ? 1 : 0.95, seconds: 0.5 }),
    play(ticking),
  ];
  return {
    4: turning(1, 0.25, false),
    6: [...turning(0.25, 1, true), hook({ type: "DefaultScript" })],
    7: [hook({ type: "DefaultScriptPart", part: MOON })],
  };
}

export function addOrrery(records: RecordSet): void {
  const looks = meshes();
  const resting = parts(0.1);
  const setup = setupOf(records, {
    parts: looks.map((look, at) => ({ look, frame: resting[at] })),
    cylinder: { radius: 0.45, height: 1.9 },
    light: { at: [0, 0, MIDDLE], colour: 0xffd080, intensity: 8, falloff: 5 },
  });
  const bySecond = events();
  const keyframes = Array.from({ length: SECONDS * FRAMES_PER_SECOND }, (_, index) => ({
    parts: parts(index / (SECONDS * FRAMES_PER_SECOND)),
    hooks: bySecond[index / FRAMES_PER_SECOND]?.map((effect) => effect(records)),
  }));
  const winding = [
    hook({ type: "SetOmega", omega: vec3(0, 0, 0.15) }),
    hook({ type: "TextureVelocityPart", part: SUN, uSpeed: 0.15, vSpeed: 0.05 }),
  ];
  const dawn = [emit(sparkles(0xffd040, 14, 0.9), [0, 0, MIDDLE])];
  addScriptTable(records, [[ORRERY.defaultEffect, dawn]], ORRERY.scriptTable);
  const fields = {
    ...setup,
    defaultAnimation: addAnimation(records, keyframes),
    defaultScript: addScript(records, winding),
    defaultScriptTable: ORRERY.scriptTable,
  };
  records.add("Setup", fields, ORRERY.setup);
  const whole = join(...looks.map((look, at) => framed(look, resting[at])));
  addIcon(records, sketch(whole, { tip: 10, fatten: 1.2 }), ORRERY.icon);
}
