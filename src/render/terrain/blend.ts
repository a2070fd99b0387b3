import type { Region } from "../../dat/records/world/region.ts";
import { terrainTypeOf } from "../../world/terrain.ts";

export type LandSurface = Region["landSurface"];

/** The road is drawn as the terrain type after the last. */
export const ROAD = 32;

/** A second ground, shown through a mask. */
export interface Overlay {
  readonly type: number;
  /** An index into `masksOf`. */
  readonly mask: number;
  /** Quarter turns of the mask, anticlockwise. */
  readonly turns: number;
}

export interface Blend {
  readonly base: number;
  readonly overlays: readonly Overlay[];
}

type Masks = LandSurface["cornerMasks"];

/** Some of a cell's corners: 1 is south-west, 2 south-east, 4 north-east and 8 north-west. */
type Corners = number;
const ALL_CORNERS = 0b1111;

export function masksOf({ cornerMasks, sideMasks, roadMasks }: LandSurface): Masks {
  return [...cornerMasks, ...sideMasks, ...roadMasks];
}

/** Retail's number for a cell, from its corners' words, anticlockwise from the south-west. */
export function cellCode(words: readonly number[]): number {
  const roads = words.reduce((code, word) => code * 4 + (word & 3), 1);
  return words.reduce((code, word) => code * 32 + terrainTypeOf(word), roads);
}

/** How retail paints a cell. The choice among masks follows from the code, so it never changes. */
export function blendOf(code: number, surface: LandSurface): Blend {
  const types = [15, 10, 5, 0].map((shift) => (code >> shift) & 0x1f);
  const paved = cornersWhere((corner) => ((code >> (26 - 2 * corner)) & 3) !== 0);
  if (paved === ALL_CORNERS) return { base: ROAD, overlays: [] };

  const luck = ((Math.imul(code, 1379576222) - 1372186442) >>> 0) / 2 ** 32;
  const base = types.find((type, corner) => types.includes(type, corner + 1)) ?? types[0];
  const overlays = [
    ...patchesOf(types, base).map((patch) => groundOverlay(patch, surface, luck)),
    ...roadsOf(paved).map((corners) => roadOverlay(corners, surface, luck)),
  ];
  return { base, overlays: overlays.filter((overlay) => overlay !== undefined) };
}

function cornersWhere(holds: (corner: number) => boolean): Corners {
  return [0, 1, 2, 3].reduce((corners, corner) => corners | (Number(holds(corner)) << corner), 0);
}

interface Patch {
  type: number;
  corners: Corners;
}

/** Each corner that differs from the base, joined to the one before it if they match. */
function patchesOf(types: readonly number[], base: number): Patch[] {
  const patches: Patch[] = [];
  for (const [corner, type] of types.entries()) {
    if (type === base) continue;
    if (type === types[corner - 1]) patches[patches.length - 1].corners |= 1 << corner;
    else patches.push({ type, corners: 1 << corner });
  }
  return patches;
}

/** No mask covers three corners, so a bend is drawn as its two sides. */
function roadsOf(paved: Corners): Corners[] {
  const sides = [0b0011, 0b0110, 0b1100, 0b1001].filter((side) => (paved & side) === side);
  if (sides.length === 2) return sides;
  return paved === 0 ? [] : [paved];
}

function turnsBetween(from: Corners, to: Corners): number {
  return [0, 1, 2, 3].findIndex((turns) => (((from * 17) >> (4 - turns)) & ALL_CORNERS) === to);
}

function groundOverlay(
  { type, corners }: Patch,
  surface: LandSurface,
  luck: number,
): Overlay | undefined {
  const isCorner = (corners & (corners - 1)) === 0;
  const masks = isCorner ? surface.cornerMasks : surface.sideMasks;
  const choice = Math.floor(luck * masks.length);
  const turns = turnsBetween(masks[choice]?.code ?? 0, corners);
  const mask = choice + (isCorner ? 0 : surface.cornerMasks.length);
  return turns < 0 ? undefined : { type, mask, turns };
}

function roadOverlay(corners: Corners, surface: LandSurface, luck: number): Overlay | undefined {
  const { cornerMasks, sideMasks, roadMasks } = surface;
  const first = Math.floor(luck * roadMasks.length);
  for (let tried = 0; tried < roadMasks.length; tried++) {
    const choice = (first + tried) % roadMasks.length;
    const turns = turnsBetween(roadMasks[choice].code, corners);
    if (turns >= 0)
      return { type: ROAD, mask: cornerMasks.length + sideMasks.length + choice, turns };
  }
  return undefined;
}
