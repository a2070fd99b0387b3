import { type Frame, frame } from "../../../geometry/frame.ts";
import { vec3 } from "../../../geometry/vector.ts";
import { CHEST } from "../catalogue.ts";
import { setupOf } from "../compile/model.ts";
import { addIcon } from "../icons/icon.ts";
import { sketch } from "../icons/sketch.ts";
import type { Material } from "../paint/material.ts";
import { mottle } from "../paint/noise.ts";
import { ease, ramp } from "../paint/texel.ts";
import { addHingedMotions } from "../props/hinged.ts";
import type { RecordSet } from "../record-set.ts";
import { rotationOf } from "../rigging/joints.ts";
import { hullAlongX, type Xy } from "../shapes/hull.ts";
import { framed, join, type Mesh, paired } from "../shapes/mesh.ts";
import { box, faceted, lump } from "../shapes/primitives.ts";
import { BLACK_IRON, CANVAS, GOLD, painted, WALNUT } from "./materials.ts";

const [half, depth, rim] = [0.45, 0.56, 0.4];

/** The front is to the north. The lid's origin is its hinge. */
function meshes(): [body: Mesh, lid: Mesh] {
  const boards = painted((u, v) => {
    const seam = ease(0.38, 0.5, Math.abs(((v * 4) % 1) - 0.5));
    return ramp(0x2c180c, 0x70441f, 0xa06c38)(0.35 + 0.6 * mottle(u / 2, v * 3, 6) - 0.5 * seam);
  }, 64);
  const y = depth / 2;
  const walls = [
    box([-half, -y, 0], [half, y, rim - 0.1], boards),
    box([-half, y - 0.04, rim - 0.1], [half, y, rim], WALNUT),
    box([-half, -y, rim - 0.1], [half, 0.04 - y, rim], WALNUT),
    paired(box([half - 0.04, 0.04 - y, rim - 0.1], [half, y - 0.04, rim], WALNUT)),
  ];
  const bands = [-y - 0.01, y].map((at) => box([0.26, at, 0], [0.34, at + 0.01, rim], BLACK_IRON));
  const sacking = lump([0, 0, rim - 0.1], [0.36, 0.21, 0.07], CANVAS, 8);
  const lock = box([-0.06, y, rim - 0.14], [0.06, y + 0.02, rim], GOLD);
  const vault = (west: number, east: number, swell: number, material: Material): Mesh => {
    const arch = Array.from({ length: 7 }, (_, step): Xy => {
      const angle = (Math.PI * step) / 6;
      return [y + (y + swell) * Math.cos(angle), (0.2 + swell) * Math.sin(angle) - swell / 4];
    });
    return faceted(hullAlongX(arch, west, east), material);
  };
  return [
    join(...walls, paired(...bands), sacking, lock),
    join(vault(-half, half, 0, WALNUT), paired(vault(0.26, 0.34, 0.012, BLACK_IRON))),
  ];
}

function parts(openness: number): Frame[] {
  return [frame(), frame(vec3(0, -depth / 2, rim), rotationOf([-100 * openness, 0, 0]))];
}

export function addChest(records: RecordSet): void {
  const shut = parts(0);
  const looks = meshes();
  const design = {
    parts: looks.map((look, at) => ({ look, frame: shut[at] })),
    cylinder: { radius: half, height: 0.62 },
  };
  const setup = {
    ...setupOf(records, design),
    defaultMotionTable: addHingedMotions(records, { parts }, CHEST.motionTable),
    defaultSoundTable: CHEST.soundTable,
  };
  records.add("Setup", setup, CHEST.setup);
  const whole = join(...looks.map((look, at) => framed(look, shut[at])));
  addIcon(records, sketch(whole, { turn: 155, tip: 20 }), CHEST.icon);
}
