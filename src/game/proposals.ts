import type { Seconds } from "../geometry/scalar.ts";
import { ACE_SAYS } from "../protocol/messages/wording/ace-wording.ts";
import { WeenieErrorCode } from "../protocol/messages/wording/weenie-errors.ts";
import type { Basics } from "./basics.ts";
import type { GameObject } from "./objects/game-object.ts";
import type { Request } from "./request.ts";
import { kindOf, objectFor } from "./things.ts";
import { GameError } from "./waiting.ts";

/** A server gives the other player 30 s to answer, after up to 15 s of walking there. */
const PATIENCE: Seconds = 50;

export function otherPlayer(game: Basics, id: number): GameObject {
  const object = objectFor(game, id);
  if (kindOf(object.weenie) === "player" && id !== game.playerId) return object;
  throw new GameError(`${object.weenie.name} is not another player.`);
}

/** Asks something to which another player must agree. ACE may report a no as a line of chat alone. */
export function propose(
  game: Basics,
  other: GameObject,
  request: Pick<Request, "purpose" | "action" | "signal">,
  isAgreed: () => boolean,
): Promise<void> {
  const isNo = (remark = ""): boolean =>
    remark.includes(other.weenie.name) && ACE_SAYS.answeredNo.test(remark);
  return game.requests.ask({
    ...request,
    subjects: [other],
    patience: PATIENCE,
    topic: "fellowship",
    judge({ type }, { complaint, remark }) {
      if (isAgreed()) return "done";
      const isTurnedDown =
        type === "Pong"
          ? complaint || ACE_SAYS.cannotBeAsked.test(remark ?? "")
          : isNo(remark) || complaint?.code === WeenieErrorCode.fellowshipDeclined;
      return isTurnedDown ? "refused" : undefined;
    },
  });
}
