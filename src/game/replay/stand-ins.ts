import { type MotionData, motionKey } from "../../dat/records/models/motion-table.ts";
import { vec3 } from "../../geometry/vector.ts";
import { RUN_SPEED, SIDESTEP_SPEED, WALK_SPEED } from "../../motion/activity.ts";
import { MotionSet } from "../../motion/animation/motion-set.ts";
import { STANCE, STATE } from "../../motion/commands.ts";
import { persistently } from "../../world/loading/faults.ts";
import { EMPTY_MODEL, type Model } from "../../world/model.ts";
import type { Assets } from "../assets.ts";

/** Stands in for a model that the files lack. It has no parts: a viewer draws what it likes. */
export const MARKER: Model = {
  ...EMPTY_MODEL,
  spheres: [{ centre: vec3(0, 0, 0.4), radius: 0.4 }],
  height: 1.8,
  radius: 0.4,
  stepUp: 0.6,
  stepDown: 1.5,
};

const TURN_SPEED = 1.5;

const still: MotionData = { rules: 0, flags: 0, clips: [] };
const sideways = { ...still, velocity: vec3(SIDESTEP_SPEED) };
const turning = { ...still, omega: vec3(0, 0, -TURN_SPEED) };

/** A human's speeds with no animation, so that a marker keeps moving between its positions. */
const MARKER_MOTIONS = new MotionSet(
  {
    defaultStance: STANCE.peace,
    stanceDefaults: new Map([[STANCE.peace, STATE.ready]]),
    cycles: new Map([
      [motionKey(STANCE.peace, STATE.ready), still],
      [motionKey(STANCE.peace, STATE.dead), still],
      [motionKey(STANCE.peace, STATE.falling), still],
      [motionKey(STANCE.peace, STATE.walk), { ...still, velocity: vec3(0, WALK_SPEED) }],
      [motionKey(STANCE.peace, STATE.run), { ...still, velocity: vec3(0, RUN_SPEED) }],
    ]),
    modifiers: new Map<number, MotionData>([
      [motionKey(0, STATE.sidestepRight), sideways],
      [motionKey(0, STATE.turnRight), turning],
    ]),
    links: new Map(),
  },
  new Map(),
);

function orElse<T>(load: () => Promise<T>, standIn: T): Promise<T> {
  return persistently(load).catch(() => standIn);
}

/** Files that lack most of a capture's models are of another world, whatever ids the two share. */
export async function areOfAnotherWorld(
  assets: Assets,
  setups: readonly number[],
): Promise<boolean> {
  const models = await Promise.all(
    setups.map((id) => orElse(() => assets.library.model(id), MARKER)),
  );
  return models.filter((model) => model === MARKER).length > setups.length / 2;
}

/** A replay's assets, in which whatever cannot be loaded counts as missing, and is no error. */
export class StandIns {
  readonly assets: Assets;
  /** Those under way. */
  readonly loads = new Set<Promise<unknown>>();

  constructor(files: Assets, areForeign: boolean) {
    const { library, motions } = files;
    const from = <T>(load: () => Promise<T>, standIn: T): Promise<T> =>
      areForeign ? Promise.resolve(standIn) : this.#track(orElse(load, standIn));
    this.assets = {
      ...files,
      library: {
        landblock: (id, scope) => from(() => library.landblock(id, scope), undefined),
        terrain: (id) => from(() => library.terrain(id), undefined),
        model: (id) => from(() => library.model(id), MARKER),
      },
      motions: { load: (source) => from(() => motions.load(source), MARKER_MOTIONS) },
    };
  }

  #track<T>(load: Promise<T>): Promise<T> {
    this.loads.add(load);
    return load.finally(() => this.loads.delete(load));
  }
}
