import type { Game } from "../../../game/game.ts";
import type { GameObject } from "../../../game/objects/game-object.ts";
import {
  isIndoors,
  LANDBLOCK_SIZE,
  type LandblockId,
  landblockOf,
} from "../../../geometry/cell-id.ts";
import { offsetBetween, type Position, rebase } from "../../../geometry/position.ts";
import { headingOf } from "../../../geometry/quaternion.ts";
import { DEGREE } from "../../../geometry/scalar.ts";
import { vec3, ZERO } from "../../../geometry/vector.ts";
import { walkableFrom } from "../../../world/walkable.ts";
import { isSealed } from "../../../world/world.ts";
import { colourOf, isOnRadar, SHAPES, type Shape, shapeOf } from "../../hud/blips.ts";
import { Excerpt } from "./floor-plan.ts";
import { type Pen, paintRooms, paintWorks } from "./ground.ts";
import { paintLand } from "./land.ts";

/** Retail's, in metres. */
const RADAR_RANGE = { outdoors: 75, indoors: 25 };
const OTHER_LEVEL = 5;
const MAP_RANGE = { outdoors: 150, indoors: 45 };
/** In rem. */
const SIZES = { line: 0.09, blip: 0.21, player: 0.3, reach: 0.7, letter: 0.8 };
const PLAYER = "M0-1.6L1.1 1.2 0 .6-1.1 1.2z";
const COMPASS = ["N", "E", "S", "W"];

const offset = vec3();

/** The surroundings from above, on a canvas. A radar turns with the player, and a map has north up. */
export class Chart {
  zoom = 1;
  /** Metres from the player to the middle of the picture, east and north. */
  readonly pan = { x: 0, y: 0 };
  /** 0xRRGGBB for each type of terrain, once they are known. */
  colours: readonly number[] | undefined;
  readonly #game: Game;
  readonly #isRadar: boolean;
  readonly #pen: Pen;
  readonly #excerpt = new Excerpt();
  readonly #player = new Path2D(PLAYER);
  readonly #shapes = Object.fromEntries(
    Object.entries(SHAPES).map(([name, path]) => [name, new Path2D(path)]),
  ) as Record<Shape, Path2D>;
  /** In the canvas's pixels. */
  #rem = 1;
  #metre = 1;
  #turn = 0;
  #drawnFor: number | undefined;
  #teleports: number | undefined;
  readonly #spot = { x: 0, y: 0, isLevel: true };

  constructor(game: Game, canvas: HTMLCanvasElement, isRadar: boolean) {
    this.#game = game;
    this.#isRadar = isRadar;
    this.#pen = canvas.getContext("2d") as Pen;
    this.#teleports = game.player?.object.sequences.teleport;
  }

  get pixelsPerMetre(): number {
    return this.#metre;
  }

  resize(width: number, height: number, rem: number): void {
    Object.assign(this.#pen.canvas, { width, height });
    this.#rem = rem;
    this.draw();
  }

  /** Draws only if something in the picture has moved. */
  refresh(): void {
    const player = this.#game.player?.position;
    const summary = player && this.#summarise(player);
    if (this.#recentre() || summary !== this.#drawnFor) this.draw();
    this.#drawnFor = summary;
  }

  draw(): void {
    const player = this.#game.player?.position;
    if (!player) return;
    const pen = this.#pen;
    const { width, height } = pen.canvas;
    const ranges = this.#isRadar ? RADAR_RANGE : MAP_RANGE;
    const range = isIndoors(player.cell) ? ranges.indoors : ranges.outdoors;
    const heading = headingOf(player.orientation) * DEGREE;
    this.#metre = (this.zoom * Math.min(width, height)) / 2 / range;
    this.#turn = this.#isRadar ? -heading : 0;

    pen.reset();
    pen.lineCap = "round";
    pen.lineJoin = "round";
    this.#paintGround(player);
    if (this.#isRadar) this.#paintDial();
    for (const object of this.#game.objects.all) {
      if (this.#locate(player, object)) this.#paintBlip(object);
    }
    this.#project(0, 0);
    this.#stamp(this.#player, "#ffffff", SIZES.player, heading + this.#turn);
  }

  /** The blip nearest to a pixel of the canvas, if one is near. */
  objectAt(x: number, y: number): GameObject | undefined {
    const player = this.#game.player?.position;
    let nearest: GameObject | undefined;
    let least = SIZES.reach * this.#rem;
    for (const object of this.#game.objects.all) {
      if (!player || !this.#locate(player, object)) continue;
      const gap = Math.hypot(this.#spot.x - x, this.#spot.y - y);
      if (gap < least) [nearest, least] = [object, gap];
    }
    return nearest;
  }

  /** A drag was to something in the place that was left. After a teleport there may be nothing there. */
  #recentre(): boolean {
    const teleports = this.#game.player?.object.sequences.teleport;
    if (teleports === this.#teleports) return false;
    this.#teleports = teleports;
    Object.assign(this.pan, { x: 0, y: 0 });
    return true;
  }

  /** A number that all but surely changes when the picture would. */
  #summarise(player: Position): number {
    const { world, objects, features } = this.#game;
    const { x, y, z } = player.origin;
    let sum =
      world.revision +
      31 * features.revisionOf("selection") +
      997 * features.revisionOf("fellowship");
    sum = mixIn(mixIn(mixIn(sum, x * this.#metre), y * this.#metre), z);
    sum = mixIn(mixIn(sum, headingOf(player.orientation)), player.cell);
    for (let at = 0; at < objects.all.length; at++) {
      if (this.#locate(player, objects.all[at]))
        sum = mixIn(mixIn(sum, this.#spot.x), this.#spot.y);
    }
    return sum;
  }

  /** Sets `#spot` for a point so many metres east and north of the player. */
  #project(east: number, north: number): void {
    const { width, height } = this.#pen.canvas;
    const x = (east - this.pan.x) * this.#metre;
    const y = (this.pan.y - north) * this.#metre;
    const cos = Math.cos(this.#turn);
    const sin = Math.sin(this.#turn);
    this.#spot.x = width / 2 + x * cos - y * sin;
    this.#spot.y = height / 2 + x * sin + y * cos;
  }

  /** Says whether the object has a blip in the picture, and sets `#spot` to it. */
  #locate(player: Position, object: GameObject): boolean {
    if (object.id === this.#game.playerId || !isOnRadar(object)) return false;
    const { x, y, z } = offsetBetween(player, object.position as Position, offset);
    if (!this.#isInView(x, y, 0)) return false;
    this.#project(x, y);
    this.#spot.isLevel = Math.abs(z) < OTHER_LEVEL;
    return true;
  }

  #isInView(east: number, north: number, margin: number): boolean {
    const { width, height } = this.#pen.canvas;
    const x = Math.max(0, Math.abs(east - this.pan.x) - margin) * this.#metre * 2;
    const y = Math.max(0, Math.abs(north - this.pan.y) - margin) * this.#metre * 2;
    return this.#isRadar ? x * x + y * y < width * width : x < width && y < height;
  }

  /** Gives the pen a landblock's coordinates. */
  #enter(player: Position, landblock: LandblockId): void {
    const corner = rebase(ZERO, landblock, landblockOf(player.cell), offset);
    const east = corner.x - player.origin.x;
    const north = corner.y - player.origin.y;
    this.#project(east, north);
    const cos = Math.cos(this.#turn) * this.#metre;
    const sin = Math.sin(this.#turn) * this.#metre;
    this.#pen.setTransform(cos, sin, sin, -cos, this.#spot.x, this.#spot.y);
  }

  #shows(player: Position, landblock: LandblockId): boolean {
    const { x, y } = rebase(ZERO, landblock, landblockOf(player.cell), offset);
    const half = LANDBLOCK_SIZE / 2;
    return this.#isInView(x - player.origin.x + half, y - player.origin.y + half, half);
  }

  #paintGround(player: Position): void {
    const { landblocks, terrain } = this.#game.world;
    const { colours } = this;
    const pen = this.#pen;
    const here = landblocks.get(landblockOf(player.cell));
    const line = (SIZES.line * this.#rem) / this.#metre;
    if (colours && !isSealed(this.#game.world, player.cell)) {
      const inView = [...terrain.values()].filter((land) => this.#shows(player, land.landblock));
      for (const land of inView) {
        this.#enter(player, land.landblock);
        paintLand(pen, land, { terrain, colours }, line);
      }
      for (const land of inView) {
        this.#enter(player, land.landblock);
        paintWorks(pen, land, landblocks.get(land.landblock), line);
      }
    }
    if (here && isIndoors(player.cell)) {
      const { x, y, z } = player.origin;
      const reach = Math.hypot(pen.canvas.width, pen.canvas.height) / 2 / this.#metre;
      const walkable = walkableFrom(here, player.cell);
      this.#enter(player, here.id);
      paintRooms(pen, this.#excerpt.of(walkable, x + this.pan.x, y + this.pan.y, reach), z, line);
    }
  }

  /** Dims the ground, so that blips stand out, and marks half the range and the compass. */
  #paintDial(): void {
    const pen = this.#pen;
    const radius = pen.canvas.width / 2;
    const letter = SIZES.letter * this.#rem;
    pen.setTransform(1, 0, 0, 1, radius, radius);
    pen.fillStyle = "#0d0b12a6";
    pen.fillRect(-radius, -radius, 2 * radius, 2 * radius);
    pen.strokeStyle = "#e2b86633";
    pen.lineWidth = SIZES.line * this.#rem;
    pen.beginPath();
    pen.arc(0, 0, radius / 2, 0, 2 * Math.PI);
    pen.stroke();
    pen.font = `bold ${letter}px Georgia, serif`;
    pen.textAlign = "center";
    pen.textBaseline = "middle";
    for (const [quarter, name] of COMPASS.entries()) {
      const angle = this.#turn + (quarter * Math.PI) / 2;
      const out = radius - 0.75 * letter;
      pen.fillStyle = quarter === 0 ? "#ffd98a" : "#b3a891";
      pen.fillText(name, Math.sin(angle) * out, -Math.cos(angle) * out);
    }
  }

  #paintBlip(object: GameObject): void {
    const game = this.#game;
    const pen = this.#pen;
    pen.globalAlpha = this.#spot.isLevel ? 1 : 0.55;
    this.#stamp(this.#shapes[shapeOf(game, object)], colourOf(game, object), SIZES.blip, 0);
    pen.globalAlpha = 1;
    if (object.id !== game.selection.id) return;
    pen.strokeStyle = "#ffffff";
    pen.lineWidth = 0.4;
    pen.strokeRect(-2, -2, 4, 4);
  }

  #stamp(shape: Path2D, colour: string, size: number, angle: number): void {
    const pen = this.#pen;
    pen.setTransform(size * this.#rem, 0, 0, size * this.#rem, this.#spot.x, this.#spot.y);
    if (angle !== 0) pen.rotate(angle);
    pen.strokeStyle = "#000000cc";
    pen.lineWidth = 0.7;
    pen.stroke(shape);
    pen.fillStyle = colour;
    pen.fill(shape);
  }
}

function mixIn(sum: number, value: number): number {
  return (Math.imul(sum, 131) + Math.round(value)) & 0x3fff_ffff;
}
