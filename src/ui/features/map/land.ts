// The land from above, in washes on parchment, with its hills shaded.
import { CELLS_PER_SIDE, LANDBLOCK_SIZE, landblockBeside } from "../../../geometry/cell-id.ts";
import { clamp, mix } from "../../../geometry/scalar.ts";
import {
  type Terrain,
  terrainTypeOf,
  VERTICES_PER_SIDE,
  vertexAt,
} from "../../../world/terrain.ts";
import type { World } from "../../../world/world.ts";
import { kept } from "./kept.ts";

export interface Country extends Pick<World, "terrain"> {
  /** 0xRRGGBB for each type of terrain. */
  readonly colours: readonly number[];
}

const PARCHMENT = 0xd9c697;
const WASH = 0.72;
/** How much lighter the ground is for each metre that it rises, across a cell, to the south-east. */
const RELIEF = 0.02;
/** The higher, the crisper the border between two types of terrain. */
const CRISPNESS = 8;
const CORNERS = [vertexAt(0, 0), vertexAt(1, 0), vertexAt(0, 1), vertexAt(1, 1)];

/** One step past an edge is in the next landblock, so that the shading has no seams. */
function heightAt(land: Terrain, { terrain }: Country, column: number, row: number): number {
  const east = Number(column > CELLS_PER_SIDE) - Number(column < 0);
  const north = Number(row > CELLS_PER_SIDE) - Number(row < 0);
  const beside = terrain.get(landblockBeside(land.landblock, east, north) ?? land.landblock);
  const at = vertexAt(column - east * CELLS_PER_SIDE, row - north * CELLS_PER_SIDE);
  if (beside && beside !== land) return beside.heights[at];
  return land.heights[vertexAt(column - east, row - north)];
}

function lightsOf(land: Terrain, country: Country): Float32Array {
  return land.heights.map((_, at) => {
    const [column, row] = [Math.floor(at / VERTICES_PER_SIDE), at % VERTICES_PER_SIDE];
    const height = (east: number, north: number): number =>
      heightAt(land, country, column + east, row + north);
    const rise = height(1, 0) - height(-1, 0) + height(0, -1) - height(0, 1);
    return clamp(1 + (RELIEF * rise) / 2, 0.6, 1.3);
  });
}

const weights = new Float64Array(CORNERS.length);
const colour = new Float64Array(3);

/** Sets `weights` to how near a point of a cell is to each corner. */
function weigh(east: number, north: number): void {
  weights[0] = (1 - east) * (1 - north);
  weights[1] = east * (1 - north);
  weights[2] = (1 - east) * north;
  weights[3] = east * north;
}

/** Sets `colour`. Corners of one type pull together, which rounds the borders. */
function blend({ words }: Terrain, colours: readonly number[], cell: number): void {
  let total = 0;
  colour.fill(0);
  for (let corner = 0; corner < CORNERS.length; corner++) {
    const type = terrainTypeOf(words[cell + CORNERS[corner]]);
    let share = 0;
    for (let other = 0; other < CORNERS.length; other++) {
      if (terrainTypeOf(words[cell + CORNERS[other]]) === type) share += weights[other];
    }
    const pull = weights[corner] * share ** CRISPNESS;
    total += pull;
    for (let channel = 0; channel < 3; channel++)
      colour[channel] += pull * part(colours[type], channel);
  }
  for (let channel = 0; channel < 3; channel++) {
    colour[channel] = mix(part(PARCHMENT, channel), colour[channel] / total, WASH);
  }
}

function part(rgb: number, channel: number): number {
  return (rgb >> (16 - 8 * channel)) & 0xff;
}

/** Its outermost texels lie on the landblock's edges. */
function tileOf(land: Terrain, country: Country, texelsPerCell: number): OffscreenCanvas {
  const side = CELLS_PER_SIDE * texelsPerCell + 1;
  const image = new ImageData(side, side);
  const lights = lightsOf(land, country);
  for (let texel = 0; texel < side * side; texel++) {
    const x = (texel % side) / texelsPerCell;
    const y = Math.floor(texel / side) / texelsPerCell;
    const column = Math.min(Math.floor(x), CELLS_PER_SIDE - 1);
    const row = Math.min(Math.floor(y), CELLS_PER_SIDE - 1);
    const cell = vertexAt(column, row);
    weigh(x - column, y - row);
    blend(land, country.colours, cell);
    let light = 0;
    for (let at = 0; at < CORNERS.length; at++) light += weights[at] * lights[cell + CORNERS[at]];
    for (let at = 0; at < 3; at++) image.data[4 * texel + at] = colour[at] * light;
    image.data[4 * texel + 3] = 0xff;
  }
  const tile = new OffscreenCanvas(side, side);
  tile.getContext("2d", { willReadFrequently: true })?.putImageData(image, 0, 0);
  return tile;
}

const fineTileOf = kept((land: Terrain, country: Country) => tileOf(land, country, 10));
const coarseTileOf = kept((land: Terrain, country: Country) => tileOf(land, country, 2));
/** Metres in a thin line, past which there are too many landblocks in view for fine tiles. */
const COARSE_FROM = 3;

/** `line` is the metres in a thin line. Tiles overlap by that, or seams would show. */
export function paintLand(
  pen: CanvasRenderingContext2D,
  land: Terrain,
  country: Country,
  line: number,
): void {
  const tile = (line < COARSE_FROM ? fineTileOf : coarseTileOf)(land, country);
  const texels = tile.width - 1;
  const side = LANDBLOCK_SIZE + line;
  pen.drawImage(tile, 0.5, 0.5, texels, texels, 0, 0, side, side);
}
