import { landblockAt } from "../../../geometry/cell-id.ts";
import { countryOf } from "./island.ts";

/** ACE puts a lost character at (84, 7.1, 94) in this landblock, so that is level ground. */
export const TOWN_LANDBLOCK = landblockAt(0xa9, 0xb4);

export const HEIGHTS = {
  town: 94,
  river: 92,
  camp: 108,
  crag: 126,
  stoneCircle: 128,
  windmill: 112,
  beach: 2,
  estate: 114,
};

export const VALE = countryOf({
  home: TOWN_LANDBLOCK,
  centre: [150, 700],
  radius: 2120,
  river: [
    { x: 300, y: -1100, height: -60 },
    { x: 330, y: -720, height: 0 },
    { x: 170, y: -480, height: 36 },
    { x: 290, y: -250, height: 78 },
    { x: 240, y: -96, height: HEIGHTS.river },
    { x: 240, y: 240, height: HEIGHTS.river },
    { x: 330, y: 430, height: 100 },
    { x: 190, y: 680, height: 124 },
    { x: 230, y: 900, height: 176 },
  ],
  foothills: 300,
  terraces: [
    { from: [0, -48], to: [192, 192], height: HEIGHTS.town },
    { from: [288, 24], to: [432, 168], height: HEIGHTS.town },
    { from: [360, 192], to: [408, 240], height: HEIGHTS.crag, skirt: 24 },
    { from: [-312, 264], to: [-264, 312], height: HEIGHTS.stoneCircle },
    { from: [24, 312], to: [48, 336], height: HEIGHTS.windmill },
    { from: [408, -720], to: [456, -696], height: HEIGHTS.beach, skirt: 50 },
    { from: [-96, 96], to: [-72, 144], height: HEIGHTS.camp, skirt: 70 },
    { from: [-336, -336], to: [-216, -264], height: HEIGHTS.estate, skirt: 70 },
  ],
  patches: [
    { from: [144, 24], to: [168, 48], ground: "stubble", scene: "bare" },
    { from: [24, 24], to: [24, 48], ground: "furrows", scene: "bare" },
    { from: [120, -48], to: [168, -24], ground: "furrows", scene: "bare" },
    { from: [-24, -48], to: [24, -24], ground: "stubble", scene: "bare" },
    { from: [120, 240], to: [168, 264], ground: "stubble", scene: "bare" },
    // The view from the windmill to the town is kept open.
    { from: [24, 216], to: [120, 288], ground: "meadow", scene: "green" },
    { from: [312, 96], to: [360, 96], ground: "earth", scene: "bare" },
    { from: [360, 192], to: [408, 240], ground: "rock", scene: "bare" },
    { from: [408, -720], to: [456, -696], ground: "sand", scene: "surf" },
    { from: [-96, 120], to: [-72, 120], ground: "dryGrass", scene: "green" },
    { from: [-336, -336], to: [-216, -264], ground: "meadow", scene: "bare" },
  ],
  pools: [{ from: [216, -24], to: [264, 24] }],
  roads: [
    // Four roads leave the corners of the square, which is paved because all four are on a road.
    [
      [72, 72],
      [72, -96],
      [0, -168],
      [0, -432],
      [72, -504],
      [72, -600],
      [192, -720],
    ],
    [
      [96, 72],
      [216, 72],
    ],
    [
      [96, 96],
      [96, 264],
      [48, 312],
    ],
    [
      [72, 96],
      [-96, 96],
      [-264, 264],
    ],
    // Beyond the bridge, and down to the harbour.
    [
      [264, 72],
      [312, 72],
      [312, -24],
      [432, -144],
      [432, -696],
    ],
  ],
});
