import { ANVIL_SIGN, SCALES_SIGN, TANKARD_SIGN } from "../art/emblems.ts";
import { CLAY_TILES, SHINGLES, SLATES, THATCH } from "../art/roofing.ts";
import {
  FIELDSTONE,
  OCHRE_WASH,
  ROSE_WASH,
  SAGE_WASH,
  SANDSTONE,
  WHITEWASH,
} from "../art/stone.ts";
import { BLUE_BOARDS, GREEN_BOARDS, RED_BOARDS } from "../art/wood.ts";
import { anvil, woodpile } from "../props/farm.ts";
import { brazier } from "../props/fire.ts";
import {
  barrel,
  bed,
  bench,
  bookcase,
  chest,
  counter,
  crate,
  diningTable,
  dresser,
  kegs,
  loom,
  painting,
  rug,
  sacks,
  shelf,
  stool,
  wardrobe,
} from "../props/furniture.ts";
import { chandelier, hangingLamp } from "../props/lamps.ts";
import { put } from "../props/prop.ts";
import { house } from "./house.ts";
import { BAY } from "./house-plan.ts";

export const DOORSTEP = 0.15;

const LAMP = put(hangingLamp, [0, 0, 0]);

const STORES = [
  LAMP,
  ...[-3.6, -2.6, -1.6].map((x) => put(barrel, [x, -2.6, 0])),
  put(crate, [3.6, -2.5, 0], 10),
  put(crate, [2.5, -2.6, 0], -15),
  put(crate, [3.1, -2.55, 0.92], 30),
  put(sacks, [0.2, -2.8, 0]),
];

export const INN = house({
  storeys: [
    {
      bays: ["fwDwf", "wH..", "i...i", "..iw"],
      outside: FIELDSTONE,
      furniture: [
        put(diningTable, [-3.6, -3, 0]),
        put(diningTable, [3.2, -3, 0]),
        put(counter, [-2.2, 1.2, 0]),
        ...[-3.3, -2.3, -1.3].map((x) => put(stool, [x, 0.45, 0], 70 * x)),
        put(kegs, [-5.7, -1.1, 0], 90),
        put(shelf, [-5.7, -1.1, 0.3], 90),
        put(dresser, [-5.7, 1.2, 0], 90),
        put(painting, [5.7, 1.2, 0], 270),
        put(rug, [3, -0.6, 0], 90),
        put(chandelier, [1.2, -0.8, 0]),
        put(hangingLamp, [-3.6, -0.4, 0]),
      ],
    },
    {
      bays: ["wfwfw", "w.w.", "w.w.w", ".w.w"],
      outside: WHITEWASH,
      timbered: "crosses",
      furniture: [
        ...[-3.6, -1.2, 1.2, 3.6].map((x) => put(bed, [x, -4.9, 0])),
        ...[-2.4, 2.4].map((x) => put(stool, [x, -4.4, 0])),
        put(chest, [-5.7, -1.2, 0], 90),
        put(painting, [-5.7, -1.2, 0], 90),
        put(wardrobe, [5.7, -1.2, 0], 270),
        put(rug, [0, 0, 0]),
        ...[-2.4, 2.4].map((x) => put(hangingLamp, [x, -0.25, 0])),
      ],
    },
  ],
  cellar: [...STORES, put(kegs, [-5.7, -0.6, 0], 90), put(kegs, [5.7, -0.6, 0], 270)],
  step: DOORSTEP,
  gable: "sides",
  roof: CLAY_TILES,
  pitch: 0.95,
  shutters: GREEN_BOARDS,
  jettied: true,
  dormers: 3,
  sign: TANKARD_SIGN,
});

/** From its middle to the outside of its front wall. */
export const COTTAGE_REACH = 1.5 * BAY;

/** Its doorway has no door, and its floor is level with the ground, as many of retail's are. */
export const COTTAGE = house({
  storeys: [
    {
      bays: ["fOf", ".Hi", ".w.", "iw."],
      outside: WHITEWASH,
      timbered: "chevrons",
      furniture: [
        LAMP,
        put(bed, [-2.5, 3.3, 0], 180),
        put(painting, [-2.3, 3.3, 0], 180),
        put(diningTable, [2, 2.1, 0]),
        put(shelf, [2.3, 3.3, 0], 180),
        put(rug, [0.4, -0.5, 0]),
        put(dresser, [-3.3, -2.2, 0], 90),
        put(sacks, [2.3, -2.7, 0]),
        put(stool, [2, -0.7, 0]),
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
      bays: ["wDww", "...", "i...", ".Hw"],
      outside: SANDSTONE,
      furniture: [
        LAMP,
        put(counter, [2, -0.9, 0]),
        put(dresser, [4.5, 0.5, 0], 270),
        put(shelf, [4.5, -2.2, 0], 270),
        put(crate, [3.8, -2.6, 0]),
        put(sacks, [-3.9, -2.8, 0]),
        put(rug, [-1.6, -0.8, 0]),
      ],
    },
    {
      bays: ["fwwf", "ww.", "w..w", "..w"],
      outside: OCHRE_WASH,
      timbered: "chevrons",
      furniture: [
        LAMP,
        put(bed, [4.5, -2.4, 0], 270),
        put(bookcase, [-4.5, -0.2, 0], 90),
        put(rug, [0, -1, 0]),
      ],
    },
  ],
  step: DOORSTEP,
  gable: "front",
  roof: SLATES,
  pitch: 1,
  shutters: RED_BOARDS,
  jettied: true,
  sign: SCALES_SIGN,
});

export const WEAVERS_HOUSE = house({
  storeys: [
    {
      bays: ["fiDf", "wH.", "....", "..w"],
      outside: ROSE_WASH,
      timbered: "studs",
      furniture: [
        LAMP,
        put(diningTable, [-2.6, -2, 0]),
        put(loom, [-4.5, 0.4, 0], 90),
        put(rug, [1.6, -0.6, 0]),
      ],
    },
    {
      bays: ["w.ww", "w..", ".ww.", ".ww"],
      outside: ROSE_WASH,
      timbered: "chevrons",
      furniture: [
        LAMP,
        put(bed, [-1.2, -3.3, 0]),
        put(wardrobe, [4.5, 0, 0], 270),
        put(rug, [1.4, -0.8, 0]),
      ],
    },
  ],
  step: DOORSTEP,
  gable: "sides",
  roof: CLAY_TILES,
  pitch: 1.05,
  shutters: GREEN_BOARDS,
  dormers: 2,
});

const PARLOUR = [
  LAMP,
  put(dresser, [3.3, 0.2, 0], 270),
  put(rug, [0, -0.8, 0]),
  put(stool, [-1.8, -1.4, 0]),
];
const BEDROOM = [
  LAMP,
  put(bed, [-3.3, -2.4, 0], 90),
  put(chest, [3.3, 0, 0], 270),
  put(painting, [3.3, 0, 0], 270),
];

/** Narrow, and three storeys high. */
export const TALL_HOUSE = house({
  storeys: [
    { bays: ["fDw", "i..", "...", ".H."], outside: FIELDSTONE, furniture: PARLOUR },
    {
      bays: ["wfw", "w..", "...", "..."],
      outside: WHITEWASH,
      timbered: "studs",
      furniture: [LAMP, put(diningTable, [0, -2.2, 0]), put(bookcase, [-3.3, 0, 0], 90)],
    },
    {
      bays: ["f.f", "...", ".w.", "..w"],
      outside: WHITEWASH,
      timbered: "crosses",
      furniture: BEDROOM,
    },
  ],
  step: DOORSTEP,
  gable: "front",
  roof: SHINGLES,
  pitch: 1.3,
  shutters: BLUE_BOARDS,
  jettied: true,
});

export const NARROW_HOUSE = house({
  storeys: [
    { bays: ["Dwf", "...", "...", ".Hi"], outside: SANDSTONE, furniture: PARLOUR },
    {
      bays: ["fwf", "w..", ".w.", "..w"],
      outside: SAGE_WASH,
      timbered: "crosses",
      furniture: BEDROOM,
    },
  ],
  step: DOORSTEP,
  gable: "front",
  roof: CLAY_TILES,
  pitch: 1.25,
  shutters: RED_BOARDS,
  jettied: true,
});

/** It has an open doorway and a cellar. */
export const STOREHOUSE = house({
  storeys: [
    {
      bays: ["wOiw", "w..", "....", "..w"],
      outside: FIELDSTONE,
      furniture: [
        LAMP,
        put(crate, [3.7, -2.5, 0], 5),
        put(barrel, [2.6, -2.7, 0]),
        put(sacks, [-3.9, -2.7, 0]),
        put(sacks, [1, -2.8, 0]),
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

export const SMITHY = house({
  storeys: [
    {
      bays: ["wDw", ".H.", ".w.", "i.."],
      outside: FIELDSTONE,
      furniture: [
        LAMP,
        put(anvil, [1.2, 0.8, 0]),
        put(barrel, [2.7, 2.6, 0]),
        put(woodpile, [-3.3, 1.6, 0], 90),
        put(shelf, [-3.3, -1.4, 0], 90),
      ],
    },
  ],
  step: DOORSTEP,
  gable: "front",
  roof: SHINGLES,
  pitch: 0.9,
  shutters: RED_BOARDS,
  sign: ANVIL_SIGN,
});

export const MOOT_HALL = house({
  storeys: [
    {
      bays: ["gDg", "gig.g", "ggg", "g.gig"],
      outside: SANDSTONE,
      furniture: [
        put(chandelier, [0, 0, 0]),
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
  dormers: 2,
});
