import { ItemType } from "../../../protocol/messages/constants/objects.ts";
import { ObjectId } from "../../../protocol/messages/constants/properties.ts";
import type { WeenieDescription } from "../../../protocol/messages/structures/weenie-description.ts";
import type { Basics } from "../../basics.ts";
import { type ContextOf, feature } from "../../feature.ts";
import type { GameObject } from "../../objects/game-object.ts";
import { isDead, isMagical, kindOf, type ObjectKind } from "../../things.ts";
import { inventory } from "../inventory/feature.ts";
import { options } from "../options/feature.ts";
import { findInView, Selection } from "./state.ts";

const needs = [inventory, options];
type Context = ContextOf<typeof needs, { selection: Selection }>;

/** The one object that the player has picked out, and what the server says of its state. */
export const selection = feature({
  name: "selection",
  needs,
  state: (game: Basics) => new Selection(game),
  hears: {
    SetOwnObjectId(game, { key, value }) {
      const isTargeting = game.selection.id === undefined && game.options.isOn("autoTarget");
      if (key === ObjectId.attacker && isTargeting) select(game, value);
    },
    Health({ selection }, { objectId, fraction }) {
      if (objectId === selection.id) selection.health = fraction;
    },
    ItemMana({ selection }, { objectId, known, fraction }) {
      if (objectId === selection.id) selection.mana = known ? fraction : undefined;
    },
  },
  watches: { added: isSelected, described: isSelected, removed: isSelected },
  advance: clearIfGone,
  commands: { select, selectNearest, leavePacks },
});

/** A new description of it may bring another name or icon, and its removal ends the selection. */
function isSelected({ selection }: Context, { id }: GameObject): boolean {
  return id === selection.id;
}

function isLivingMonster(object: GameObject | undefined): boolean {
  return object !== undefined && !isDead(object) && kindOf(object.weenie) === "monster";
}

/** An unknown id, or none, clears it. */
function select(game: Context, id: number | undefined): void {
  const { selection, inventory, outbox } = game;
  const object = findInView(game, id);
  if (object?.id === selection.id) return;
  selection.previousId = selection.id ?? selection.previousId;
  selection.id = object?.id;
  if (!object || object.position) selection.afieldId = object?.id;
  selection.health = undefined;
  selection.mana = undefined;
  selection.wasAlive = isLivingMonster(object);

  const creatureId = object && object.weenie.itemType & ItemType.creature ? object.id : 0;
  if (creatureId || selection.isWatchingHealth) {
    outbox.queue({ type: "QueryHealth", objectId: creatureId });
  }
  selection.isWatchingHealth = creatureId !== 0;
  if (object && isMagical(object.weenie) && inventory.has(object.id)) {
    outbox.queue({ type: "QueryItemMana", objectId: object.id });
  }
}

function selectNearest(game: Context, ...kinds: ObjectKind[]): void {
  const [nearest] = game.selection.candidates(...kinds);
  if (nearest) select(game, nearest.id);
}

/** If a carried item is selected, goes back to the last choice in the world, or else to none. */
function leavePacks(game: Context, isSuitable: (weenie: WeenieDescription) => boolean): void {
  const { selection, inventory } = game;
  if (selection.id === undefined || !inventory.has(selection.id)) return;
  const last = selection.candidates().find(({ id }) => id === selection.afieldId);
  select(game, last && isSuitable(last.weenie) ? last.id : undefined);
}

function clearIfGone(game: Context): void {
  const { selection, objects } = game;
  const { id, wasAlive } = selection;
  // One that has only left the server's view is still known, and has not died.
  selection.hasJustDied = id !== undefined && wasAlive && !isLivingMonster(objects.get(id));
  if (id !== undefined && (selection.hasJustDied || !selection.object)) select(game, undefined);
}
