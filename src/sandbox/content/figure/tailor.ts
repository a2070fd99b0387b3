import type { Sex } from "../catalogue.ts";
import { addGfxObj } from "../compile/gfx-obj.ts";
import type { RecordSet } from "../record-set.ts";
import { join, type Mesh, tilted } from "../shapes/mesh.ts";
import { type Flesh, Sculptor } from "./flesh.ts";
import { type Slot, womanly } from "./human/body.ts";
import { HEAD_PART, PARTS } from "./human/skeleton.ts";
import { FIGURE } from "./ids.ts";

/** By part. */
export const SLOTS = PARTS.slice(0, HEAD_PART).map(
  (name) => name.replace(/^(?:left|right)(.)/, (_, first: string) => first.toLowerCase()) as Slot,
);

/** Fits parts of bodies and of garments to each sex. */
export class Tailor {
  readonly sculptor: Sculptor;
  readonly #records: RecordSet;
  readonly #fitted = { male: new Map<object, Mesh>(), female: new Map<object, Mesh>() };

  constructor(records: RecordSet) {
    this.#records = records;
    this.sculptor = new Sculptor(records, FIGURE.palette);
  }

  mesh(sex: Sex, slot: Slot, pieces: readonly Flesh[]): Mesh {
    const known = this.#fitted[sex].get(pieces);
    if (known) return known;
    const upright = join(
      ...pieces.map((piece) => this.sculptor.mesh(sex === "female" ? womanly(slot, piece) : piece)),
    );
    const mesh = slot === "foot" || slot === "toes" ? tilted(upright, "x", -90) : upright;
    this.#fitted[sex].set(pieces, mesh);
    return mesh;
  }

  /** The id of its GfxObj. */
  part(sex: Sex, slot: Slot, pieces: readonly Flesh[]): number {
    const mesh = this.mesh(sex, slot, pieces);
    return this.#records.once(mesh, () => addGfxObj(this.#records, mesh));
  }
}
