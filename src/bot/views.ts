// What a script sees: plain copies, which stay as they were when taken.

import { levelOf } from "../game/features/casting/formulas.ts";
import { aimOf, chanceToCast, componentsOf } from "../game/features/casting/requirements.ts";
import { askingPrice } from "../game/features/shopping/prices.ts";
import type { Vendor } from "../game/features/shopping/state.ts";
import type { Game } from "../game/game.ts";
import type { GameObject } from "../game/objects/game-object.ts";
import { isSameName } from "../game/text/sendable.ts";
import { isDead, kindOf, type ObjectKind, stackSizeOf } from "../game/things.ts";
import { distanceBetween, type Place, placeOf } from "../geometry/position.ts";
import { School, SpellFlag } from "../protocol/messages/constants/magic.ts";
import { ItemType } from "../protocol/messages/constants/objects.ts";
import type { WeenieDescription } from "../protocol/messages/structures/weenie-description.ts";

/** Anything that has an object's id: what a bot has seen or carries, or another bot. */
export interface Identified {
  readonly id: number;
}

export interface SeenObject extends Identified {
  readonly name: string;
  readonly position: Place;
  readonly kind: ObjectKind;
  /** The server's number for this sort of object. */
  readonly classId: number;
  /** Metres from the bot. */
  readonly distance: number;
  /** A creature lies dead for a moment before its corpse replaces it. */
  readonly dead: boolean;
}

export type ItemTypeName = keyof typeof ItemType;

interface Goods extends Identified {
  readonly name: string;
  readonly classId: number;
  readonly type: ItemTypeName;
}

export interface Item extends Goods {
  /** How many are in the stack. The value and the burden are of them all. */
  readonly amount: number;
  readonly value: number;
  readonly burden: number;
  readonly equipped: boolean;
  /** The pack, chest or corpse that it is in. The main pack has the bot's own id. */
  readonly containerId: number | undefined;
}

export interface Ware extends Goods {
  /** For one. */
  readonly price: number;
  /** Infinity if it never runs out. */
  readonly supply: number;
}

export interface KnownSpell {
  readonly id: number;
  readonly name: string;
  readonly school: keyof typeof School;
  readonly level: number;
  readonly mana: number;
  readonly needsTarget: boolean;
  readonly beneficial: boolean;
  /** From 0 to 1: how likely it is not to fizzle. */
  readonly chance: number;
  /** The names of the components that the bot lacks for it. */
  readonly missingComponents: readonly string[];
}

export interface ActiveSpell {
  readonly spellId: number;
  readonly name: string;
  readonly beneficial: boolean;
  /** Infinity for an item's. */
  readonly secondsLeft: number;
}

/** Each field that is given must be equal, but a name may be in any case, or a pattern. */
type Fields<View> = Partial<Omit<View, "name" | "position">> & { readonly name?: string | RegExp };

export type Filter<View> = Fields<View> | ((view: View) => boolean);

function nameMatches(name: string, wanted: string | RegExp): boolean {
  return typeof wanted === "string" ? isSameName(name, wanted) : name.search(wanted) >= 0;
}

export function matching<View extends { name: string }>(
  views: View[],
  filter: Filter<View> = {} as Filter<View>,
): View[] {
  if (typeof filter === "function") return views.filter(filter);
  const { name, ...fields } = filter;
  const wanted = Object.entries(fields);
  return views.filter(
    (view) =>
      (name === undefined || nameMatches(view.name, name)) &&
      wanted.every(([key, value]) => view[key as keyof View] === value),
  );
}

/** Undefined for the bot itself, and for what is not out in the world. */
export function seenObject(
  { player }: Game,
  object: GameObject,
  position = object.position,
): SeenObject | undefined {
  const { id, weenie } = object;
  if (!position || !player || id === player.object.id) return undefined;
  return {
    id,
    name: weenie.name,
    position: placeOf(position),
    kind: kindOf(weenie),
    classId: weenie.classId,
    distance: distanceBetween(player.position, position),
    dead: isDead(object),
  };
}

/** Only what could match has its position read, and so is simulated: waiting for one thing in a crowd is cheap. */
export function seenObjects(game: Game, filter: Filter<SeenObject> = {}): SeenObject[] {
  const { id, name, kind }: Fields<SeenObject> = typeof filter === "function" ? {} : filter;
  const candidates = game.objects.all.filter(
    (object) =>
      (id === undefined || object.id === id) &&
      (kind === undefined || kindOf(object.weenie) === kind) &&
      (name === undefined || nameMatches(object.weenie.name, name)),
  );
  return matching(
    candidates.flatMap((object) => seenObject(game, object) ?? []),
    filter,
  );
}

const ITEM_TYPES = Object.keys(ItemType) as ItemTypeName[];

function goods(id: number, { name, classId, itemType }: WeenieDescription): Goods {
  const type = ITEM_TYPES.find((each) => ItemType[each] & itemType) ?? "miscellaneous";
  return { id, name, classId, type };
}

export function itemsOf({ inventory }: Game, objects: readonly GameObject[]): Item[] {
  return objects.map(({ id, weenie }) => ({
    ...goods(id, weenie),
    amount: stackSizeOf(weenie),
    value: weenie.value ?? 0,
    burden: weenie.burden ?? 0,
    equipped: inventory.slotsOf(id) !== 0,
    containerId: inventory.containerOf(id),
  }));
}

export function waresOf(vendor: Vendor): Ware[] {
  return vendor.wares.map(({ id, weenie, supply }) => ({
    ...goods(id, weenie),
    price: askingPrice(vendor, weenie),
    supply,
  }));
}

const SCHOOLS = Object.keys(School) as KnownSpell["school"][];

export function knownSpells(game: Game): KnownSpell[] {
  return game.spellbook.spells.map((spell) => ({
    id: spell.id,
    name: spell.name,
    school: SCHOOLS.find((name) => School[name] === spell.school) ?? "life",
    level: levelOf(spell),
    mana: spell.mana,
    needsTarget: aimOf(spell) === "target",
    beneficial: (spell.flags & SpellFlag.beneficial) !== 0,
    chance: chanceToCast(game, spell),
    missingComponents: componentsOf(game, spell).flatMap(({ name, needed, carried }) =>
      carried < needed ? name : [],
    ),
  }));
}

export function activeSpells({ enchantments, assets }: Game): ActiveSpell[] {
  return enchantments.inEffect.map((each) => ({
    spellId: each.spellId,
    name: assets.tables.spells.get(each.spellId)?.name ?? `Spell ${each.spellId}`,
    beneficial: each.isBeneficial,
    secondsLeft: enchantments.secondsLeft(each),
  }));
}
