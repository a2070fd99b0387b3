import { HEIGHTS, TOWN_LANDBLOCK } from "../land/vale.ts";
import * as farm from "../props/farm.ts";
import { barrel, bench, crate, sacks } from "../props/furniture.ts";
import { doorLamp, lampPost } from "../props/lamps.ts";
import { bellTower } from "../props/landmarks.ts";
import { bush, flowerPatch, grassPatch, lupins, poppies } from "../props/plants.ts";
import type { Placed } from "../props/prop.ts";
import { leafShadow, smallLeafShadow } from "../props/shadows.ts";
import * as street from "../props/street.ts";
import { appleTree, birch, copperBeech, oak, poplar } from "../props/trees.ts";
import { type Building, fittingsOf, type Plot, plot, type Site } from "../site.ts";
import * as houses from "./houses.ts";
import { enclose, grid, plant, stand } from "./layout.ts";
import { oneToACell } from "./neighbours.ts";

function build(building: Building, x: number, y: number, heading: number): Plot {
  return plot(building, [x, y, HEIGHTS.town], heading);
}

export const INN_PLOT = build(houses.INN, 82, 106, 0);
export const COTTAGE_PLOT = build(houses.COTTAGE, 63.5, 76, 270);
export const SHOP_PLOT = build(houses.MERCHANTS_HOUSE, 105, 87, 90);

const PLOTS = oneToACell([
  INN_PLOT,
  COTTAGE_PLOT,
  SHOP_PLOT,
  build(houses.NARROW_HOUSE, 115.4, 81.6, 0),
  build(houses.WEAVERS_HOUSE, 86, 63, 180),
  build(houses.MOOT_HALL, 62, 108.5, 335),
  build(houses.TALL_HOUSE, 105.4, 100.6, 90),
  build(houses.WEAVERS_HOUSE, 105.5, 112, 90),
  build(houses.STOREHOUSE, 102, 62.5, 180),
  build(houses.SMITHY, 114.6, 62, 180),
  build(houses.TALL_HOUSE, 62.5, 63, 270),
  build(houses.NARROW_HOUSE, 62.5, 53, 270),
  build(houses.NARROW_HOUSE, 81.8, 43, 92),
  build(houses.COTTAGE, 61.5, 33, 262),
  build(houses.TALL_HOUSE, 86, 125, 268),
  build(houses.COTTAGE, 107, 130, 98),
  build(houses.WEAVERS_HOUSE, 128, 82, 0),
  build(houses.COTTAGE, 40, 85.5, 175),
  build(houses.NARROW_HOUSE, 42, 106, 0),
]);

/** The cell from (72, 72) to (96, 96), with 5 m more of paving all round. */
const SQUARE: Placed[] = [
  ...stand(street.portalArch, [84, 86]),
  ...stand(street.mosaic, [84, 86]),
  ...stand(street.fountainBasin, [93, 91]),
  ...stand(street.fountainWater, [93, 91]),
  ...stand(street.fruitStall, [96.5, 80, 280]),
  ...stand(street.greensStall, [72.5, 89, 110]),
  ...stand(street.breadStall, [70.4, 83.5, 95]),
  ...stand(street.flagpole, [80, 87, 180], [88, 87, 180]),
  ...stand(doorLamp, [80, 86.92, 180], [88, 86.92, 180]),
  ...stand(street.bunting([80, 87, 5.9], [76.2, 100.7, 6.2]), [0, 0]),
  ...stand(street.bunting([88, 87, 5.9], [101, 91.6, 6.2]), [0, 0]),
  ...stand(street.bunting([88, 100.7, 6.2], [101.3, 97.2, 7]), [0, 0]),
  ...stand(street.bunting([80, 87, 5.9], [68, 87, 3.3]), [0, 0]),
  ...stand(lampPost, [74.6, 99.5, 180], [90, 99.5, 180], [100, 78, 270], [68, 87, 90], [78, 68, 0]),
  ...stand(
    street.flowerTub,
    [80.4, 100.5],
    [83.8, 100.5],
    [100.6, 84],
    [100.6, 90.4],
    [83, 67.4],
    [67.8, 80.4],
  ),
  ...stand(bench, [85.8, 100.5], [97, 95, 45], [65, 87, 90]),
  ...stand(barrel, [88.8, 102], [89.5, 102.8], [98.2, 77.6], [107.6, 66], [68.6, 82]),
  ...stand(crate, [98.6, 82.4, 20], [70.4, 91, 40], [108.8, 66.2, 5]),
  ...stand(sacks, [98.6, 79.6, 80], [70.6, 87.6, 200], [99.4, 66.6]),
  ...plant(copperBeech, leafShadow, [62, 86.5]),
];

const LANES: Placed[] = [
  ...stand(bellTower, [71.2, 115]),
  ...stand(street.well, [84, 53]),
  ...stand(farm.cart, [94.4, 63.5, 20], [120, 63, 300]),
  ...stand(farm.anvil, [118.6, 67]),
  ...stand(farm.woodpile, [89, 108, 90], [56.4, 32.3, 262], [134, 82, 90]),
  ...stand(farm.washingLine, [113, 94, 20], [54, 58, 80]),
  ...stand(
    lampPost,
    [66.5, 42, 90],
    [150, 77.5, 180],
    [188, 66.5, 0],
    [101.5, 140, 270],
    [50, 90.5, 0],
    [122, 77.5, 180],
  ),
  ...plant(
    oak,
    leafShadow,
    [119, 99],
    [50, 70],
    [96, 50],
    [150, 100],
    [28, 120],
    [78, 140],
    [56, 126],
  ),
  ...plant(copperBeech, leafShadow, [126, 56], [118, 122]),
  ...plant(birch, smallLeafShadow, [90, 115], [51, 104], [54, 44], [140, 86], [143, 82], [93, 57]),
  ...plant(
    poplar,
    smallLeafShadow,
    ...grid([156, 80], [4, 1], 10),
    ...grid([89, 146], [1, 4], 11),
    ...grid([6, 103], [3, 1], 10),
  ),
  ...stand(
    bush,
    [74.5, 103],
    [102.5, 94.5],
    [66, 81.5],
    [79.5, 65.5],
    [92.5, 65.5],
    [121.5, 80],
    [69, 103.5],
  ),
  ...stand(flowerPatch, [71.5, 103], [103, 79.5], [64, 90], [95, 58], [65, 70]),
  ...stand(lupins, [72.5, 105], [79, 62], [108, 79], [65.5, 40], [102.8, 123], [46, 89]),
  ...stand(grassPatch, ...grid([112, 90], [3, 1], 4), ...grid([79, 50], [1, 3], 4)),
  ...enclose(farm.stoneWall, [136, 78], [184, 78]),
  ...enclose(farm.stoneWall, [78.4, 36], [78.4, 18]),
  ...enclose(farm.hedge, [33, 89.5], [3, 89.5]),
  ...enclose(farm.hedge, [102.6, 144], [102.6, 180]),
];

const FARMS: Placed[] = [
  ...enclose(farm.fence, [132, 29], [132, 65], [180, 65], [180, 29]),
  ...stand(farm.wheat, ...grid([141, 35], [6, 4])),
  ...stand(farm.scarecrow, [150, 56, 200], [24, 38, 90]),
  ...stand(poppies, [136, 62], [152, 62], [171, 61], [135, 47]),
  ...stand(farm.haystack, [125, 44], [120, 38]),
  ...stand(farm.vegetables, ...grid([21, 24], [2, 5])),
  ...enclose(farm.fence, [38, 18], [38, 54], [14, 54]),
  ...plant(appleTree, smallLeafShadow, ...grid([124, 112], [3, 3], 8), [53, 80], [90, 46]),
];

export const TOWN: Site = {
  landblock: TOWN_LANDBLOCK,
  plots: PLOTS,
  props: [...SQUARE, ...LANES, ...FARMS, ...fittingsOf(PLOTS)],
};
