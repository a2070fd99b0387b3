import type { Seconds } from "../geometry/scalar.ts";
import {
  describeWeenieError,
  WeenieErrorCode,
} from "../protocol/messages/wording/weenie-errors.ts";
import { type Game, phaseOf } from "./game.ts";
import { GameError, until } from "./waiting.ts";

/** A server gives the player 15 s to walk there, and the use itself may have an animation. */
const PATIENCE: Seconds = 30;

/** Uses an object, letting the server walk the player to it first. Settles on the server's answer. */
export async function use(game: Game, objectId: number, signal?: AbortSignal): Promise<void> {
  if (phaseOf(game) !== "world") throw new GameError("You are not in the world.");
  if (!game.objects.get(objectId)) throw new GameError("There is no such object here.");
  const deadline = game.now + PATIENCE;
  let code: number | undefined;
  const stopListening = game.events.on("useDone", (answer) => {
    code ??= answer;
  });
  game.outbox.queue({ type: "Use", objectId });
  await until(game, () => code !== undefined || game.now > deadline, signal).finally(stopListening);
  if (code === undefined) throw new GameError("The server did not answer the use.");
  if (code !== WeenieErrorCode.none) {
    throw new GameError(describeWeenieError(code) ?? "The use was interrupted.");
  }
}
