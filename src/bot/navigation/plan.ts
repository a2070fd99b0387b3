import { copyPosition, type Position } from "../../geometry/position.ts";
import type { Seconds } from "../../geometry/scalar.ts";
import type { Vec3 } from "../../geometry/vector.ts";
import { Atlas, Chart } from "./atlas.ts";
import type { Barriers } from "./barriers.ts";
import { findPath, unreachable } from "./find-path.ts";
import { flatDistance, pointOf } from "./flat.ts";
import type { Helm } from "./helm.ts";
import { depthBehindBarrier, fenceRound, groundsClosedTo, keptOut } from "./houses.ts";
import { Rehearsal } from "./rehearsal.ts";
import { surroundingsOf } from "./surroundings.ts";

/** What all the bots in a process may spend on planning in one tick, if each does a little. */
const TIME_SLICE: Seconds = 0.01;
/** A place this near is first tried in a straight line, which needs no mesh. */
const SHORT_WALK = 30;
const FARTHEST = 5000;
/** How far the nearest room to stand may be from the place that was asked for. */
const NEAR_ENOUGH = 1.5;

/** The corners of a way from where the character stands. The last is where it would stand there. */
export async function plan(
  helm: Helm,
  place: Position,
  within: number,
  barriers: Barriers,
): Promise<Vec3[]> {
  const { library } = helm.game.assets;
  const { body } = helm.mover;
  const from = copyPosition(body.position);
  const [start, end] = await Promise.all(
    [from, place].map(({ cell }) => surroundingsOf(library, cell)),
  );
  if (!start || !end) throw unreachable("There is no such place.");
  // Past a portal with no way back lies another realm, which can be walked to all the same.
  if (start.realm !== end.realm && !start.cells.some(({ id }) => id === place.cell)) {
    throw unreachable("That place cannot be reached without a portal.");
  }
  const length = flatDistance(pointOf(from), pointOf(place));
  if (length > FARTHEST) throw unreachable(`That place is over ${FARTHEST / 1000} km away.`);

  const depth = depthBehindBarrier(body, place, end);
  if (depth !== undefined && depth >= within) throw keptOut();
  const landblocks = [...start.landblocks, ...end.landblocks];
  barriers.fences = groundsClosedTo(body, landblocks).flatMap(fenceRound);

  const rehearsal = new Rehearsal(body, landblocks, barriers.blockers);
  const to = rehearsal.standAt(place);
  if (!to || flatDistance(pointOf(to), pointOf(place)) > Math.max(within, NEAR_ENOUGH)) {
    throw unreachable("There is no room to stand there.");
  }
  const mayBeStraight = length < SHORT_WALK && !barriers.snagsOn(pointOf(from), pointOf(to));
  if (mayBeStraight && rehearsal.walk(from, pointOf(to))) return [pointOf(to)];

  const atlas = Atlas.of(library);
  const pause = pacing(helm, atlas);
  const chart = new Chart(async (column, row) => {
    await pause();
    return atlas.tile(start.realm, column, row, barriers);
  });
  atlas.planners++;
  try {
    return await findPath(chart, { from, to, within, barriers, rehearsal });
  } finally {
    atlas.planners--;
  }
}

function pacing(helm: Helm, atlas: Atlas): () => Promise<void> {
  const { clock } = helm.game;
  let began = clock();
  return async () => {
    if (clock() - began < TIME_SLICE / atlas.planners) return;
    await helm.halt();
    began = clock();
  };
}
