// Where the next teleport is likely to lead, so that a host can load the place beforehand.
import { offsetBetween, type Place, type Position, placeOf } from "../../../geometry/position.ts";
import { rotate } from "../../../geometry/quaternion.ts";
import { dot, length, vec3 } from "../../../geometry/vector.ts";
import { ObjectFlag } from "../../../protocol/messages/constants/objects.ts";
import { PositionId } from "../../../protocol/messages/constants/properties.ts";
import { keyOf } from "../../../wayfinding/places.ts";
import type { GameObject } from "../../objects/game-object.ts";
import type { Context } from "./feature.ts";
import { recallKey } from "./keys.ts";
import { rememberedSpot } from "./known.ts";
import { placeMetIn, recallUnderWay } from "./learning.ts";

/** In metres. One who runs at a portal is there in about a second. */
const APPROACH = 12;
const FORWARD = vec3(0, 1, 0);

function exitOfRecall(game: Context, means: number | string): Place | undefined {
  if (means === "house") return game.housing.own?.position;
  if (means === "hometown") return game.allegiance.current?.hometown;
  const remembered = rememberedSpot(game, recallKey(game, means))?.place;
  const told = game.character.properties.positions.get(PositionId.lifestone);
  return remembered ?? (means === "lifestone" && told ? placeOf(told) : undefined);
}

function isPortal({ weenie }: GameObject): boolean {
  return (weenie.flags & ObjectFlag.portal) !== 0;
}

/** The one being used, or else the nearest in front. */
function portalAhead({ objects, usage }: Context, here: Position): GameObject | undefined {
  const used = objects.get(usage.usingId ?? 0);
  if (used && isPortal(used)) return used;
  let nearest: GameObject | undefined;
  let least = APPROACH;
  for (const object of objects.all) {
    if (!isPortal(object) || !object.serverPosition) continue;
    const offset = offsetBetween(here, object.serverPosition);
    if (length(offset) >= least || dot(offset, rotate(here.orientation, FORWARD)) < 0) continue;
    nearest = object;
    least = length(offset);
  }
  return nearest;
}

/** Of the recall or death that is under way, or of a portal close ahead that has been taken before. */
export function likelyDestination(game: Context): Place | undefined {
  void game.places?.memory.load();
  const means = recallUnderWay(game);
  if (means !== undefined) return exitOfRecall(game, means);
  const object = game.player && portalAhead(game, game.player.position);
  const portal = object && placeMetIn(object);
  const met = portal && game.places?.memory.all.get(keyOf(portal));
  return met?.kind === "portal" ? met.exit : undefined;
}
