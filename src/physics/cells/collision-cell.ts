import type { IndoorCell } from "./indoor-cell.ts";
import type { LandCell } from "./land-cell.ts";

/** A cell as collision sees it. It never changes, and every space that loads it shares it. */
export type CollisionCell = LandCell | IndoorCell;
