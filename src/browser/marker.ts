import { offsetBetween } from "../geometry/position.ts";
import { headingTowards, unrotate } from "../geometry/quaternion.ts";
import { DEGREE } from "../geometry/scalar.ts";
import { vec3 } from "../geometry/vector.ts";
import type { Actor, Camera } from "../render/scene.ts";
import type { MarkerBox } from "../ui/page.ts";

/** As shares of the screen's height. */
const SMALLEST = 0.025;
const LARGEST = 0.6;
/** An arrow keeps to an oval of this share of the screen, clear of the main screen's parts. */
const OVAL = 0.33;

const offset = vec3();
const box = { left: 0, top: 0, width: 0, height: 0, bearing: undefined as number | undefined };

function pointTowards(across: number, up: number, screen: Screen): void {
  const bearing = Math.round(headingTowards(across, up));
  box.left = Math.round(screen.width * (0.5 + OVAL * Math.sin(bearing * DEGREE)));
  box.top = Math.round(screen.height * (0.5 - OVAL * Math.cos(bearing * DEGREE)));
  box.width = 0;
  box.height = 0;
  box.bearing = bearing;
}

/** In CSS pixels. */
export interface Screen {
  readonly width: number;
  readonly height: number;
}

function measure({ position, model, scale }: Actor, camera: Camera, screen: Screen): void {
  offsetBetween(camera.position, position, offset).z += (model.height * scale) / 2;
  const { x, y: depth, z } = unrotate(camera.position.orientation, offset, offset);
  const pixelsPerMetre = screen.height / 2 / Math.tan((camera.fieldOfView * DEGREE) / 2) / depth;
  const across = x * pixelsPerMetre;
  const up = z * pixelsPerMetre;
  if (depth <= 0 || Math.abs(across) > screen.width / 2 || Math.abs(up) > screen.height / 2) {
    // What is behind is shown below.
    pointTowards(x, Math.min(z, depth), screen);
    return;
  }
  box.width = sideOf(2 * model.radius * scale * pixelsPerMetre, screen);
  box.height = sideOf(model.height * scale * pixelsPerMetre, screen);
  box.left = Math.round((screen.width - box.width) / 2 + across);
  box.top = Math.round((screen.height - box.height) / 2 - up);
  box.bearing = undefined;
}

function sideOf(pixels: number, { height }: Screen): number {
  return Math.round(Math.max(SMALLEST * height, Math.min(pixels, LARGEST * height)));
}

/** Where an actor is on the screen. Gives `last` itself if that has not changed. */
export function markerFor(
  actor: Actor,
  camera: Camera,
  screen: Screen,
  last: MarkerBox | undefined,
): MarkerBox {
  measure(actor, camera, screen);
  const isSame =
    last?.left === box.left &&
    last.top === box.top &&
    last.width === box.width &&
    last.height === box.height &&
    last.bearing === box.bearing;
  return isSame ? last : { ...box };
}
