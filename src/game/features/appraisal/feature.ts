import { RecentMap } from "../../../common/recent-map.ts";
import { IntegerId } from "../../../protocol/messages/constants/properties.ts";
import type { Appraisal } from "../../../protocol/messages/structures/appraisal.ts";
import type { WeenieDescription } from "../../../protocol/messages/structures/weenie-description.ts";
import { type ContextOf, feature } from "../../feature.ts";
import { nameOf } from "../../things.ts";
import { type Cancellable, GameError } from "../../waiting.ts";
import { loadTitleNames } from "../character/advancement.ts";
import { character } from "../character/feature.ts";
import { enchantments } from "../enchantments/feature.ts";
import { inventory } from "../inventory/feature.ts";
import { shopping } from "../shopping/feature.ts";
import { rivalsOf } from "./comparison.ts";
import type { Subject } from "./rows.ts";

export interface Appraisals {
  /** The server's last word on what was lately examined, by id. */
  readonly latest: Map<number, Appraisal>;
}

/** Enough for an item, all that it is compared with, and the Examine window's subject. */
const REMEMBERED = 32;

const needs = [character, enchantments, inventory, shopping];
export type Context = ContextOf<typeof needs, { appraisal: Appraisals }>;

export const appraisal = feature({
  name: "appraisal",
  needs,
  state: (): Appraisals => ({ latest: new RecentMap(REMEMBERED) }),
  hears: {
    Appraisal({ appraisal }, message) {
      appraisal.latest.set(message.objectId, message.appraisal);
    },
  },
  commands: {
    appraise,
    examine,
    descriptionOf,
    rivalsOf: (game: Context, id: number) => rivalsOf(game, id, descriptionOf(game, id)),
  },
});

/** What is known of an object, or of a ware of the vendor that is open. */
function descriptionOf({ objects, shopping }: Context, id: number): WeenieDescription | undefined {
  return (objects.get(id) ?? shopping.vendor?.wares.find((ware) => ware.id === id))?.weenie;
}

function knownThing(game: Context, id: number): WeenieDescription {
  const weenie = descriptionOf(game, id);
  if (weenie) return weenie;
  throw new GameError("There is no such object here.", { reason: "gone" });
}

/** Examines an object or a vendor's ware. A creature may resist, which leaves `succeeded` false. */
async function appraise(
  game: Context,
  id: number,
  { signal }: Cancellable = {},
): Promise<Appraisal> {
  const object = game.objects.get(id);
  let appraisal: Appraisal = { succeeded: false };
  await game.requests.ask({
    purpose: `examine ${nameOf(knownThing(game, id))}`,
    action: { type: "Appraise", objectId: id },
    subjects: object ? [object] : [],
    signal,
    judge(message) {
      if (message.type !== "Appraisal" || message.objectId !== id) return undefined;
      appraisal = message.appraisal;
      return "done";
    },
  });
  return appraisal;
}

/** As `appraise`, with all else that `reportOf` and `compare` need. */
async function examine(game: Context, id: number, options: Cancellable = {}): Promise<Subject> {
  const weenie = knownThing(game, id);
  const appraisal = await appraise(game, id, options);
  const hasTitle = appraisal.integers?.has(IntegerId.shownTitle);
  const titles = hasTitle ? await loadTitleNames(game.assets.records) : new Map();
  return { game, weenie, appraisal, titles };
}
