// Clothing tables by the thousand: each is one of the usual garments, in another weave and other dyes.
import type { ClothingTable } from "../../../dat/records/tables/appearance.ts";
import { seededRandom } from "../../../geometry/random.ts";
import { CLOTHING } from "../catalogue.ts";
import { addSurfaceTexture } from "../compile/image.ts";
import { HEAD_PART } from "../figure/human/skeleton.ts";
import { RAMPS } from "../figure/ids.ts";
import { CLOTH_RAMPS, paletteOf } from "../figure/palette.ts";
import type { RecordSet } from "../record-set.ts";
import { ALWAYS, FIRST } from "./ids.ts";
import { nearestTexels } from "./pictures.ts";
import { type Scale, times } from "./scale.ts";

const SHADES = 4;
/** The side of a garment's picture. Its finer level, in the high-resolution file, has twice that. */
const SIDE = 128;
/** Every ramp of a palette starts at a multiple of this, with its darkest shade. */
const RAMP_STEP = 64;
const STRIPE_DEPTH = 14;

/** Each says whether a point of a picture, from 0 to 1 each way, is in a dark stripe. */
type Weave = (u: number, v: number) => boolean;
const isOdd = (along: number): boolean => Math.floor(12 * along) % 2 === 1;
const WEAVES: readonly Weave[] = [
  (u) => isOdd(u),
  (_, v) => isOdd(v),
  (u, v) => isOdd(u + v),
  (u, v) => isOdd(u) !== isOdd(v),
];

function addWoven(records: RecordSet, texture: number, weave: Weave): number {
  const plain = records.read("RenderSurface", records.read("SurfaceTexture", texture).levels[0]);
  const source = new Uint16Array(plain.pixels.slice().buffer);
  const image = (side: number) => {
    const indices = nearestTexels([side, side], [plain.width, plain.height]).map((from, texel) => {
      const index = source[from];
      const isCloth = index >= RAMPS.shirt.first && index < RAMPS.leather.first;
      const isDark = isCloth && weave((texel % side) / side, texel / side ** 2);
      return isDark ? index - Math.min(STRIPE_DEPTH, index % RAMP_STEP) : index;
    });
    const pixels = new Uint8Array(new Uint16Array(indices).buffer);
    return { ...plain, width: side, height: side, pixels };
  };
  const levels = [records.addHighres(image(2 * SIDE)), records.add("RenderSurface", image(SIDE))];
  return addSurfaceTexture(records, levels);
}

/** Replaces every picture but a head's, which has the face on it. */
function rewoven(records: RecordSet, table: ClothingTable, weave: Weave): ClothingTable {
  const woven = new Map<number, number>();
  const wovenFrom = (texture: number): number => {
    if (!woven.has(texture)) woven.set(texture, addWoven(records, texture, weave));
    return woven.get(texture) as number;
  };
  const bodies = [...table.bodies].map(([setup, covering]) => {
    const changed = covering.map(({ part, gfxObj, textures }) => {
      const surfaces = part === HEAD_PART ? [] : records.read("GfxObj", gfxObj).surfaces;
      const swaps = surfaces
        .flatMap((surface) => records.read("Surface", surface).texture ?? [])
        .map((from) => {
          const shown = textures.find((swap) => swap.from === from)?.to ?? from;
          return { from, to: wovenFrom(shown) };
        });
      return { part, gfxObj, textures: swaps };
    });
    return [setup, changed] as const;
  });
  return { ...table, bodies: new Map(bodies) };
}

function addDyes(records: RecordSet, count: number): number[] {
  const random = seededRandom(7);
  const addShade = (): number =>
    records.add("Palette", paletteOf(Math.floor(random() * 2 ** 24), CLOTH_RAMPS));
  return times(count, () => records.add("PaletteSet", { palettes: times(SHADES, addShade) }));
}

/** The tables go through the garments in the catalogue's order, again and again. */
export function addOutfits(records: RecordSet, scale: Scale): void {
  const sets = addDyes(records, scale(211, 13));
  const cuts = WEAVES.flatMap((weave) =>
    Object.values(CLOTHING).map(({ clothingTable }) =>
      rewoven(records, records.read("ClothingTable", clothingTable), weave),
    ),
  );
  let dyed = 0;
  for (let index = 0; index < scale(1920, ALWAYS.clothingTables); index++) {
    const cut = cuts[index % cuts.length];
    const dyes = [...cut.dyes].map(([id, { icon, subPalettes }]) => {
      const paletteSet = sets[dyed++ % sets.length];
      const own = subPalettes.map(({ ranges }) => ({ ranges, paletteSet }));
      return [id, { icon, subPalettes: own }] as const;
    });
    records.add("ClothingTable", { ...cut, dyes: new Map(dyes) }, FIRST.clothingTable + index);
  }
}
