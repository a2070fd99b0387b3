import { type LandblockId, landblockOf } from "../../../geometry/cell-id.ts";
import type { Position } from "../../../geometry/position.ts";
import { doors, portals, spots } from "../places.ts";
import { door, lifestone, portal, signpost } from "./fixtures.ts";
import { greeter, warden } from "./people.ts";
import type { Instance } from "./weenie.ts";

const FIRST_STATIC_ID = 0x70000000;
const IDS_PER_LANDBLOCK = 0x1000;
const FIRST_PORTAL_CLASS = 100_300;

/** Where the marketplace recall leads. */
export const MARKETPLACE: Position = spots.town;

export type Placement = Omit<Instance, "id">;

/** ACE expects the id of a fixed object to hold its landblock, and then a serial number. */
export function withIds(placements: readonly Placement[]): Instance[] {
  const counts = new Map<LandblockId, number>();
  return placements.map(({ weenie, position }) => {
    const landblock = landblockOf(position.cell);
    const serial = counts.get(landblock) ?? 0;
    counts.set(landblock, serial + 1);
    return { id: FIRST_STATIC_ID + landblock * IDS_PER_LANDBLOCK + serial, weenie, position };
  });
}

/** A destination belongs to a class and not to an instance, so each portal is a class of its own. */
const portalPlacements = portals.map(({ name, position, destination }, index) => ({
  weenie: portal({
    classId: FIRST_PORTAL_CLASS + index,
    className: `sandbox-portal-${index}`,
    name,
    destination,
  }),
  position,
}));

/** Everything that a server stands in the world. */
export const instances: readonly Instance[] = withIds([
  { weenie: lifestone, position: spots.lifestone },
  { weenie: signpost, position: spots.sign },
  { weenie: greeter, position: spots.greeter },
  { weenie: warden, position: spots.merchant },
  ...portalPlacements,
  ...doors.map((position) => ({ weenie: door, position })),
]);
