// Remembers what the character meets, and where its teleports lead. Only messages set it to work.

import { SpellKind } from "../../../dat/records/tables/spells.ts";
import { cellId } from "../../../geometry/cell-id.ts";
import { offsetBetween, type Place, type Position, placeOf } from "../../../geometry/position.ts";
import { rotate } from "../../../geometry/quaternion.ts";
import { clamp, type Seconds } from "../../../geometry/scalar.ts";
import { addScaled, dot, length, vec3 } from "../../../geometry/vector.ts";
import { ObjectFlag } from "../../../protocol/messages/constants/objects.ts";
import { WeenieErrorCode } from "../../../protocol/messages/wording/weenie-errors.ts";
import {
  MET_KINDS,
  type Met,
  type StoredSpot,
  spotFrom,
  storedSpotOf,
} from "../../../wayfinding/memories.ts";
import type { PlaceMemory } from "../../../wayfinding/place-memory.ts";
import { type KnownPlace, keyOf } from "../../../wayfinding/places.ts";
import { gapBetween, spotOf } from "../../../wayfinding/spots.ts";
import { isUnderground } from "../../../world/underground.ts";
import type { IncomingOf } from "../../incoming.ts";
import type { GameObject } from "../../objects/game-object.ts";
import { isInReach, kindOf } from "../../things.ts";
import { until } from "../../waiting.ts";
import { reviewDepth } from "./arrow.ts";
import type { Context } from "./feature.ts";
import { changeKey, corpseKey, recallKey, refusalKey } from "./keys.ts";

const WORTH_MEETING = ObjectFlag.portal | ObjectFlag.lifestone | ObjectFlag.vendor;
/** A summoned portal, which is gone in a minute. */
const GATEWAY_CLASS = 1955;
/** It leads wherever the last portal did that allows it, which no client is told. */
const PORTAL_RECALL = 2645;
/** Each tie, and the recall that then leads somewhere else. */
const TIES: ReadonlyMap<number, number> = new Map([
  [47, 48],
  [2646, 2647],
  [2644, 1635],
]);
/** ACE teleports 2 s after the spell, by when it may have said that the cast is done. */
const SPELLS_DELAY: Seconds = 5;
/** How near a portal is when it is touched, and how far a runner may go before the server says so. */
const TOUCH = { reach: 2.5, overrun: 15 };
/** An exit that differs by less is no news. */
const SAME_SPOT = 5;

/** Undefined for what is not worth remembering. Whether it is underground is left open. */
export function placeMetIn({ weenie, serverPosition }: GameObject): KnownPlace | undefined {
  const kind = MET_KINDS.find((each) => each === kindOf(weenie));
  if (!kind || !serverPosition || weenie.classId === GATEWAY_CLASS) return undefined;
  return { kind, name: weenie.name, at: spotOf(storedSpotOf(placeOf(serverPosition), false)) };
}

function withMemory(game: Context, work: (memory: PlaceMemory) => unknown): void {
  const memory = game.places?.memory;
  memory
    ?.load()
    .then(() => work(memory))
    // If a room cannot be read, whatever draws or walks it says so.
    .catch(() => undefined)
    .finally(() => memory.problem && game.warn(memory.problem));
}

async function locate({ assets }: Context, place: Place): Promise<StoredSpot> {
  return storedSpotOf(place, await isUnderground(assets.library, cellId(place.cell)));
}

function isNews(known: StoredSpot | undefined, now: StoredSpot): boolean {
  return !known || gapBetween(spotFrom(known), spotFrom(now)) > SAME_SPOT;
}

async function remember(
  game: Context,
  memory: PlaceMemory,
  place: KnownPlace,
  arrival?: Place,
): Promise<void> {
  const key = keyOf(place);
  if (memory.all.has(key) && !arrival) return;
  const at = await locate(game, place.at.place as Place);
  const exit = arrival && (await locate(game, arrival));
  const known = memory.all.get(key) as Met | undefined;
  if (known && !(exit && isNews(known.exit, exit))) return;
  memory.set(key, { kind: place.kind as Met["kind"], name: place.name, at, ...(exit && { exit }) });
  memory.set(changeKey(place), null);
}

function rememberSpot(game: Context, key: string, place: Place): void {
  withMemory(game, async (memory) => {
    const at = await locate(game, place);
    const known = memory.all.get(key);
    if (known?.kind !== "spot" || isNews(known.at, at))
      memory.set(key, { kind: "spot", at, date: game.date() });
  });
}

/** The server itself tells of the last death outdoors. */
function rememberCorpse(game: Context, place: Place): void {
  const key = corpseKey(game);
  withMemory(game, async (memory) => {
    const at = await locate(game, place);
    memory.set(key, at.underground ? { kind: "spot", at, date: game.date() } : null);
  });
}

export function meet(game: Context, object: GameObject): void {
  const place = object.weenie.flags & WORTH_MEETING && placeMetIn(object);
  if (place) withMemory(game, (memory) => remember(game, memory, place));
}

export function hearUseDone(game: Context, { code }: IncomingOf<"UseDone">): void {
  if (code !== WeenieErrorCode.none) return;
  const { spellId } = game.casting;
  const used = game.objects.get(game.usage.usingId ?? 0);
  if (used && game.player && kindOf(used.weenie) === "lifestone" && isInReach(game, used))
    rememberSpot(game, recallKey(game, "lifestone"), placeOf(game.player.position));
  if (spellId === undefined) return;
  game.journeys.inner.lastCast = { spellId, at: game.now };
  const tied = TIES.get(spellId);
  const key = tied && recallKey(game, tied);
  if (key) withMemory(game, (memory) => memory.set(key, null));
}

export function hearCode({ journeys, now }: Context, { code }: IncomingOf<"WeenieError">): void {
  if (code === WeenieErrorCode.teleported) journeys.inner.portalAt = now;
}

export function isRecallSpell({ assets }: Context, spellId: number): boolean {
  const kind = assets.tables.spells.get(spellId)?.kind;
  const teleports = kind === SpellKind.PortalRecall || kind === SpellKind.PortalSending;
  return teleports && spellId !== PORTAL_RECALL;
}

export function recallUnderWay(game: Context): number | string | undefined {
  if (game.facts.isDead()) return "lifestone";
  const { lastCast } = game.journeys.inner;
  const isFresh = lastCast && game.now - lastCast.at < SPELLS_DELAY;
  const spellId = game.casting.spellId ?? (isFresh ? lastCast.spellId : 0);
  return game.recalls.underWay ?? (isRecallSpell(game, spellId) ? spellId : undefined);
}

/** The one that it stands in, or else the one that it has just run through. */
function portalTouched(game: Context, here: Position): GameObject | undefined {
  const backward = rotate(here.orientation, vec3(0, -1, 0));
  const offsets = game.objects.all.flatMap((object) =>
    object.serverPosition && kindOf(object.weenie) === "portal"
      ? { object, offset: offsetBetween(here, object.serverPosition) }
      : [],
  );
  const within = (overrun: number): GameObject | undefined =>
    offsets
      .map(({ object, offset }) => {
        const behind = clamp(dot(offset, backward), 0, overrun);
        return { object, gap: length(addScaled(offset, backward, -behind)) };
      })
      .filter(({ gap }) => gap < TOUCH.reach)
      .sort((a, b) => a.gap - b.gap)[0]?.object;
  return within(0) ?? within(TOUCH.overrun);
}

/** Works out now what has caused a teleport, and notes where that leads when it has ended. */
export function hearTeleport(game: Context): void {
  const { player, journeys } = game;
  if (!player) return;
  const used = game.objects.get(game.usage.usingId ?? 0);
  const isUsingPortal = used !== undefined && kindOf(used.weenie) === "portal";
  const object = isUsingPortal ? used : portalTouched(game, player.position);
  const portal = object && placeMetIn(object);
  const means = recallUnderWay(game);
  // A second teleport that overtakes the first begins nowhere.
  const isFirst = journeys.inner.teleport === undefined;
  const teleport = { at: game.now };
  const self = player.object;
  const before = self.sequences.teleport;
  if (game.facts.isDead()) rememberCorpse(game, placeOf(player.position));
  journeys.inner.teleport = teleport;
  journeys.inner.lastCast = undefined;

  const isStale = (): boolean => game.player !== player || journeys.inner.teleport !== teleport;
  function learn(): void {
    if (isStale()) return;
    journeys.inner.teleport = undefined;
    reviewDepth(game).catch(game.warn);
    const { sequences, serverPosition } = self;
    if (!isFirst || !serverPosition || sequences.teleport === before) return;
    const arrival = placeOf(serverPosition);
    // That word is in another queue than the teleport, and may come just before it.
    const isByPortal = (journeys.inner.portalAt ?? -Infinity) > teleport.at - 1;
    journeys.inner.portalAt = undefined;
    if (portal && (isByPortal || (isUsingPortal && means === undefined))) {
      const refusal = refusalKey(game, portal);
      withMemory(game, (memory) => {
        memory.set(refusal, null);
        return remember(game, memory, portal, arrival);
      });
    } else if (means !== undefined && !isByPortal) {
      rememberSpot(game, recallKey(game, means), arrival);
    }
  }
  // The core takes this message after the features, so portal space has not begun yet.
  const hasEnded = (): boolean => game.now > teleport.at && game.travel.transit.kind === "arrived";
  until(game, () => isStale() || hasEnded()).then(learn, () => {});
}
