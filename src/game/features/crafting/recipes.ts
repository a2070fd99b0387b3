// With `confirmCrafts` on, a server gives the chance of a craft that may fail, and waits for a yes.
// With it off, it goes ahead. So the option is on, at the server, whenever a chance must be seen.
import { QuestionKind } from "../../../protocol/messages/constants/items.ts";
import { ItemType } from "../../../protocol/messages/constants/objects.ts";
import { OPTIONS } from "../../../protocol/messages/constants/options.ts";
import { WeenieErrorCode } from "../../../protocol/messages/wording/weenie-errors.ts";
import type { Complaint } from "../../complaints.ts";
import { nameOf } from "../../things.ts";
import { type Cancellable, GameError } from "../../waiting.ts";
import { ownItem } from "../inventory/moving.ts";
import type { Question } from "../questions/feature.ts";
import { Account } from "./account.ts";
import type { Context } from "./feature.ts";
import type { Offer, Outcome, Pair } from "./state.ts";
import { isTinkeringMaterial } from "./tinkers.ts";

export interface CraftOptions extends Cancellable {
  /** From 0 to 1. A lower chance is declined. By default 1, which takes no risk. */
  readonly leastChance?: number | undefined;
}

function asking(on: boolean) {
  return { type: "SetOption", option: OPTIONS.confirmCrafts.number, on } as const;
}

function answer({ id }: Question, accepted: boolean) {
  return { type: "Confirm", kind: QuestionKind.craft, context: id, accepted } as const;
}

/** In a turn of its own, since the server may still be at a craft that was cancelled. */
function restoreOption({ requests, options, act }: Context): void {
  const restoring = requests.inTurn({}, async () => {
    if (!options.isOn("confirmCrafts")) act(asking(false));
  });
  // It fails only when the character has left the world.
  restoring.catch(() => undefined);
}

/** Gives the outcome if the server has gone ahead, and otherwise leaves its offer in the state. */
async function begin(
  game: Context,
  pair: Pair,
  mustAsk: boolean,
  signal: AbortSignal | undefined,
): Promise<Offer | Outcome> {
  const { toolId, targetId } = pair;
  const [tool, target] = [ownItem(game, toolId).weenie, ownItem(game, targetId).weenie];
  // An empty one would destroy the target, and ask nothing.
  if (tool.itemType & ItemType.manaStone) {
    throw new GameError(`${nameOf(tool)} is for draining or recharging, and not for a craft.`);
  }
  decline(game);
  const account = new Account(game, pair);
  let question: Question | undefined;
  let isWanted = true;
  try {
    await game.requests.ask({
      purpose: `use ${nameOf(tool)} on ${nameOf(target)}`,
      preface: mustAsk ? asking(true) : undefined,
      action: { type: "UseOn", objectId: toolId, targetId },
      occupies: true,
      endsWith: "UseDone",
      signal,
      judge(message) {
        account.hear(message);
        if (message.type === "AskConfirmation" && message.kind === QuestionKind.craft) {
          question = game.questions.claim("craft");
          if (question && !isWanted) game.act(answer(question, false));
        }
        return message.type === "UseDone" ? "ended" : undefined;
      },
    });
  } catch (error) {
    isWanted = false;
    if (question && game.player) game.act(answer(question, false));
    // The code says only that a requirement is not met, and the line before it says which.
    const isExplained = error instanceof GameError && error.reason === "refused" && account.said[0];
    throw isExplained ? refused(account.said[0], error.code) : error;
  } finally {
    if (mustAsk) restoreOption(game);
  }
  if (account.refusal) throw refused(account.refusal);
  if (!question) return account.outcome();
  game.crafting.offer = { ...pair, question };
  return game.crafting.offer;
}

function refused(words: string, code?: number): GameError {
  // The log leaves out "too busy", which is mostly tried again.
  return new GameError(words, { reason: "refused", code, isInChat: code !== WeenieErrorCode.busy });
}

/** Whether the offer can no longer be taken up. */
export function isStale({ inventory, facts }: Context, { toolId, targetId }: Offer): boolean {
  return !inventory.has(toolId) || !inventory.has(targetId) || facts.isDead();
}

async function finish(game: Context, offer: Offer, signal?: AbortSignal): Promise<Outcome> {
  const { crafting, requests } = game;
  if (crafting.offer === offer && (signal?.aborted || isStale(game, offer))) decline(game);
  signal?.throwIfAborted();
  if (crafting.offer !== offer) throw new GameError("That craft has lapsed.", { reason: "gone" });
  crafting.offer = undefined;
  const account = new Account(game, offer);
  let complaint: Complaint | undefined;
  const request = { purpose: "finish the craft", occupies: true, signal };
  // An answer cannot be given twice, so even "too busy" is done, and is not tried again.
  await requests.ask({
    ...request,
    action: answer(offer.question, true),
    // A refusal comes in one, but a success may not.
    endsWith: "UseDone",
    judge: (message) => void account.hear(message),
    review(heard) {
      complaint = heard.complaint;
      const isOver = account.hasHappened || account.refusal || complaint;
      return heard.isPastFirstAnswer && isOver ? "done" : undefined;
    },
  });
  const refusal = account.refusal ?? (complaint && (account.said[0] ?? complaint.text));
  if (refusal && game.inventory.has(offer.toolId)) throw refused(refusal, complaint?.code);
  // Nothing marks the last of what a craft brings. By the answer to anything else, it has all come.
  await requests.ask({
    ...request,
    action: { type: "Appraise", objectId: offer.targetId },
    judge(message) {
      account.hear(message);
      return message.type === "Pong" ? "done" : undefined;
    },
  });
  return account.outcome(offer.question.chance);
}

/**
 * For a player, who answers `offer` at leisure. A tinker always waits for that, and any other craft
 * if the character's option says so. Gives the outcome if there was nothing to ask.
 */
export function propose(
  game: Context,
  toolId: number,
  targetId: number,
  { signal }: Cancellable = {},
): Promise<Outcome | undefined> {
  return game.requests.inTurn({ signal }, async () => {
    const mustAsk = isTinkeringMaterial(ownItem(game, toolId).weenie);
    const begun = await begin(game, { toolId, targetId }, mustAsk, signal);
    return "result" in begun ? begun : undefined;
  });
}

/** It takes the offer that was read, so that a yes is never to another. */
export function accept(
  game: Context,
  offer: Offer,
  { signal }: Cancellable = {},
): Promise<Outcome> {
  return game.requests.inTurn({ signal }, () => finish(game, offer, signal));
}

export function decline({ crafting, act }: Context): void {
  if (!crafting.offer) return;
  act(answer(crafting.offer.question, false));
  crafting.offer = undefined;
}

/** For a script, which says beforehand what chance it will take. */
export async function craft(
  game: Context,
  toolId: number,
  targetId: number,
  { leastChance = 1, signal }: CraftOptions = {},
): Promise<Outcome> {
  if (leastChance < 0 || leastChance > 1) {
    throw new GameError(`leastChance runs from 0 to 1, so ${leastChance} is not one.`);
  }
  return game.requests.inTurn({ signal }, async () => {
    const begun = await begin(game, { toolId, targetId }, true, signal);
    if ("result" in begun) return begun;
    const { chance } = begun.question;
    if ((chance ?? 0) >= leastChance) return finish(game, begun, signal);
    decline(game);
    return { result: "declined", chance, said: [], made: [], targetGone: false };
  });
}
