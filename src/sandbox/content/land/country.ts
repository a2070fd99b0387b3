import type { LandblockId } from "../../../geometry/cell-id.ts";
import type { Xy } from "../shapes/hull.ts";
import type { GroundName } from "./grounds.ts";
import type { SceneName } from "./scenes.ts";

export interface Cover {
  readonly ground: GroundName;
  readonly scene: SceneName;
}

/** A body of land in the open sea. Points are in metres from the south-west corner of `home`. */
export interface Country {
  readonly home: LandblockId;
  /** Whether any of it may be in the landblock that has this south-west corner. */
  reaches(corner: Xy): boolean;
  /** Below sea level, this is the sea bed. */
  heightAt(point: Xy): number;
  /** The slope is rise over run. */
  coverAt(point: Xy, height: number, slope: number): Cover;
  isOnRoad(point: Xy): boolean;
}
