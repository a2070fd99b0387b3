import type { Seconds } from "../../../geometry/scalar.ts";
import { STANCE } from "../../../motion/commands.ts";
import { Slot } from "../../../protocol/messages/constants/items.ts";
import { ItemType } from "../../../protocol/messages/constants/objects.ts";
import type { GameObject } from "../../objects/game-object.ts";
import { nameOf } from "../../things.ts";
import { type Cancellable, GameError, untilAtMost } from "../../waiting.ts";
import type { Context } from "./feature.ts";
import {
  type AmountOptions,
  amountOf,
  askToMove,
  isPart,
  looseItem,
  ownItem,
  packFor,
  pile,
  reports,
  reportsSplit,
  roomOnStack,
  stow,
} from "./moving.ts";
import type { Inventory } from "./state.ts";

export const MAIN_HAND = Slot.meleeWeapon | Slot.missileWeapon | Slot.caster | Slot.twoHanded;
/** Garments fill all their slots at once. Anything else takes one of those that it may. */
const GARMENT_SLOTS = Slot.neck - 1;
const STANCE_LAG: Seconds = 0.1;

export interface EquipOptions extends AmountOptions {
  /** A bit of `Slot`, such as the shield's for a second weapon. By default, the first that is free. */
  readonly slot?: number | undefined;
}

/** A one-handed weapon may go in the shield's place, which is not among its valid slots. */
export function isSecondWeapon(validSlots: number, wanted: number | undefined): boolean {
  return wanted === Slot.shield && validSlots === Slot.meleeWeapon;
}

function slotsFor(
  inventory: Inventory,
  { weenie }: GameObject,
  wanted: number | undefined,
): number {
  const { validSlots = 0 } = weenie;
  const name = nameOf(weenie);
  if (validSlots === 0) throw new GameError(`${name} cannot be worn or wielded.`);
  if (isSecondWeapon(validSlots, wanted)) return Slot.shield;
  const allowed = validSlots & (wanted ?? validSlots);
  if (allowed === 0) throw new GameError(`${name} does not go there.`);
  if (validSlots & GARMENT_SLOTS) return validSlots;
  const choices = Object.values(Slot).filter((slot) => slot & allowed);
  return choices.find((slot) => !inventory.wornOn(slot)) ?? choices[0];
}

function needsBothHands({ weenie }: GameObject, slots: number): boolean {
  const isLauncher = slots & Slot.missileWeapon && weenie.ammunitionType;
  return Boolean(isLauncher || slots & (Slot.twoHanded | Slot.caster));
}

type Wearing = readonly [item: GameObject, slots: number];

/** Whether the first, in the main hand, rules out the second. */
function handForbids([weapon, held]: Wearing, [other, slots]: Wearing): boolean {
  if (!(held & MAIN_HAND)) return false;
  if (slots & MAIN_HAND) return true;
  const isWeapon = other.weenie.itemType & ItemType.meleeWeapon;
  if (slots & Slot.shield) {
    return needsBothHands(weapon, held) || Boolean(isWeapon && held & Slot.missileWeapon);
  }
  const { ammunitionType } = weapon.weenie;
  return Boolean(
    slots & Slot.ammunition && ammunitionType && ammunitionType !== other.weenie.ammunitionType,
  );
}

function clash(a: Wearing, b: Wearing): boolean {
  const [first, second] = [a[0].weenie.coverage, b[0].weenie.coverage];
  // Garments come in layers: boots and trousers may share a slot, but never what they cover.
  const areGarments = a[1] & GARMENT_SLOTS && b[1] & GARMENT_SLOTS && first && second;
  const overlap = areGarments ? first & second : a[1] & b[1];
  return overlap !== 0 || handForbids(a, b) || handForbids(b, a);
}

function inTheWayOf(inventory: Inventory, item: GameObject, slots: number): GameObject[] {
  const others = inventory.worn.filter(({ id }) => id !== item.id);
  return others.filter((other) => clash([item, slots], [other, inventory.slotsOf(other.id)]));
}

/** A moment after a hand is emptied, ACE asks itself for the melee stance, and finding a bow or a wand there it drops to peace. */
async function letStanceSettle(game: Context, signal: AbortSignal | undefined): Promise<void> {
  const stance = game.player?.pilot?.mover.activity.stance;
  if (stance !== STANCE.peace) await untilAtMost(game, STANCE_LAG, () => false, signal);
}

/** First puts away whatever is in the way, which a server leaves to the client. */
export function equip(game: Context, id: number, options: EquipOptions = {}): Promise<void> {
  const { inventory } = game;
  const { slot, signal } = options;
  return game.requests.inTurn(options, async () => {
    const item = looseItem(game, id);
    const amount = amountOf(item, options.amount);
    if (inventory.slotsOf(id) & (slot ?? -1)) return;
    const slots = slotsFor(inventory, item, slot);
    const quiver = inventory.wornOn(slots);
    if (quiver && roomOnStack(quiver, item) > 0) {
      await pile(game, item, quiver, options);
      return;
    }
    if (!inventory.has(id)) await stow(game, item, packFor(game, item), { signal });
    const others = inTheWayOf(inventory, item, slots);
    for (const other of others) await stow(game, other, packFor(game, other), { signal });
    if (others.length > 0 && slots & MAIN_HAND) await letStanceSettle(game, signal);
    const move = { verb: "equip", item, signal };
    const to = { objectId: id, slot: slots };
    await askToMove(
      game,
      isPart(item, amount)
        ? {
            ...move,
            action: { type: "SplitAndWield", ...to, amount },
            isAnswer: reportsSplit(item),
          }
        : { ...move, action: { type: "Wield", ...to }, isAnswer: reports(item, "ItemWielded") },
    );
  });
}

export function unequip(game: Context, id: number, { signal }: Cancellable = {}): Promise<void> {
  return game.requests.inTurn({ signal }, async () => {
    const item = ownItem(game, id);
    if (game.inventory.slotsOf(id)) await stow(game, item, packFor(game, item), { signal });
  });
}
