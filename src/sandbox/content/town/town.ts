import { HEIGHTS, TOWN_LANDBLOCK } from "../land/vale.ts";
import { lampPost } from "../props/fire.ts";
import { barrel, bench, crate } from "../props/furniture.ts";
import { bush, flowerPatch } from "../props/plants.ts";
import { type Placed, type Prop, put } from "../props/prop.ts";
import * as street from "../props/street.ts";
import { birch, copperBeech, oak } from "../props/trees.ts";
import { type Building, type Plot, plot, type Site } from "../site.ts";
import * as houses from "./houses.ts";

function build(building: Building, x: number, y: number, heading: number): Plot {
  return plot(building, [x, y, HEIGHTS.town], heading);
}

function stand(prop: Prop, ...places: [x: number, y: number, heading?: number][]): Placed[] {
  return places.map(([x, y, heading]) => put(prop, [x, y, HEIGHTS.town], heading));
}

export const INN_PLOT = build(houses.INN, 82, 106, 0);
export const COTTAGE_PLOT = build(houses.COTTAGE, 63.5, 76, 270);
export const SHOP_PLOT = build(houses.MERCHANTS_HOUSE, 105, 87, 90);

/** The square is the cell from (72, 72) to (96, 96), with 5 m more of paving all round. */
export const TOWN: Site = {
  landblock: TOWN_LANDBLOCK,
  plots: [
    INN_PLOT,
    COTTAGE_PLOT,
    SHOP_PLOT,
    build(houses.WEAVERS_HOUSE, 86, 63, 180),
    build(houses.MOOT_HALL, 64, 108.5, 335),
    build(houses.WEAVERS_HOUSE, 105.5, 104, 90),
    build(houses.STOREHOUSE, 104, 62.5, 180),
    build(houses.MERCHANTS_HOUSE, 62.5, 62, 270),
    build(houses.COTTAGE, 82.5, 36, 98),
    build(houses.COTTAGE, 86, 132, 262),
    build(houses.MERCHANTS_HOUSE, 130, 82, 0),
    build(houses.WEAVERS_HOUSE, 38, 86, 175),
  ],
  props: [
    ...stand(street.portalArch, [84, 86]),
    ...stand(street.fountainBasin, [93, 91]),
    ...stand(street.fountainWater, [93, 91]),
    ...stand(street.fruitStall, [96.5, 80, 280]),
    ...stand(street.greensStall, [72.5, 89, 110]),
    ...stand(street.flagpole, [80, 87, 180], [88, 87, 180]),
    ...stand(
      lampPost,
      [76.5, 99.5, 180],
      [90, 99.5, 180],
      [100, 78, 270],
      [68, 84, 90],
      [78, 68, 0],
    ),
    ...stand(lampPost, [66.5, 40, 90], [150, 77.5, 180], [188, 66.5, 0], [101.5, 140, 270]),
    ...stand(bench, [85.8, 100.5], [97, 95, 45]),
    ...stand(barrel, [88.8, 102], [89.5, 102.8], [98.2, 77.6], [107, 67]),
    ...stand(crate, [98.6, 82.4, 20], [70.4, 91, 40], [108.2, 67.2, 5]),
    ...stand(
      oak,
      [71.5, 118, 40],
      [116, 96, 200],
      [52, 72, 10],
      [96, 50, 90],
      [150, 100, 0],
      [30, 118, 0],
    ),
    ...stand(copperBeech, [62, 86.5, 0], [118, 58, 70], [108, 124, 0]),
    ...stand(birch, [91.5, 112, 0], [54, 106, 100], [56, 46, 0], [140, 60, 30], [143, 63, 200]),
    ...stand(bush, [74.5, 102.5], [102.5, 95], [66, 81.5], [79.5, 65.5], [92.5, 65.5], [123, 79]),
    ...stand(flowerPatch, [70.5, 102.5], [102.5, 80], [65, 89], [95, 65], [65.5, 70]),
    ...stand(street.fence, [124, 65], [130, 65], [136, 65], [121, 62, 90], [121, 56, 90]),
    ...stand(street.haystack, [128, 56], [133, 52]),
  ],
};
