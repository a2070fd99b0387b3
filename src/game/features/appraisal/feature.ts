import type { Appraisal } from "../../../protocol/messages/structures/appraisal.ts";
import type { WeenieDescription } from "../../../protocol/messages/structures/weenie-description.ts";
import { type ContextOf, feature } from "../../feature.ts";
import { nameOf } from "../../things.ts";
import { type Cancellable, GameError } from "../../waiting.ts";
import { shopping } from "../shopping/feature.ts";

const needs = [shopping];
type Context = ContextOf<typeof needs>;

export const appraisal = feature({
  name: "appraisal",
  needs,
  commands: { appraise, descriptionOf },
});

/** What is known of an object, or of a ware of the vendor that is open. */
function descriptionOf({ objects, shopping }: Context, id: number): WeenieDescription | undefined {
  return (objects.get(id) ?? shopping.vendor?.wares.find((ware) => ware.id === id))?.weenie;
}

/** Examines an object or a vendor's ware. A creature may resist, which leaves `succeeded` false. */
async function appraise(
  game: Context,
  id: number,
  { signal }: Cancellable = {},
): Promise<Appraisal> {
  const object = game.objects.get(id);
  const weenie = descriptionOf(game, id);
  if (!weenie) throw new GameError("There is no such object here.", { reason: "gone" });
  let appraisal: Appraisal = { succeeded: false };
  await game.requests.ask({
    purpose: `examine ${nameOf(weenie)}`,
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
