import type { DyeTable } from "../gpu/dye-table.ts";
import type { Range } from "../gpu/range-allocator.ts";
import type { StoredPicture, TexturePage } from "../gpu/texture-store.ts";
import type { Degrade, Material } from "../loading/look-plan.ts";
import type { Subset } from "../loading/mesh-data.ts";

/** What one draw call can paint from. */
export type Page = TexturePage | DyeTable;

/** Triangles of one material: the least that is ever drawn. */
export interface Piece {
  readonly page: Page;
  readonly firstIndex: number;
  readonly indexCount: number;
  /** What is cut is blended too, but hides what lies behind it. */
  readonly kind: "opaque" | "cut" | "blended";
  /** Its material, as shaders/meshes.vert reads it. The first float is left for each frame. */
  readonly record: Float32Array;
}

/** Pieces that are drawn together, for the same instances. */
export class PieceGroup {
  readonly pieces: readonly Piece[];
  /** Zero, except while a DrawList sorts instances by group. */
  tally = 0;

  constructor(pieces: readonly Piece[]) {
    this.pieces = pieces;
  }
}

export interface Level {
  /** It is drawn up to this far from the eye. */
  readonly range: number;
  readonly billboard: number;
  /** Each is undefined if it would have no pieces. */
  readonly opaque: PieceGroup | undefined;
  readonly cut: PieceGroup | undefined;
  readonly blended: PieceGroup | undefined;
  readonly all: PieceGroup | undefined;
}

/** A mesh and its materials, ready to draw at any distance. */
export interface Look {
  /** Nearest first. The last has no end. */
  readonly levels: readonly Level[];
  /** How far it extends from its origin. */
  readonly reach: number;
  /** Further from the eye than this, nothing of it is drawn. */
  readonly range: number;
  /** Of its meshes and pictures on the GPU. */
  readonly bytes: number;
}

export function lookOf(levels: readonly Level[], reach: number, bytes: number): Look {
  return { levels, reach, bytes, range: levels.findLast(({ all }) => all)?.range ?? 0 };
}

/** In whole centimetres, because a fraction is boxed wherever this call is not inlined. */
export function levelAt({ levels }: Look, centimetres: number): Level {
  const distance = centimetres / 100;
  let rank = 0;
  while (distance >= levels[rank].range && rank + 1 < levels.length) rank++;
  return levels[rank];
}

/** Where a picture is: in a layer of a page or, if it is dyed, in rows of the dye table. */
export type Place = StoredPicture | { readonly page: DyeTable; readonly rows: Range };

export interface Paint {
  readonly place: Place;
  /** Across and down: its share of its layer or, if it is dyed, its texels. */
  readonly span: readonly [number, number];
  readonly cutoff: number;
  readonly bytes: number;
}

/** As in shaders/modes.glsl. */
const Mode = { clamped: 1, usesAlpha: 2, additive: 4, holes: 8, shell: 16, room: 32 } as const;
const BLENDING_MODES = {
  opaque: 0,
  alpha: Mode.usesAlpha,
  additive: Mode.additive,
  additiveAlpha: Mode.additive | Mode.usesAlpha,
} as const;

function modeOf({ mapping }: Subset, { colouring, blending, detail }: Material): number {
  return (
    BLENDING_MODES[blending] |
    (mapping === "wrapped" ? 0 : Mode.clamped) |
    (colouring?.clipped ? Mode.holes : 0) |
    (detail ? Mode[detail] : 0)
  );
}

function kindOf({ blending, isCut }: Material): Piece["kind"] {
  if (blending === "opaque") return "opaque";
  return blending === "alpha" && isCut ? "cut" : "blended";
}

export function pieceOf(subset: Subset, start: number, material: Material, paint: Paint): Piece {
  const { isCut, colour, luminosity, diffuse } = material;
  const { place } = paint;
  const layer = "rows" in place ? place.rows.start : place.layer;
  return {
    page: place.page,
    firstIndex: start + subset.firstIndex,
    indexCount: subset.indexCount,
    kind: kindOf(material),
    // biome-ignore format: a row for each texel
    record: Float32Array.of(
      0, layer, isCut ? paint.cutoff : 0, modeOf(subset, material),
      ...colour,
      ...paint.span, luminosity, diffuse,
    ),
  };
}

function groupOf(pieces: readonly Piece[]): PieceGroup | undefined {
  return pieces.length > 0 ? new PieceGroup(pieces) : undefined;
}

export function levelOf(pieces: readonly Piece[], range: number, billboard: number): Level {
  return {
    range,
    billboard,
    opaque: groupOf(pieces.filter(({ kind }) => kind === "opaque")),
    cut: groupOf(pieces.filter(({ kind }) => kind === "cut")),
    blended: groupOf(pieces.filter(({ kind }) => kind === "blended")),
    all: groupOf(pieces),
  };
}

/** Retail takes this off every distance before it chooses a level. */
const FULL_DETAIL_RANGE = 50;

/** `bias` slides the end of a level from the near edge of its band (-1) to the far edge (1). */
export function rangeOf(
  { minDistance, idealDistance, maxDistance }: Degrade,
  bias: number,
): number {
  const band = bias < 0 ? idealDistance - minDistance : maxDistance - idealDistance;
  const end = idealDistance + band * bias;
  return end > 0 ? FULL_DETAIL_RANGE + end : 0;
}
