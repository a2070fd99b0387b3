import { messageOf } from "../common/errors.ts";
import { hex } from "../common/hex.ts";
import type { Seconds } from "../geometry/scalar.ts";
import type { Space } from "../physics/space.ts";
import type { Library } from "../world/library.ts";
import { Streamer, type ViewRange } from "../world/streaming/streamer.ts";

/** What one frame may spend on taking in finished loads. */
export const STREAMING_BUDGET: Seconds = 0.0004;
/** The same, while the tunnel is all that there is to see. */
export const TUNNEL_BUDGET: Seconds = 0.008;

/** A streamer whose landblocks collide in `space` for as long as they are loaded. */
export function streamInto(
  space: Space,
  library: Pick<Library, "landblock" | "terrain">,
  range: ViewRange,
  warn: (problem: unknown) => void,
): Streamer {
  const reported = new Set<string>();
  return new Streamer(library, range, {
    added(landblock) {
      for (const fault of landblock.faults) {
        if (!reported.has(fault)) warn(fault);
        reported.add(fault);
      }
      space.addLandblock(landblock);
    },
    removed: ({ id }) => space.removeLandblock(id),
    failed: (id, error) => warn(`Landblock ${hex(id, 4)} did not load: ${messageOf(error)}`),
  });
}
