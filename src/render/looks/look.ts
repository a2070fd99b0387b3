import type { StoredPicture, TexturePage } from "../gpu/texture-store.ts";
import type { Degrade, Material } from "../loading/look-plan.ts";
import type { Subset } from "../loading/mesh-data.ts";

/** Triangles of one material: the least that is ever drawn. */
export interface Piece {
  readonly page: TexturePage;
  readonly firstIndex: number;
  readonly indexCount: number;
  readonly isOpaque: boolean;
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
}

export function lookOf(levels: readonly Level[], reach: number): Look {
  return { levels, reach, range: levels.findLast(({ all }) => all)?.range ?? 0 };
}

/** In whole centimetres, because a fraction is boxed wherever this call is not inlined. */
export function levelAt({ levels }: Look, centimetres: number): Level {
  const distance = centimetres / 100;
  let rank = 0;
  while (distance >= levels[rank].range && rank + 1 < levels.length) rank++;
  return levels[rank];
}

export interface Paint extends StoredPicture {
  readonly share: readonly [number, number];
  readonly cutoff: number;
}

/** As shaders/meshes.frag tests them. */
const Mode = { clamped: 1, usesAlpha: 2, additive: 4 } as const;
const BLENDING_MODES = {
  opaque: 0,
  alpha: Mode.usesAlpha,
  additive: Mode.additive,
  additiveAlpha: Mode.additive | Mode.usesAlpha,
} as const;

export function pieceOf(subset: Subset, start: number, material: Material, paint: Paint): Piece {
  const { colouring, blending, colour, luminosity, diffuse } = material;
  const isOpaque = blending === "opaque";
  const mode = BLENDING_MODES[blending] | (subset.mapping === "wrapped" ? 0 : Mode.clamped);
  const cutoff = colouring?.clipped && blending !== "alpha" ? paint.cutoff : 0;
  return {
    page: paint.page,
    firstIndex: start + subset.firstIndex,
    indexCount: subset.indexCount,
    isOpaque,
    // biome-ignore format: a row for each texel
    record: Float32Array.of(
      0, paint.layer, cutoff, mode,
      ...colour,
      ...paint.share, luminosity, diffuse,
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
    opaque: groupOf(pieces.filter(({ isOpaque }) => isOpaque)),
    blended: groupOf(pieces.filter(({ isOpaque }) => !isOpaque)),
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
