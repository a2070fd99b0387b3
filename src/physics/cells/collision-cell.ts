import type { LandCell } from "./land-cell.ts";
import type { Room } from "./room.ts";

/** A cell as collision sees it. It never changes, and every space that loads it shares it. */
export type CollisionCell = LandCell | Room;
