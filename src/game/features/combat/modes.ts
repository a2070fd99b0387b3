import type { Seconds } from "../../../geometry/scalar.ts";
import { CombatMode } from "../../../protocol/messages/constants/combat.ts";
import { Slot } from "../../../protocol/messages/constants/items.ts";
import { IntegerId } from "../../../protocol/messages/constants/properties.ts";
import type { Request } from "../../request.ts";
import { type Cancellable, GameError } from "../../waiting.ts";
import type { Context } from "./feature.ts";

export type Mode = keyof typeof CombatMode;

const PLACES: Record<Mode, string> = {
  peace: "leave combat",
  melee: "take a melee stance",
  missile: "take a missile stance",
  magic: "take the magic stance",
};

/** A server holds a change of stance back until the last has been played, which takes less. */
const SILENCE: Seconds = 4;

/** The one fighting mode that suits what the character holds. */
export function fightingModeOf({ inventory }: Pick<Context, "inventory">): Exclude<Mode, "peace"> {
  if (inventory.wornOn(Slot.caster)) return "magic";
  return inventory.wornOn(Slot.missileWeapon) ? "missile" : "melee";
}

function obstacleTo(game: Context, mode: Mode): string | undefined {
  if (mode === "peace") return undefined;
  if (mode !== fightingModeOf(game)) {
    if (mode === "melee") return "Put your bow or wand away to fight hand to hand.";
    return mode === "magic"
      ? "Wield a wand, staff or orb to cast."
      : "Wield a missile weapon first.";
  }
  const needsAmmunition = game.inventory.wornOn(Slot.missileWeapon)?.weenie.ammunitionType;
  const isEmpty = needsAmmunition && !game.inventory.wornOn(Slot.ammunition);
  return isEmpty ? "Equip ammunition for your weapon first." : undefined;
}

/** For a command that has its turn already. */
export async function enterMode(game: Context, mode: Mode, signal?: AbortSignal): Promise<void> {
  if (!Object.hasOwn(CombatMode, mode)) throw new GameError(`There is no "${mode}" combat mode.`);
  const obstacle = obstacleTo(game, mode);
  if (obstacle) throw new GameError(obstacle);
  if (game.combat.mode === mode) return;
  try {
    await askFor(game, mode, { signal, patience: mode === "peace" ? undefined : SILENCE });
  } catch (error) {
    const isIgnored = error instanceof GameError && error.reason === "timeout";
    if (!isIgnored || mode === "peace") throw error;
    // A late animation can leave ACE's body in a stance while its mode is peace. It then ignores
    // every request for that stance, but always answers one for peace.
    await askFor(game, "peace", { signal });
    await askFor(game, mode, { signal });
  }
}

function askFor(
  game: Context,
  mode: Mode,
  limits: Pick<Request, "signal" | "patience">,
): Promise<void> {
  const wasSo = game.combat.mode === mode;
  return game.requests.ask({
    ...limits,
    purpose: PLACES[mode],
    action: { type: "SetCombatMode", mode: CombatMode[mode] },
    occupies: true,
    judge(message) {
      if (message.type !== "SetOwnInteger" || message.key !== IntegerId.combatMode)
        return undefined;
      if (message.value === CombatMode[mode]) return "done";
      // ACE answers a stance that it will not allow by declaring peace.
      return message.value === CombatMode.peace ? "refused" : undefined;
    },
    review: () => (!wasSo && game.combat.mode === mode ? "done" : undefined),
  });
}

export function setMode(game: Context, mode: Mode, options: Cancellable = {}): Promise<void> {
  return game.requests.inTurn(options, () => enterMode(game, mode, options.signal));
}

/** From peace to the mode that suits the weapon, or back. */
export function toggleCombat(game: Context, options: Cancellable = {}): Promise<void> {
  return game.requests.inTurn(options, () => {
    const mode = game.combat.mode === "peace" ? fightingModeOf(game) : "peace";
    return enterMode(game, mode, options.signal);
  });
}
