import { formatLocation } from "../../../src/geometry/locations.ts";
import { distanceBetween, placeOf } from "../../../src/geometry/position.ts";

/** Beside whatever may be standing on the point. */
const ARRIVED = 2;

/** Teleports a player to the start of each pair, and has it walk. Describes each walk that failed. */
export async function failuresIn(player, pairs): Promise<string[]> {
  const failures: string[] = [];
  for (const { from, to } of pairs) {
    await player.goTo(from);
    const failure = await player.walkTo(placeOf(to)).catch((error) => error.message);
    const { position } = player.game.player;
    if (!failure && distanceBetween(position, to) < ARRIVED) continue;
    const [start, end, stop] = [from, to, position].map(
      (each) => formatLocation(each).split("]")[0],
    );
    failures.push(`${start}] to ${end}] ended at ${stop}]: ${failure ?? "short"}`);
  }
  return failures;
}
