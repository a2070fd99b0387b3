import { CLAY_TILES, SLATES, THATCH } from "../art/roofing.ts";
import { FIELDSTONE, OCHRE_WASH, ROSE_WASH, SANDSTONE, WHITEWASH } from "../art/stone.ts";
import { BLUE_BOARDS, GREEN_BOARDS, RED_BOARDS } from "../art/wood.ts";
import { brazier, hangingLamp } from "../props/fire.ts";
import {
  barrel,
  bed,
  bench,
  bookcase,
  chest,
  counter,
  crate,
  diningTable,
  rug,
} from "../props/furniture.ts";
import { put } from "../props/prop.ts";
import { house } from "./house.ts";
import { BAY } from "./house-plan.ts";

export const DOORSTEP = 0.15;

const STORES = [
  ...[-3.6, -2.6, -1.6].map((x) => put(barrel, [x, -2.6, 0])),
  put(crate, [3.6, -2.5, 0], 10),
  put(crate, [2.5, -2.6, 0], -15),
  put(crate, [3.1, -2.55, 0.92], 30),
  put(chest, [0.4, -3.2, 0]),
];

export const INN = house({
  storeys: [
    {
      bays: ["fwDwf", "wH..", ".....", ".w.w"],
      outside: FIELDSTONE,
      furniture: [
        put(diningTable, [-3.6, -2.4, 0]),
        put(diningTable, [3.2, -3, 0]),
        put(counter, [-2.2, 1.2, 0]),
        put(barrel, [-5.1, -0.4, 0]),
        put(rug, [3, -0.2, 0], 90),
        put(hangingLamp, [-3.6, -2.4, 0]),
      ],
    },
    {
      bays: ["wfwfw", "w.w.", "w.w.w", ".w.w"],
      outside: WHITEWASH,
      timbered: true,
      furniture: [
        ...[-3.6, -1.2, 1.2, 3.6].map((x) => put(bed, [x, -4.5, 0])),
        put(chest, [-5.7, 0, 0], 90),
        put(rug, [0, 0, 0]),
      ],
    },
  ],
  cellar: STORES,
  step: DOORSTEP,
  gable: "sides",
  roof: CLAY_TILES,
  pitch: 0.85,
  shutters: GREEN_BOARDS,
});

/** From its middle to the outside of its front wall. */
export const COTTAGE_REACH = 1.5 * BAY;

/** Its doorway has no door, and its floor is level with the ground, as many of retail's are. */
export const COTTAGE = house({
  storeys: [
    {
      bays: ["fOf", ".H.", ".w.", ".w."],
      outside: WHITEWASH,
      timbered: true,
      furniture: [
        put(bed, [-2.5, 3.3, 0], 180),
        put(diningTable, [2, 2.1, 0]),
        put(rug, [0.4, -0.5, 0]),
        put(barrel, [-2.7, -2.6, 0]),
      ],
    },
  ],
  step: 0,
  gable: "sides",
  roof: THATCH,
  pitch: 1,
  shutters: BLUE_BOARDS,
});

export const MERCHANTS_HOUSE = house({
  storeys: [
    {
      bays: ["wDww", "w..", "....", ".Hw"],
      outside: SANDSTONE,
      furniture: [
        put(counter, [2, -0.9, 0]),
        put(crate, [3.8, -2.6, 0]),
        put(rug, [-1.6, -0.8, 0]),
      ],
    },
    {
      bays: ["fwwf", "ww.", "w..w", "..w"],
      outside: OCHRE_WASH,
      timbered: true,
      furniture: [
        put(bed, [4.5, -2.4, 0], 270),
        put(bookcase, [-4.5, -0.6, 0], 90),
        put(rug, [0, -1, 0]),
      ],
    },
  ],
  step: DOORSTEP,
  gable: "front",
  roof: SLATES,
  pitch: 1,
  shutters: RED_BOARDS,
});

export const WEAVERS_HOUSE = house({
  storeys: [
    {
      bays: ["f.Df", "wH.", "....", "..w"],
      outside: ROSE_WASH,
      timbered: true,
      furniture: [put(diningTable, [-2.6, -1.6, 0]), put(rug, [1.6, -0.6, 0])],
    },
    {
      bays: ["w.ww", "w..", ".ww.", ".ww"],
      outside: ROSE_WASH,
      timbered: true,
      furniture: [put(bed, [-1.2, -3.3, 0]), put(chest, [4.5, -0.6, 0], 270)],
    },
  ],
  step: DOORSTEP,
  gable: "sides",
  roof: CLAY_TILES,
  pitch: 1.05,
  shutters: GREEN_BOARDS,
});

/** It has an open doorway and a cellar. */
export const STOREHOUSE = house({
  storeys: [
    {
      bays: ["wO.w", "w..", "....", "..w"],
      outside: FIELDSTONE,
      furniture: [
        put(crate, [3.7, -2.5, 0], 5),
        put(barrel, [2.6, -2.7, 0]),
        put(barrel, [-3.8, -2.6, 0]),
      ],
    },
  ],
  cellar: STORES,
  step: DOORSTEP,
  gable: "sides",
  roof: THATCH,
  pitch: 0.9,
  shutters: RED_BOARDS,
});

export const MOOT_HALL = house({
  storeys: [
    {
      bays: ["gDg", "g.g.g", "ggg", "g.g.g"],
      outside: SANDSTONE,
      furniture: [
        ...[-3, -1.2, 0.6].flatMap((y) => [put(bench, [-2, y, 0]), put(bench, [2, y, 0])]),
        put(rug, [0, 3.4, 0]),
        put(brazier, [-2.4, 4.7, 0]),
        put(brazier, [2.4, 4.7, 0]),
      ],
    },
  ],
  step: DOORSTEP,
  gable: "front",
  roof: SLATES,
  pitch: 1.35,
  shutters: BLUE_BOARDS,
});
