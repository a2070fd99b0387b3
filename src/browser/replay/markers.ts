import type { Game } from "../../game/game.ts";
import type { GameObject } from "../../game/objects/game-object.ts";
import { MARKER } from "../../game/replay/stand-ins.ts";
import { landblockOf } from "../../geometry/cell-id.ts";
import { copyPosition, distanceBetween, type Position, position } from "../../geometry/position.ts";
import { setQuat } from "../../geometry/quaternion.ts";
import { clamp } from "../../geometry/scalar.ts";
import { vec3 } from "../../geometry/vector.ts";
import { Pose } from "../../motion/pose.ts";
import type { Camera } from "../../render/scene.ts";
import { markerFor } from "./marker-shapes.ts";
import { Sketch } from "./sketch.ts";
import { TILE_SIZE, TroddenGround } from "./trodden-ground.ts";

/** Metres from the camera. */
const RANGE = { markers: 120, ground: 70, names: 35 };
/** Metres above or below the player at which things have faded out: they are on another floor. */
const FLOOR_RANGE = 9;
const GRID = { spacing: 4, reach: 9 };
const NAME = { height: 15, font: "13px system-ui, sans-serif" };

const HALF = TILE_SIZE * 0.48;
const TILE = [vec3(-HALF, -HALF), vec3(HALF, -HALF), vec3(HALF, HALF), vec3(-HALF, HALF)];
const PEG = TILE.map(({ x, y }) => vec3(x * 0.08, y * 0.08));

const peg = position();

interface Sighting {
  readonly object: GameObject;
  readonly at: Position;
  readonly distance: number;
}

/** Draws what the data files cannot: a marker for each missing model, and the ground of missing cells. */
export class Markers {
  readonly ground = new TroddenGround();
  readonly #game: Game;
  readonly #poses = new WeakMap<GameObject, Pose>();
  #sketch: Sketch | undefined;

  constructor(game: Game) {
    this.#game = game;
  }

  drawOn(canvas: HTMLCanvasElement | null): void {
    this.#sketch = canvas ? new Sketch(canvas) : undefined;
  }

  /** Where an object is between two steps. */
  placeOf(object: GameObject): Position | undefined {
    if (!object.motion || !object.serverPosition) return undefined;
    const pose = this.#poses.get(object) ?? new Pose(object.motion.mover, []);
    this.#poses.set(object, pose);
    pose.place(this.#game.steps);
    return pose.position;
  }

  draw(camera: Camera, hidesWorld: boolean): void {
    const sketch = this.#sketch;
    const { player } = this.#game;
    if (!sketch) return;
    sketch.begin(camera);
    if (hidesWorld) paintBackdrop(sketch);
    if (!player) return;
    const level = player.position.origin.z;
    if (player.object.motion?.mover.body.adrift) {
      drawGrid(sketch, player.position);
      this.#drawGround(sketch, camera.position, level);
    }
    const sightings = this.#sightings(camera.position);
    for (const sighting of sightings) this.#drawMarker(sketch, sighting, level);
    drawNames(sketch, sightings.reverse(), level);
  }

  /** From the furthest to the nearest. */
  #sightings(eye: Position): Sighting[] {
    const sightings: Sighting[] = [];
    const own = this.#game.player?.object;
    for (const object of this.#game.objects.all) {
      if (object.motion?.mover.body.model !== MARKER || !(object.isShown || object === own))
        continue;
      const at = this.placeOf(object);
      const distance = at ? distanceBetween(eye, at) : Infinity;
      if (at && distance < RANGE.markers) sightings.push({ object, at, distance });
    }
    return sightings.sort((a, b) => b.distance - a.distance);
  }

  #drawGround(sketch: Sketch, eye: Position, level: number): void {
    sketch.pen.fillStyle = "#6f6a96";
    for (const tile of this.ground.around(landblockOf(eye.cell))) {
      const alpha = clarity(tile, level, distanceBetween(eye, tile) / RANGE.ground);
      if (alpha <= 0 || sketch.trace(tile, TILE) === 0) continue;
      sketch.pen.globalAlpha = alpha * 0.45;
      sketch.pen.fill();
    }
  }

  #drawMarker(sketch: Sketch, { object, at, distance }: Sighting, level: number): void {
    const { pen } = sketch;
    const { shape, hue, saturation } = markerFor(object, object === this.#game.player?.object);
    pen.globalAlpha = Math.max(0.12, clarity(at, level, distance / RANGE.markers));
    for (const { corners, light } of shape.faces) {
      if (sketch.trace(at, corners) <= 0) continue;
      pen.fillStyle = `hsl(${hue} ${saturation}% ${Math.round(22 + 48 * light)}%)`;
      pen.fill();
    }
  }
}

/** From 1 to 0, as a thing is further off and further from the player's floor. */
function clarity({ origin }: Position, level: number, shareOfRange: number): number {
  const offFloor = Math.abs(origin.z - level) / FLOOR_RANGE;
  return clamp(2 - 2 * shareOfRange, 0, 1) * clamp(1.3 - 1.3 * offFloor, 0, 1);
}

function paintBackdrop({ pen, width, height }: Sketch): void {
  const shade = pen.createLinearGradient(0, 0, 0, height);
  shade.addColorStop(0, "#0d0a18");
  shade.addColorStop(1, "#231c3d");
  pen.fillStyle = shade;
  pen.fillRect(0, 0, width, height);
}

/** Pegs that stay put as the player passes, so that movement shows where nothing else is. */
function drawGrid(sketch: Sketch, player: Position): void {
  const { spacing, reach } = GRID;
  const { x, y } = player.origin;
  setQuat(copyPosition(player, peg).orientation, 1, 0, 0, 0);
  sketch.pen.fillStyle = "#b5ab98";
  for (let row = -reach; row <= reach; row++) {
    for (let column = -reach; column <= reach; column++) {
      peg.origin.x = (Math.round(x / spacing) + column) * spacing;
      peg.origin.y = (Math.round(y / spacing) + row) * spacing;
      sketch.pen.globalAlpha = clamp(1 - distanceBetween(player, peg) / (reach * spacing), 0, 0.6);
      if (sketch.trace(peg, PEG) !== 0) sketch.pen.fill();
    }
  }
}

/** The nearest come first, and a name that would cover one of theirs is left out. */
function drawNames(sketch: Sketch, sightings: readonly Sighting[], level: number): void {
  const { pen } = sketch;
  const written: { x: number; y: number; width: number }[] = [];
  Object.assign(pen, {
    font: NAME.font,
    textAlign: "center",
    fillStyle: "#efe7d6",
    strokeStyle: "#0d0a18",
    lineWidth: 3,
    lineJoin: "round",
  });
  for (const { object, at, distance } of sightings) {
    pen.globalAlpha = clarity(at, level, distance / RANGE.names);
    const dot = sketch.project(at, markerFor(object, false).shape.top);
    if (!dot || pen.globalAlpha < 0.4) continue;
    const { name } = object.weenie;
    const [x, y, width] = [dot.x, dot.y - NAME.height / 2, pen.measureText(name).width];
    const covers = written.some(
      (other) =>
        Math.abs(other.y - y) < NAME.height && Math.abs(other.x - x) < (other.width + width) / 2,
    );
    if (covers) continue;
    written.push({ x, y, width });
    pen.strokeText(name, x, y);
    pen.fillText(name, x, y);
  }
}
