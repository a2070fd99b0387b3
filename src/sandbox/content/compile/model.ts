import { HookDirection } from "../../../dat/records/models/animation-hook.ts";
import { Placement, type Setup, SetupFlag } from "../../../dat/records/models/setup.ts";
import type { Static } from "../../../dat/records/world/env-cell.ts";
import { combine, type Frame, frame, toParent } from "../../../geometry/frame.ts";
import { aboutAxis } from "../../../geometry/quaternion.ts";
import { vec3 } from "../../../geometry/vector.ts";
import { addSourceScript } from "../effects/scenery.ts";
import type { Design, Light, Part, Placed, Prop } from "../props/prop.ts";
import type { RecordSet } from "../record-set.ts";
import { frameAt, type Mesh, outlineOf } from "../shapes/mesh.ts";
import { boundsOf, sphereAround } from "../shapes/polygon.ts";
import { addAnimation, FRAMES_PER_SECOND } from "./animation.ts";
import { addDetailLevels, addGfxObj } from "./gfx-obj.ts";
import { opaque } from "./surface.ts";

function nearestMesh({ look }: Part): Mesh {
  return "faces" in look ? look : look[0].mesh;
}

function addPart(records: RecordSet, { look }: Part): number {
  return records.once(look, () =>
    "faces" in look ? addGfxObj(records, look) : addDetailLevels(records, look),
  );
}

/** `progress` runs from 0 to 1 over the model's loop. */
function frameOf({ frame: rest = frame(), spin }: Part, progress = 0): Frame {
  if (!spin) return rest;
  const turn = aboutAxis({ ...vec3(), [spin.axis]: 1 }, 2 * Math.PI * spin.turns * progress);
  return combine(rest, frame(vec3(), turn));
}

function addLoop(records: RecordSet, parts: readonly Part[], seconds: number): number {
  const count = seconds * FRAMES_PER_SECOND;
  const keyframes = Array.from({ length: count }, (_, i) => ({
    parts: parts.map((part) => frameOf(part, i / count)),
  }));
  return addAnimation(records, keyframes);
}

function addDefaultScript(records: RecordSet, { flow, source }: Design): number {
  if (source) return addSourceScript(records, source.kind, source.at);
  if (!flow) return 0;
  const [uSpeed, vSpeed] = flow;
  const hook = { type: "TextureVelocity", direction: HookDirection.Both, uSpeed, vSpeed } as const;
  return records.add("PhysicsScript", { steps: [{ time: 0, hook }] });
}

function lightsOf(light: Light | undefined): Setup["lights"] {
  if (!light) return new Map();
  const { at, colour, intensity, falloff } = light;
  const record = { frame: frameAt(at), colour: opaque(colour), intensity, falloff, coneAngle: 0 };
  return new Map([[0, record]]);
}

/** The record's fields. Its parts are added on the way. */
export function setupOf(records: RecordSet, design: Design): Setup {
  const { parts, cylinder, light, loop } = design;
  const frames = parts.map((part) => frameOf(part));
  const points = parts.flatMap((part, i) =>
    nearestMesh(part)
      .faces.flatMap(outlineOf)
      .map((point) => toParent(frames[i], point)),
  );
  const { low, high } = boundsOf(points);
  const sphere = sphereAround(points);
  const hasSolids = parts.some((part) => nearestMesh(part).solids.length > 0);
  return {
    flags: SetupFlag.AllowFreeHeading | (hasSolids ? SetupFlag.HasPhysicsBsp : 0),
    parts: parts.map((part) => addPart(records, part)),
    holdingLocations: new Map(),
    connectionPoints: new Map(),
    placements: new Map([[Placement.Default, { frames, hooks: [] }]]),
    cylinders: cylinder ? [{ base: vec3(), ...cylinder }] : [],
    spheres: [],
    height: high.z,
    radius: cylinder?.radius ?? Math.max(high.x, high.y, -low.x, -low.y),
    stepUp: 0,
    stepDown: 0,
    sortingSphere: sphere,
    selectionSphere: sphere,
    lights: lightsOf(light),
    defaultAnimation: loop ? addLoop(records, parts, loop) : 0,
    defaultScript: addDefaultScript(records, design),
    defaultMotionTable: 0,
    defaultSoundTable: 0,
    defaultScriptTable: 0,
  };
}

/** Gives the id of the prop's Setup, or of its bare GfxObj if that says everything. */
export function addModel(records: RecordSet, prop: Prop): number {
  return records.once(prop, () => {
    const design = prop();
    const { parts, ...extras } = design;
    const bare = parts.length === 1 && !parts[0].frame && Object.keys(extras).length === 0;
    return bare ? addPart(records, parts[0]) : records.add("Setup", setupOf(records, design));
  });
}

/** Props, whose frames are within `parent`, as a cell or a landblock lists them. */
export function addStatics(records: RecordSet, props: readonly Placed[], parent: Frame): Static[] {
  return props.map((placed) => ({
    model: addModel(records, placed.prop),
    frame: combine(parent, placed.frame),
  }));
}
