import { fractal } from "../paint/noise.ts";
import type { Cover } from "./country.ts";
import type { GroundName } from "./grounds.ts";

/** In metres. Each wanders by some tens of metres from place to place. */
const LINES = { firs: 160, trees: 255, grass: 310, snow: 360 };

export function grassAt(x: number, y: number): GroundName {
  const wetness = fractal(x / 70, y / 70, 8);
  if (wetness > 0.58) return "lushGrass";
  return wetness < 0.38 ? "dryGrass" : "meadow";
}

/** In tilted beds, which give a cliff its shape from afar, where its picture is only a colour. */
function rockAt(x: number, y: number, height: number): GroundName {
  const bed = fractal((x + y) / 500, (height + 0.15 * x) / 75, 10);
  if (bed > 0.6) return "paleRock";
  return bed < 0.45 ? "darkRock" : "rock";
}

function shore(slope: number): Cover {
  return { ground: slope > 0.3 ? "shingle" : "sand", scene: "shore" };
}

/** What grows where nobody has interfered. */
export function wildCover(x: number, y: number, height: number, slope: number): Cover {
  const altitude = height + 110 * (fractal(x / 130, y / 130, 4) - 0.5);
  if (altitude - 70 * slope > LINES.snow - 50 && slope < 1.5)
    return { ground: "snow", scene: "bare" };
  if (slope > 0.95) return { ground: rockAt(x, y, height), scene: "bare" };
  if (altitude > LINES.grass || slope > 0.8) return { ground: "scree", scene: "scree" };
  if (height < 5) return shore(slope);
  if (altitude > LINES.trees) return { ground: "heath", scene: "scree" };

  const woods = fractal(x / 300, y / 300, 5);
  if (altitude > LINES.firs) {
    return woods > 0.4
      ? { ground: "forestFloor", scene: "firs" }
      : { ground: "heath", scene: "meadow" };
  }
  if (woods > 0.54) {
    return {
      ground: "forestFloor",
      scene: fractal(x / 150, y / 150, 9) > 0.64 ? "beeches" : "forest",
    };
  }
  return woods > 0.47
    ? { ground: "lushGrass", scene: "copse" }
    : { ground: grassAt(x, y), scene: "meadow" };
}
