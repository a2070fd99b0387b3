import type { Seconds } from "../../../geometry/scalar.ts";
import type { GameAction } from "../../../protocol/messages/actions.ts";
import { AttackHeight } from "../../../protocol/messages/constants/combat.ts";
import { ItemType, ObjectFlag } from "../../../protocol/messages/constants/objects.ts";
import {
  describeWeenieError,
  WeenieErrorCode,
} from "../../../protocol/messages/wording/weenie-errors.ts";
import { type Complaint, complaintIn } from "../../complaints.ts";
import type { GameObject } from "../../objects/game-object.ts";
import type { Heard, Request, Verdict } from "../../request.ts";
import { MOVE_TO_PATIENCE } from "../../requests.ts";
import { isDead, objectFor, stopWalking } from "../../things.ts";
import { type Cancellable, GameError, until } from "../../waiting.ts";
import type { Context } from "./feature.ts";
import { fightingModeOf, setMode } from "./modes.ts";
import type { Height } from "./state.ts";

export interface AttackOptions extends Cancellable {
  /** By default, as last time. */
  readonly height?: Height | undefined;
  /** From 0 to 1, and for a missile its accuracy. By default, as last time. */
  readonly power?: number | undefined;
}

const STOPPED = Symbol("stopped");

function orderFor({ combat }: Context, targetId: number): GameAction {
  const aim = { targetId, height: AttackHeight[combat.height] };
  return combat.mode === "missile"
    ? { type: "MissileAttack", ...aim, accuracy: combat.power }
    : { type: "MeleeAttack", ...aim, power: combat.power };
}

function victimFor(game: Context, id: number): GameObject {
  const target = objectFor(game, id);
  if (game.combat.isDead) throw new GameError("You are dead.");
  const { name, itemType, flags } = target.weenie;
  const isFair =
    itemType & ItemType.creature && flags & (ObjectFlag.attackable | ObjectFlag.player);
  if (!isFair || id === game.playerId)
    throw new GameError(`${name} is nothing that you can attack.`);
  if (isDead(target)) throw new GameError(`${name} is dead.`, { reason: "gone" });
  return target;
}

/** The target is of another player-killer status, behind a house's barrier, or beyond all harm. */
const UNTOUCHABLE: readonly number[] = [0x004e, 0x004f, 0x0051, 0x0052, 0x0053, 0x0054];

function judgeSwing(game: Context, target: GameObject, code: number, heard: Heard): Verdict {
  if (code === WeenieErrorCode.none) {
    // What the server said of other things in the meantime has not ended the attack.
    delete heard.complaint;
    return game.options.isOn("repeatAttacks") ? "progress" : "done";
  }
  // ACE ends every attack with this code, and gives any reason apart.
  if (code !== WeenieErrorCode.cancelled)
    heard.complaint = { code, text: describeWeenieError(code) };
  return isDead(target) ? "done" : "ended";
}

function blowsAt(game: Context, target: GameObject, signal: AbortSignal): Request {
  const { pilot } = game.player ?? {};
  const intent = pilot?.intent;
  let futility: Complaint | undefined;
  return {
    purpose: `attack ${target.weenie.name}`,
    action: orderFor(game, target.id),
    subjects: [target],
    patience: MOVE_TO_PATIENCE,
    topic: "attack",
    endsWith: "AttackDone",
    signal,
    judge(message, heard) {
      if (message.type === "AttackBegun") return "progress";
      if (message.type === "WeenieErrorWithText" && UNTOUCHABLE.includes(message.code)) {
        // ACE would go on swinging for ever.
        futility = complaintIn(message);
        game.outbox.queue({ type: "CancelAttack" });
      }
      if (message.type !== "AttackDone") return undefined;
      if (!futility) return judgeSwing(game, target, message.code, heard);
      heard.complaint = futility;
      return "refused";
    },
    review() {
      const now = pilot?.intent;
      if (now !== intent && (now?.forward || now?.strafe)) stopAttack(game);
      return undefined;
    },
    abandon() {
      game.outbox.queue({ type: "CancelAttack" });
      stopWalking(game);
    },
  };
}

async function assail(game: Context, target: GameObject, signal: AbortSignal): Promise<void> {
  const { combat } = game;
  const mode = fightingModeOf(game);
  if (mode === "magic") throw new GameError("Put your wand away to attack, or cast a spell.");
  combat.beginCharge(combat.power);
  await setMode(game, mode, { signal });
  await until(game, () => (combat.charge ?? 1) >= combat.power, signal);
  combat.endCharge();
  await game.requests.ask(blowsAt(game, victimFor(game, target.id), signal));
}

/**
 * Takes the stance, builds up the power and strikes, letting the server close in first. With the
 * `repeatAttacks` option the server goes on until the target dies or gets away. This settles when
 * it stops. Called again for the same target, it changes the height and power of the next blow.
 */
export async function attack(
  game: Context,
  targetId: number,
  options: AttackOptions = {},
): Promise<void> {
  const { combat } = game;
  const { height = combat.height, power, signal } = options;
  signal?.throwIfAborted();
  if (!Object.hasOwn(AttackHeight, height)) throw new GameError(`There is no height "${height}".`);
  const target = victimFor(game, targetId);
  combat.aim(height, power);
  const earlier = combat.attackUnderWay;
  if (earlier?.targetId === targetId && !earlier.stopper.signal.aborted) {
    if (combat.charge !== undefined) combat.beginCharge(combat.power);
    if (game.requests.awaits("AttackDone")) game.act(orderFor(game, targetId));
    return until(game, () => combat.attackUnderWay !== earlier, signal);
  }
  stopAttack(game);
  game.selection.select(targetId);
  const stopper = new AbortController();
  const cancel = (): void => stopper.abort(signal?.reason);
  signal?.addEventListener("abort", cancel);
  // ACE ignores a new target until it has finished the swing at the last.
  const isFree = (): boolean => !game.requests.awaits("AttackDone");
  const underWay = { targetId, stopper };
  combat.attackUnderWay = underWay;
  try {
    await until(game, isFree, stopper.signal);
    await assail(game, target, stopper.signal);
  } catch (error) {
    if (error !== STOPPED) throw error;
  } finally {
    signal?.removeEventListener("abort", cancel);
    if (combat.attackUnderWay === underWay) {
      combat.attackUnderWay = undefined;
      combat.endCharge();
    }
  }
}

/** The attack that is under way then settles as if it had run its course. */
export function stopAttack({ combat }: Context): void {
  combat.attackUnderWay?.stopper.abort(STOPPED);
}

/** An arrow may still be in the air, and a server that refuses silently must not be flooded. */
const BREATHER: Seconds = 0.25;
const STALEMATE: Seconds = 30;

/** Attacks again and again until the target is dead. */
export async function fight(
  game: Context,
  targetId: number,
  options: AttackOptions = {},
): Promise<void> {
  const target = victimFor(game, targetId);
  let lastBlow = game.now;
  const stopListening = game.events.on("blow", ({ direction }) => {
    if (direction === "dealt") lastBlow = game.now;
  });
  try {
    while (!isDead(target)) {
      if (game.combat.isDead) throw new GameError("You have died.");
      if (game.now > lastBlow + STALEMATE) {
        throw new GameError(`No blow has reached ${target.weenie.name}.`, { reason: "timeout" });
      }
      await attack(game, targetId, options).catch((error) => {
        if (!isDead(target) || options.signal?.aborted) throw error;
      });
      const rested = game.now + BREATHER;
      await until(game, () => game.now >= rested || isDead(target), options.signal);
    }
  } finally {
    stopListening();
  }
}
