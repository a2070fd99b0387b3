import { hex } from "../common/hex.ts";
import { isIndoors } from "../geometry/cell-id.ts";
import { formatLocation, formatMapCoordinates } from "../geometry/locations.ts";
import type { Renderer } from "../render/renderer.ts";
import { findCell } from "../world/world.ts";
import type { Viewpoint } from "./viewpoint.ts";

const MEGABYTE = 2 ** 20;
const MOST_CELLS_LISTED = 24;

/** As in retail, a place from which the sky cannot be seen has no map coordinates. */
export function describeWhereabouts({ position, scene }: Viewpoint): string {
  if (!position) return "";
  const isSealed = isIndoors(position.cell) && !findCell(scene.world, position.cell)?.seenOutside;
  return isSealed ? "Underground" : formatMapCoordinates(position);
}

export function debugFigures(
  { camera, scene }: Viewpoint,
  renderer: Renderer,
): Record<string, string> {
  const { drawCalls, subDraws, triangles, drawCallsByPass } = renderer.counts;
  const { buffers, textures, bytes } = renderer.resources;
  const cells = renderer.visibleCells();
  const listed = cells.slice(0, MOST_CELLS_LISTED).map((cell) => hex(cell).slice(-4));
  const passes = Object.entries(drawCallsByPass).filter(([, calls]) => calls > 0);
  return {
    Camera: formatLocation(camera.position).replace(/\].*/, "]"),
    "Visible cells": `${cells.length}: ${listed.join(" ")}`,
    "Draw calls": `${drawCalls}, with ${subDraws} sub-draws and ${triangles} triangles`,
    Passes: passes.map(([name, calls]) => `${name} ${calls}`).join(", "),
    Landblocks: `${scene.world.landblocks.size} whole, ${scene.world.terrain.size} of terrain`,
    Objects: String(scene.actors.length),
    GPU: `${buffers} buffers, ${textures} textures, ${Math.round(bytes / MEGABYTE)} MB`,
  };
}
