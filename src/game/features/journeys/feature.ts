import type { Place } from "../../../geometry/position.ts";
import type { KnownPlace } from "../../../wayfinding/places.ts";
import { type ContextOf, feature, withoutRevision } from "../../feature.ts";
import { command } from "../../slash/command.ts";
import { type Cancellable, GameError } from "../../waiting.ts";
import { allegiance } from "../allegiance/feature.ts";
import { casting } from "../casting/feature.ts";
import { character } from "../character/feature.ts";
import { combat } from "../combat/feature.ts";
import { enchantments } from "../enchantments/feature.ts";
import { housing } from "../housing/feature.ts";
import { inventory } from "../inventory/feature.ts";
import { recalls } from "../recalls/feature.ts";
import { selection } from "../selection/feature.ts";
import { spellbook } from "../spellbook/feature.ts";
import { usage } from "../usage/feature.ts";
import { bearing, reviewDepth } from "./arrow.ts";
import { likelyDestination } from "./foresight.ts";
import { find, here, known } from "./known.ts";
import { hearCode, hearTeleport, hearUseDone, meet } from "./learning.ts";
import { casterOf, noteTrouble, type PlanOptions, plan, troubleWith } from "./planning.ts";
import { Journeys } from "./state.ts";

const needs = [
  allegiance,
  casting,
  character,
  combat,
  enchantments,
  housing,
  inventory,
  recalls,
  selection,
  spellbook,
  usage,
];
export type Context = ContextOf<typeof needs, { journeys: Journeys }>;

/** Places, the arrow, and the way to them. The core's `guide` does the travelling. */
export const journeys = feature({
  name: "journeys",
  needs,
  state: () => new Journeys(),
  hears: {
    PlayerTeleport: withoutRevision(hearTeleport),
    WeenieError: withoutRevision(hearCode),
    UseDone: withoutRevision(hearUseDone),
  },
  watches: { added: withoutRevision(meet) },
  commands: {
    bearing,
    known,
    find,
    here,
    plan,
    point,
    showWay,
    go,
    stop,
    noteTrouble,
    troubleWith,
    casterOf,
    likelyDestination,
  },
  slash: [
    {
      ...command<Context>("goto <place>", "travel to a place or to coordinates", goTo),
      takesAnyText: true,
    },
    {
      ...command<Context>("arrow [place]", "point the arrow at a place, or put it away", pointTo),
      takesAnyText: true,
    },
  ],
});

/** Ends any journey. Without a place, it puts the arrow away. */
function point(game: Context, place: KnownPlace | undefined): void {
  stop(game);
  Object.assign(game.journeys, { target: place, legs: undefined });
  reviewDepth(game).catch(game.warn);
}

/** Plans a way for the player to follow by hand. */
async function showWay(game: Context, place: KnownPlace, options?: PlanOptions): Promise<void> {
  const { journeys } = game;
  if (journeys.target !== place || journeys.inner.stopper) point(game, place);
  const legs = await plan(game, place, options);
  if (journeys.target === place && !journeys.inner.stopper) journeys.legs = legs;
}

/** Says whether there was a journey to stop. */
function stop({ journeys }: Context): boolean {
  const { stopper } = journeys.inner;
  journeys.inner.stopper = undefined;
  journeys.status = "still";
  stopper?.abort(new GameError("The journey was stopped.", { reason: "interrupted" }));
  return stopper !== undefined;
}

/** Settles on arrival. A later journey ends an earlier one. */
async function go(
  game: Context,
  wanted: KnownPlace | Place | string,
  { signal }: Cancellable = {},
): Promise<KnownPlace> {
  const { journeys, guide } = game;
  game.requireWorld();
  if (!guide) throw new GameError("This character cannot be steered.");
  point(game, undefined);
  const stopper = new AbortController();
  const either = AbortSignal.any([stopper.signal, signal ?? []].flat());
  journeys.inner.stopper = stopper;
  journeys.status = "planning";
  let hasArrived = false;
  try {
    const place = typeof wanted === "object" && "at" in wanted ? wanted : await find(game, wanted);
    either.throwIfAborted();
    journeys.target = place;
    await reviewDepth(game);
    await guide(place, either);
    hasArrived = true;
    return place;
  } finally {
    // After a failure the arrow stays, for the player to go on by hand.
    if (journeys.inner.stopper === stopper) point(game, hasArrived ? undefined : journeys.target);
  }
}

function goTo(typed: string, game: Context): Promise<void> | string | undefined {
  if (typed.toLowerCase() === "stop") return stop(game) ? undefined : "You are on no journey.";
  return go(game, typed).then(({ name }) => game.tell(`You have reached ${name}.`));
}

async function pointTo(typed: string, game: Context): Promise<void> {
  const place = typed ? await find(game, typed) : undefined;
  point(game, place);
  if (place) game.tell(`The arrow points to ${place.name}.`);
}
