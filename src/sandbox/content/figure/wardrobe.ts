import type { ClothingTable } from "../../../dat/records/tables/appearance.ts";
import { CLOTHING, eachOf, type GarmentName, PEOPLE, type Sex } from "../catalogue.ts";
import { addGfxObj } from "../compile/gfx-obj.ts";
import { looseSetup } from "../gear/loose.ts";
import { addItemIcon } from "../icons/icon.ts";
import { sketch } from "../icons/sketch.ts";
import type { RecordSet } from "../record-set.ts";
import { drawn, framed, join, type Mesh, rotated, stretched } from "../shapes/mesh.ts";
import { DYES, EYES, HAIR, SKIN, type Tint } from "../tables/colours.ts";
import { BUCKETS } from "../tables/ids.ts";
import type { Dyeable } from "./flesh.ts";
import { CLOTHES, type Garment } from "./human/clothes.ts";
import { arrange, both, HEAD_PART } from "./human/skeleton.ts";
import { AT_EASE } from "./human/stances.ts";
import { PALETTE_RANGES } from "./ids.ts";
import { CLOTH_RAMPS, paletteOf } from "./palette.ts";
import { SLOTS, type Tailor } from "./tailor.ts";

export interface Fitting {
  readonly tailor: Tailor;
  /** With only the hair that shows below a hat. */
  readonly heads: Readonly<Record<Sex, Mesh>>;
}

type Covering = NonNullable<ReturnType<ClothingTable["bodies"]["get"]>>;
/** Each dye's first palette, by its number. */
type Swatches = ReadonlyMap<number, { readonly paletteSet: number; readonly colours: Uint32Array }>;

function addTint(
  records: RecordSet,
  { paletteSet, shades }: Tint,
  ramps: Parameters<typeof paletteOf>[1],
): Uint32Array {
  const palettes = shades.map(({ colour }) => paletteOf(colour, ramps));
  const ids = palettes.map((palette, at) => records.add("Palette", palette, shades[at].palette));
  records.add("PaletteSet", { palettes: ids }, paletteSet);
  return palettes[0].colours;
}

/** By part: the picture that a garment shares with another, and its own in place of that. */
function repaintsOf(
  tailor: Tailor,
  { parts, repaints }: Garment,
): ([Dyeable, Dyeable] | undefined)[] {
  const bySlot = new Map(
    [...new Set(SLOTS)].map((slot) => {
      const [patch, markings] = [parts?.[slot]?.[0].patches[0], repaints?.[slot]];
      const pair = patch && markings && [patch, { ...patch, markings }];
      return [
        slot,
        pair?.map((each) => tailor.sculptor.picture(each)) as [Dyeable, Dyeable] | undefined,
      ];
    }),
  );
  return SLOTS.map((slot) => bySlot.get(slot));
}

const LAID_OUT = arrange({ ...AT_EASE, ...both({ Hand: [0.2, 0, -0.52], Elbow: [1, -0.2, 0] }) });
const HELD_OUT = arrange({ ...AT_EASE, ...both({ Hand: [-0.115, 0.2, -0.52] }) });

/** The garment with no one in it, facing south. */
function emptied(tailor: Tailor, garment: Garment, repaints: ReturnType<typeof repaintsOf>): Mesh {
  const frames = garment.parts?.hand ? HELD_OUT : LAID_OUT;
  const pieces = SLOTS.flatMap((slot, part) => {
    const flesh = garment.parts?.[slot];
    if (!flesh) return [];
    const [from, to] = repaints[part] ?? [];
    const faces = tailor
      .mesh("male", slot, flesh)
      .faces.map((face) => (to && face.material === from ? { ...face, material: to } : face));
    return framed(drawn(faces), frames[part]);
  });
  const hat = garment.hat?.map((piece) => tailor.sculptor.mesh(piece)) ?? [];
  return rotated(join(...pieces, ...hat), 180);
}

function addGarment(
  records: RecordSet,
  { tailor, heads }: Fitting,
  name: GarmentName,
  swatches: Swatches,
): void {
  const [garment, ids] = [CLOTHES[name], CLOTHING[name]];
  const repaints = repaintsOf(tailor, garment);
  const covering = (sex: Sex): Covering => {
    if (garment.hat) {
      const head = join(heads[sex], ...garment.hat.map((piece) => tailor.sculptor.mesh(piece)));
      return [{ part: HEAD_PART, gfxObj: addGfxObj(records, head), textures: [] }];
    }
    return SLOTS.flatMap((slot, part) => {
      const [pieces, repaint] = [garment.parts?.[slot], repaints[part]];
      const textures = repaint ? [{ from: repaint[0].texture, to: repaint[1].texture }] : [];
      return pieces ? [{ part, gfxObj: tailor.part(sex, slot, pieces), textures }] : [];
    });
  };

  const empty = emptied(tailor, garment, repaints);
  const stands = garment.hat !== undefined || garment.dyes === "boots";
  const dropped = stands ? empty : stretched(empty, [0.75, 0.3, 0.75]);
  records.add("Setup", looseSetup(records, dropped, { lies: !stands }), ids.setup);
  const drawing = sketch(empty, stands ? { turn: 35, tip: 12 } : { fatten: 1.15 });
  addItemIcon(records, drawing, ids.icon, paletteOf().colours);

  const { first, count } = PALETTE_RANGES[garment.dyes];
  const ranges = [{ offset: first, length: count }];
  const dyes: ClothingTable["dyes"] = new Map();
  for (const [dye, { paletteSet, colours }] of swatches) {
    const icon = addItemIcon(records, drawing, undefined, colours);
    dyes.set(dye, { icon, subPalettes: [{ ranges, paletteSet }] });
  }
  // ACE dyes a garment that lies on the ground only if the table lists its Setup too.
  const bodies = new Map([[ids.setup, [] as Covering]]);
  for (const [sex, { setup }] of eachOf(PEOPLE)) bodies.set(setup, covering(sex));
  const table = { bodyBuckets: BUCKETS, bodies, dyeBuckets: BUCKETS, dyes };
  records.add("ClothingTable", table, ids.clothingTable);
}

/** Adds the colours of skin, hair, eyes and dyes, and every garment. */
export function addWardrobe(records: RecordSet, fitting: Fitting): void {
  addTint(records, SKIN, ["skin", "lips"]);
  for (const tint of Object.values(HAIR)) addTint(records, tint, ["hair"]);
  for (const tint of Object.values(EYES)) addTint(records, tint, ["eyes"]);
  const swatches: Swatches = new Map(
    Object.values(DYES).map((dye) => [
      dye.id,
      { paletteSet: dye.paletteSet, colours: addTint(records, dye, CLOTH_RAMPS) },
    ]),
  );
  for (const [name] of eachOf(CLOTHES)) addGarment(records, fitting, name, swatches);
}
