import { landblockOf, landblocksAround } from "../../geometry/cell-id.ts";
import { copyPosition, type Position } from "../../geometry/position.ts";
import type { Seconds } from "../../geometry/scalar.ts";
import type { Vec3 } from "../../geometry/vector.ts";
import type { Landblock } from "../../world/landblock.ts";
import { Atlas, type Realm, realmOf } from "./atlas.ts";
import { findPath, unreachable } from "./find-path.ts";
import { flatDistance, pointOf } from "./flat.ts";
import type { Helm } from "./helm.ts";
import { Rehearsal } from "./rehearsal.ts";
import type { Barrier } from "./search.ts";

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
  barriers: readonly Barrier[],
): Promise<Vec3[]> {
  const { library } = helm.game.assets;
  const { body } = helm.mover;
  const from = copyPosition(body.position);
  const [[start, aroundStart], [end, aroundEnd]] = await Promise.all(
    [from, place].map((each) => surroundingsOf(helm, each)),
  );
  if (start !== end) throw unreachable("That place cannot be reached without a portal.");
  const length = flatDistance(pointOf(from), pointOf(place));
  if (length > FARTHEST) throw unreachable(`That place is over ${FARTHEST / 1000} km away.`);

  const rehearsal = new Rehearsal(body, [...aroundStart, ...aroundEnd]);
  const to = rehearsal.standAt(place);
  if (!to || flatDistance(pointOf(to), pointOf(place)) > Math.max(within, NEAR_ENOUGH)) {
    throw unreachable("There is no room to stand there.");
  }
  const mayBeStraight = length < SHORT_WALK && barriers.length === 0;
  if (mayBeStraight && rehearsal.walk(from, pointOf(to))) return [pointOf(to)];

  const atlas = Atlas.of(library);
  const journey = { from, to, within, barriers, rehearsal, pause: pacing(helm, atlas) };
  return atlas.withChart(start, (chart) => findPath(chart, journey));
}

async function surroundingsOf({ game }: Helm, position: Position): Promise<[Realm, Landblock[]]> {
  const { library } = game.assets;
  const home = await library.landblock(landblockOf(position.cell));
  if (!home) throw unreachable("There is no such place.");
  const realm = realmOf(position, home);
  if (realm !== "outdoors") return [realm, [home]];
  const around = await Promise.all(landblocksAround(home.id, 1).map((id) => library.landblock(id)));
  return [realm, around.filter((landblock) => landblock !== undefined)];
}

function pacing(helm: Helm, atlas: Atlas): () => Promise<void> {
  const { clock } = helm.game;
  let began = clock();
  return async () => {
    if (clock() - began < TIME_SLICE / atlas.charts) return;
    await helm.halt();
    began = clock();
  };
}
