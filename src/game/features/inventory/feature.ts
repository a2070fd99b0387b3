import type { Basics } from "../../basics.ts";
import { type ContextOf, eachOf, feature } from "../../feature.ts";
import { PROPERTY_MESSAGES } from "../../objects/properties.ts";
import { amendWeenie } from "./amendments.ts";
import { equip, unequip } from "./equipping.ts";
import { drop, give, merge, put, take } from "./moving.ts";
import { Inventory } from "./state.ts";
import {
  close,
  closeIfOutOfReach,
  contain,
  discard,
  discardContents,
  dropDeparted,
  move,
  noteDescribed,
  noteRemoved,
  view,
} from "./tracking.ts";

export type Context = ContextOf<[], { inventory: Inventory }>;

/**
 * What the character carries and wears, and what is in the one chest or corpse that it has open.
 * Nothing here moves until the server says that it has.
 */
export const inventory = feature({
  name: "inventory",
  state: (game: Basics) => new Inventory(game),
  hears: {
    PlayerDescription({ inventory, playerId }, { inventory: carried, equipment }) {
      inventory.containers.fill(playerId, carried);
      inventory.wornSlots.clear();
      for (const { objectId, slot } of equipment) inventory.wornSlots.set(objectId, slot);
    },
    ContainerContents(game, message) {
      game.inventory.packTotals.follow(message.containerId);
      view(game, message);
    },
    ContainerClosed({ inventory }, { containerId }) {
      if (containerId === inventory.openId) inventory.openId = undefined;
    },
    ItemContained: contain,
    ItemWielded(game, { objectId, slot }) {
      move(game, objectId, { wielderId: game.playerId, slot });
      game.inventory.wornSlots.set(objectId, slot);
    },
    ItemDropped(game, { objectId }) {
      game.inventory.packTotals.forget(objectId);
      move(game, objectId, {});
      discardContents(game, objectId);
    },
    ItemRemoved: (game, { objectId }) => discard(game, objectId),
    ...eachOf([...PROPERTY_MESSAGES, "SetStackSize"], amendWeenie),
  },
  watches: { added: noteDescribed, described: noteDescribed, removed: noteRemoved },
  advance(game) {
    // These two change things in place, and only in a tick whose messages have raised the revision.
    dropDeparted(game);
    game.inventory.packTotals.review(game);
    closeIfOutOfReach(game);
  },
  commands: { take, put, merge, drop, give, equip, unequip, close },
  facts: {
    isCarried: ({ inventory }, id) => inventory.has(id),
    isInContainer: ({ inventory }, id) => inventory.containerOf(id) !== undefined,
  },
});
