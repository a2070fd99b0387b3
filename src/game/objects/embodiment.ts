import { position } from "../../geometry/position.ts";
import type { MotionSet } from "../../motion/animation/motion-set.ts";
import { MOTIONLESS } from "../../motion/motion-library.ts";
import { Mover } from "../../motion/mover.ts";
import { createBody } from "../../physics/body.ts";
import type { Space } from "../../physics/space.ts";
import { persistently } from "../../world/loading/faults.ts";
import { EMPTY_MODEL, type Model } from "../../world/model.ts";
import type { Assets } from "../assets.ts";
import type { GameObject, Motion } from "./game-object.ts";
import { Tracker } from "./tracker.ts";

/** The records that give an object its shape and its movements. */
export interface Form {
  readonly model: Model;
  readonly motions: MotionSet;
  readonly faults: readonly unknown[];
}

/** Never rejects. An object whose records cannot be read is still there, unseen and unfelt. */
export async function loadForm(
  { library, motions }: Assets,
  { physics }: GameObject,
): Promise<Form> {
  const faults: unknown[] = [];
  const orElse = <T>(load: () => Promise<T>, fallback: T): Promise<T> =>
    persistently(load).catch((error) => {
      faults.push(error);
      return fallback;
    });
  const { setup } = physics;
  const model = setup ? await orElse(() => library.model(setup), EMPTY_MODEL) : EMPTY_MODEL;
  const source = {
    motionTable: physics.motionTable || model.defaultMotionTable,
    defaultAnimation: model.defaultAnimation,
  };
  return { model, motions: await orElse(() => motions.load(source), MOTIONLESS), faults };
}

/** The body is not in the space until it is placed. */
export function embody(space: Space, object: GameObject, { model, motions }: Form): Motion {
  const { scale, friction, elasticity } = object.physics;
  const body = createBody({
    model,
    position: object.serverPosition ?? position(),
    role: object.role,
    scale: scale && scale > 0 ? scale : 1,
    state: object.serverState,
    friction,
    elasticity,
  });
  const mover = new Mover(space, body, motions);
  return { mover, tracker: new Tracker(mover) };
}
