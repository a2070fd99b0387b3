import { expect, it } from "vitest";
import { motionKey } from "../../src/dat/records/models/motion-table.ts";
import { frame } from "../../src/geometry/frame.ts";
import { vec3 } from "../../src/geometry/vector.ts";
import { MotionSet } from "../../src/motion/animation/motion-set.ts";
import { STANCE, STATE } from "../../src/motion/commands.ts";
import { PhysicsState } from "../../src/protocol/messages/constants/objects.ts";
import { gfxObjOf } from "../../src/sandbox/content/compile/gfx-obj.ts";
import { RecordSet } from "../../src/sandbox/content/record-set.ts";
import { solid } from "../../src/sandbox/content/shapes/mesh.ts";
import { block } from "../../src/sandbox/content/shapes/primitives.ts";
import { meshOf, modelOfMesh } from "../../src/world/model.ts";
import { Field, spot, whereIs } from "./field.ts";

const slab = gfxObjOf(new RecordSet(), solid(block([4, 0.2, 3], { colour: 0 })));
const model = { ...modelOfMesh(meshOf(1, slab)), restingFrames: [frame(vec3())] };

/** A slab that opens over ten frames, as retail's doors do, by rising or by turning ethereal. */
function doorMotions({ rise = 0, hooks = [] }) {
  const frames = Array.from({ length: 10 }, (_, at) => [0, 0, (rise * at) / 9, 1, 0, 0, 0]);
  const reel = {
    partCount: 1,
    partFrames: new Float32Array(frames.flat()),
    hooks: frames.map((_, at) => (at === 5 ? hooks : [])),
  };
  const motion = (lowFrame, highFrame, frameRate) => ({
    rules: 0,
    clips: [{ animation: 1, lowFrame, highFrame, frameRate }],
  });
  const [on, off] = [STATE.on, STATE.off].map((state) => motionKey(STANCE.peace, state));
  const table = {
    defaultStance: STANCE.peace,
    stanceDefaults: new Map([[STANCE.peace, STATE.off]]),
    cycles: new Map().set(off, motion(0, 0, 0)).set(on, motion(9, 9, 0)),
    modifiers: new Map(),
    links: new Map()
      .set(off, new Map([[STATE.on, motion(0, -1, 30)]]))
      .set(on, new Map([[STATE.off, motion(0, -1, -30)]])),
  };
  return new MotionSet(table, new Map([[1, reel]]));
}

const ethereal = [1, -1].map((direction) => ({
  type: "Ethereal",
  direction,
  ethereal: direction > 0,
}));

it.each([
  ["by its hooks", { hooks: ethereal }],
  ["by moving its solid part", { rise: 2.5 }],
])("a door blocks, opens and shuts again %s", (_, how) => {
  const field = new Field();
  const traits = { model, role: "object", state: PhysicsState.hasPhysicsBsp };
  const door = field.add(spot(0, 3), { ...traits, motions: doorMotions(how) });
  const { mover } = field.addPlayer();
  const sideAfter = (forward, doorState) => {
    field.order(door, { type: "State", state: { forward: doorState, actions: [] } });
    field.play(3, { forward });
    return Math.sign(whereIs(mover).y - 3);
  };
  expect([sideAfter(1), sideAfter(1, 0xb), sideAfter(-1, 0xc), sideAfter(-1)]).toEqual([
    -1, 1, 1, 1,
  ]);
});
