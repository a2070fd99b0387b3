import { Placement } from "../../../dat/records/models/setup.ts";
import { type Frame, frame } from "../../../geometry/frame.ts";
import { vec3 } from "../../../geometry/vector.ts";
import { eachOf, GEAR, type GearName } from "../catalogue.ts";
import { addScript, emit } from "../effects/script.ts";
import { addItemIcon } from "../icons/icon.ts";
import { sketch } from "../icons/sketch.ts";
import type { RecordSet } from "../record-set.ts";
import { rotationOf } from "../rigging/joints.ts";
import { ARROW_LENGTH } from "./arms.ts";
import { addChest } from "./chest.ts";
import { GRIPS } from "./grips.ts";
import { looseSetup } from "./loose.ts";
import { addOrrery } from "./orrery.ts";
import { PIECES } from "./pieces.ts";

function placementsOf(name: GearName): (readonly [number, Frame])[] {
  const wielded = name === "arrow" ? GRIPS.arrow : GRIPS.weapon;
  const flying = frame(vec3(0, -ARROW_LENGTH * 0.8, 0), rotationOf([90, 0, 0]));
  return [
    [Placement.RightHandCombat, wielded],
    [Placement.RightHandNonCombat, wielded],
    [Placement.LeftHand, GRIPS.bow],
    [Placement.Shield, GRIPS.shield],
    ...(name === "arrow" ? [[Placement.MissileFlight, flying] as const] : []),
  ];
}

export function addGear(records: RecordSet): void {
  for (const [name, { mesh: make, lies, view, emits, light: colour }] of eachOf(PIECES)) {
    const mesh = make();
    const light = colour
      ? ({ at: [0, 0.4, 0.3], colour, intensity: 12, falloff: 8 } as const)
      : undefined;
    const script = emits?.map(([emitter, height]) => emit(emitter, [0, 0, height], { part: 0 }));
    const setup = looseSetup(records, mesh, { lies, light, held: placementsOf(name) });
    const defaultScript = script ? addScript(records, script) : 0;
    records.add("Setup", { ...setup, defaultScript }, GEAR[name].setup);
    addItemIcon(records, sketch(mesh, view), GEAR[name].icon);
  }
  addChest(records);
  addOrrery(records);
}
