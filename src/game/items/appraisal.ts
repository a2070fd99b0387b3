import type { Appraisal } from "../../protocol/messages/structures/appraisal.ts";
import type { Game } from "../game.ts";
import { descriptionOf } from "../things.ts";
import { type Cancellable, GameError } from "../waiting.ts";

/** Examines an object or a vendor's ware. A creature may resist, which leaves `succeeded` false. */
export async function appraise(
  game: Game,
  id: number,
  { signal }: Cancellable = {},
): Promise<Appraisal> {
  const object = game.objects.get(id);
  const weenie = descriptionOf(game, id);
  if (!weenie) throw new GameError("There is no such object here.", { reason: "gone" });
  let appraisal: Appraisal = { succeeded: false };
  await game.requests.ask({
    purpose: `examine ${weenie.name}`,
    action: { type: "Appraise", objectId: id },
    subjects: object ? [object] : [],
    signal,
    judge(news) {
      if (news.type !== "Appraisal" || news.objectId !== id) return undefined;
      appraisal = news.appraisal;
      return "done";
    },
  });
  return appraisal;
}
