import { hex } from "../common/hex.ts";
import type { Assets } from "../game/assets.ts";
import { Effects } from "../game/effects/effects.ts";
import { StepClock } from "../game/step-clock.ts";
import { STREAMING_BUDGET, streamInto } from "../game/streaming.ts";
import { LONGEST_DRAWING } from "../game/transit/transit.ts";
import {
  CELL_SIZE,
  CELLS_PER_SIDE,
  type CellId,
  cellNumber,
  isIndoors,
  landblockOf,
} from "../geometry/cell-id.ts";
import { toParent } from "../geometry/frame.ts";
import type { Location } from "../geometry/locations.ts";
import { copyPosition, type Position, position, positionAt } from "../geometry/position.ts";
import type { Seconds } from "../geometry/scalar.ts";
import { vec3 } from "../geometry/vector.ts";
import { Space } from "../physics/space.ts";
import type { Scene } from "../render/scene.ts";
import { Budget } from "../world/streaming/budget.ts";
import type { Streamer, ViewRange } from "../world/streaming/streamer.ts";
import { groundHeightAt } from "../world/terrain.ts";
import { findCell, type World } from "../world/world.ts";
import { FlyCamera } from "./cameras/fly-camera.ts";
import type { Devices } from "./input/devices.ts";
import type { Mutable, Viewpoint } from "./viewpoint.ts";

export interface ExplorationOptions {
  readonly assets: Pick<Assets, "motions" | "library" | "records">;
  readonly devices: Devices;
  readonly settings: { readonly view: ViewRange };
  readonly clock: () => Seconds;
  warn(problem: unknown): void;
}

/** Where ACE puts a character that has nowhere else to go: a town, in retail's files and in ours. */
const START = positionAt({ cell: 0xa9b40019, x: 84, y: 7.1, z: 0 });
const EYE_HEIGHT = 1.7;
const LONGEST_FRAME: Seconds = 0.25;

/** A flight through the DAT files, with no server. The world streams round the camera. */
export class Exploration implements Viewpoint {
  readonly camera = new FlyCamera();
  readonly scene: Mutable<Scene>;
  readonly world: Streamer;
  readonly effects: Effects;
  readonly #steps = new StepClock();
  readonly #space = new Space();
  readonly #options: ExplorationOptions;
  readonly #budget: Budget;
  #destination: Location | undefined = { kind: "ground", position: START };
  /** When the tunnel goes at the latest, once the first place has loaded. */
  #shownBy: Seconds | undefined;

  constructor(options: ExplorationOptions) {
    const { assets, settings, clock, warn } = options;
    this.#options = options;
    this.#budget = new Budget(clock, STREAMING_BUDGET);
    this.world = streamInto(this.#space, assets.library, settings.view, warn);
    this.effects = new Effects(assets, this.world, warn);
    this.camera.jumpTo(START);
    this.scene = {
      world: this.world,
      actors: [],
      time: 0,
      tunnel: 1,
      lantern: this.camera.position,
    };
  }

  get position(): Position {
    return this.camera.position;
  }

  /** The camera moves once the place has loaded. */
  goTo(location: Location): void {
    this.#destination = location;
  }

  advance(delta: Seconds): void {
    const { devices, settings, clock } = this.#options;
    const dt = delta > 0 ? Math.min(delta, LONGEST_FRAME) : 0;
    const destination = this.#destination;
    this.#budget.renew(dt);
    this.world.range = settings.view;
    this.world.load(destination ? cellOf(destination) : this.position.cell, clock(), this.#budget);
    if (destination) {
      this.#tryToArrive(destination);
    } else {
      this.world.evict(this.#budget);
      this.camera.fly(devices, this.#space, dt);
    }
    this.scene.time += dt;
    this.#steps.advance(dt);
    this.effects.advance(this.#steps, this.position, this.scene.time);
    this.scene.actors = this.effects.performers;
    this.scene.sky = this.effects.sky.performers;
  }

  noteDrawn(isComplete: boolean): void {
    if (this.#shownBy === undefined) return;
    if (isComplete || this.#options.clock() > this.#shownBy) this.scene.tunnel = 0;
  }

  obey(): void {}

  close(): void {
    this.world.clear();
  }

  #tryToArrive(destination: Location): void {
    const cell = cellOf(destination);
    const status = this.world.statusOf(cell);
    if (status === "loading") return;
    this.#destination = undefined;
    this.#shownBy ??= this.#options.clock() + LONGEST_DRAWING;
    if (status === "loaded") this.camera.jumpTo(eyeAt(destination, this.world));
    else this.#options.warn(`These DAT files have no cell ${hex(cell)}.`);
  }
}

function cellOf(location: Location): CellId {
  return location.kind === "cell" ? location.cell : location.position.cell;
}

function middleOf(cell: CellId, world: World): Position {
  const room = findCell(world, cell);
  if (room) return position(cell, toParent(room.frame, room.structure.collision.bounds.centre));
  const index = cellNumber(cell) - 1;
  const [column, row] = [Math.floor(index / CELLS_PER_SIDE), index % CELLS_PER_SIDE];
  return position(cell, vec3((column + 0.5) * CELL_SIZE, (row + 0.5) * CELL_SIZE));
}

function eyeAt(location: Location, world: World): Position {
  const eye =
    location.kind === "cell" ? middleOf(location.cell, world) : copyPosition(location.position);
  const { cell, origin } = eye;
  const terrain = world.landblocks.get(landblockOf(cell))?.terrain;
  if (location.kind === "position") origin.z += EYE_HEIGHT;
  else if (terrain && !isIndoors(cell))
    origin.z = groundHeightAt(terrain, origin.x, origin.y) + EYE_HEIGHT;
  return eye;
}
