import { vec3 } from "../../../geometry/vector.ts";
import { SLATES } from "../art/roofing.ts";
import { FIELDSTONE } from "../art/stone.ts";
import { RED_BOARDS } from "../art/wood.ts";
import { STONE } from "../dungeons/chambers.ts";
import { type Room, room } from "../interiors/room.ts";
import { hangingLamp } from "../props/lamps.ts";
import { put } from "../props/prop.ts";
import { sweep, type Xyz } from "../shapes/hull.ts";
import { type Building, type Plot, plot, type Site } from "../site.ts";
import { house } from "../town/house.ts";
import { floorOf, type HousePlan, reachOf, type Storey, WALL } from "../town/house-plan.ts";
import { DOORSTEP } from "../town/houses.ts";
import { FEWEST_CELLS } from "./dungeons.ts";
import { TOWERS } from "./map.ts";
import { decorated, JUNCTION_WIDTH, maze } from "./maze.ts";
import type { Stock } from "./ornaments.ts";
import { around, CITY_HEIGHT } from "./plateau.ts";
import type { Scale } from "./scale.ts";

const LAMPS = [put(hangingLamp, [0, -1, 0])];

function storey(front: string): Storey {
  return { bays: [front, ".w..", ".....", "..w."], outside: FIELDSTONE, furniture: LAMPS };
}

/** Its doorway has no door. */
export const TOWER_PLAN: HousePlan = {
  storeys: [".wOw.", ".w.w.", ".w.w.", ".w.w.", "w.w.w"].map(storey),
  cellar: LAMPS,
  step: DOORSTEP,
  gable: "front",
  roof: SLATES,
  pitch: 1.3,
  shutters: RED_BOARDS,
};

const RAMP = { run: 24, drop: 7, width: 2.4, height: 2.4 };
const RAMP_HEAD: Xyz = [0, WALL - reachOf(TOWER_PLAN).y, floorOf(TOWER_PLAN, -1)];

/** The first junction of the dungeon, at the foot of the ramp. */
export const DEPTHS: Xyz = [
  0,
  RAMP_HEAD[1] - RAMP.run - JUNCTION_WIDTH / 2,
  RAMP_HEAD[2] - RAMP.drop,
];

/** Falls southwards from the cellar. It is low, to keep its ceiling under the ground. */
function ramp(): Room {
  const { run, drop, width, height } = RAMP;
  const x = width / 2;
  const mouth = [vec3(x, 0, 0), vec3(x, 0, height), vec3(-x, 0, height), vec3(-x, 0, 0)];
  return room({ space: sweep(mouth, vec3(0, -run, -drop)), lining: STONE }, RAMP_HEAD);
}

export function towerOver(cells: number, stock?: Stock): Plot {
  const above = house(TOWER_PLAN);
  const bare = maze({ cells, middle: DEPTHS, isHalf: true });
  const below = (stock ? decorated(bare, stock) : bare).map((each) => ({
    ...each,
    isSealed: true,
  }));
  const building: Building = { ...above, rooms: [...above.rooms, ramp(), ...below] };
  return plot(building, [108, 156, CITY_HEIGHT]);
}

/** Three by three landblocks, in which most cells are listed by no doorway. */
export function towers(scale: Scale, stock: Stock): Site[] {
  const plots = [towerOver(scale(330, FEWEST_CELLS), stock)];
  return around(TOWERS.home, TOWERS.reach.built).map(({ landblock }) => ({ landblock, plots }));
}
