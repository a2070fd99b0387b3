// Records of effects, with everything that a test does not care about filled in.
import { frame } from "../../src/geometry/frame.ts";
import { vec3 } from "../../src/geometry/vector.ts";
import { EMPTY_MODEL } from "../../src/world/model.ts";

export const NO_PART = 0xffffffff;

export const exactly = (x, y, z) => ({ vector: vec3(x, y, z), min: 1, max: 1 });
const NONE = { vector: vec3(), min: 0, max: 0 };

/** One still particle that lasts ten seconds, unless told otherwise. */
export function emitter(fields = {}) {
  return {
    trigger: 1,
    motion: 1,
    gfxObj: 0x01000001,
    interval: 100,
    maxParticles: 100,
    initialParticles: 1,
    totalParticles: 0,
    totalSeconds: 0,
    lifespan: 10,
    lifespanSpread: 0,
    offset: NONE,
    a: NONE,
    b: NONE,
    c: NONE,
    scale: { start: 1, end: 1, spread: 0 },
    translucency: { start: 0, end: 0, spread: 0 },
    followsParent: false,
    ...fields,
  };
}

export const hook = (type, fields) => ({ type, direction: 0, ...fields });

export const emit = (id, fields) =>
  hook("CreateParticles", { emitter: id, part: NO_PART, offset: frame(), handle: 0, ...fields });

/** The sounds that tests mark moments with. */
export const beep = (wave) => hook("Sound", { wave });

/** Each step is a hook, or a time and a hook. */
export const script = (...steps) => ({
  steps: steps.map((step) =>
    Array.isArray(step) ? { time: step[0], hook: step[1] } : { time: 0, hook: step },
  ),
});

/** By type of effect, a script or a list of `[intensity, script]`. */
export const table = (effects) => ({
  effects: new Map(
    Object.entries(effects).map(([type, choices]) => [
      Number(type),
      (Array.isArray(choices) ? choices : [[1, choices]]).map(([intensity, script]) => ({
        intensity,
        script,
      })),
    ]),
  ),
});

/** Its parts are a metre apart, one above another. */
export function model(parts, fields = {}) {
  const mesh = { id: 0x01000001, box: { min: vec3(), max: vec3() } };
  return {
    ...EMPTY_MODEL,
    parts: Array.from({ length: parts }, () => ({ mesh, scale: vec3(1, 1, 1) })),
    restingFrames: Array.from({ length: parts }, (_, part) => frame(vec3(0, 0, part))),
    ...fields,
  };
}

/** Of one part, which moves a metre east each frame. `hooks` has a list for each frame. */
export function animation(hooks) {
  const partFrames = Float32Array.from(hooks.flatMap((_, at) => [at, 0, 0, 1, 0, 0, 0]));
  return { partCount: 1, frameCount: hooks.length, poses: { partFrames, hooks } };
}
