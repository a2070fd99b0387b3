import { hex } from "../common/hex.ts";
import { isIndoors } from "../geometry/cell-id.ts";
import { formatMapCoordinates } from "../geometry/locations.ts";
import { type Place, positionAt } from "../geometry/position.ts";

/** A dungeon's coordinates say nothing of where its way in is. */
export function describePlace(place: Place): string {
  const position = positionAt(place);
  return isIndoors(position.cell)
    ? `indoors at ${hex(place.cell)}`
    : formatMapCoordinates(position);
}
