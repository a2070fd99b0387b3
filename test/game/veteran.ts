// The messages that give a character a veteran's amount of everything.

import { ModifierFlag } from "../../src/protocol/messages/constants/magic.ts";
import { ItemType } from "../../src/protocol/messages/constants/objects.ts";
import { create, event } from "./server-words.ts";

export const AMOUNTS = { spells: 1800, enchantments: 150, items: 300, friends: 200 };

const times = (length, make) => Array.from({ length }, (_, index) => make(index));

/** It adds ten points. */
export function skillSpell(spellId, skill) {
  const flags = ModifierFlag.skill | ModifierFlag.adding | ModifierFlag.beneficial;
  return {
    spellId,
    layer: 1,
    category: spellId,
    hasSpellSet: 0,
    power: 1,
    startTime: 0,
    duration: 1800,
    casterId: 0,
    degradeModifier: 0,
    degradeLimit: 0,
    lastDegraded: 0,
    modifier: { flags, key: skill, value: 10 },
  };
}

/** The tables must be the dense preset's. */
export function veteranMessages({ spells, componentClasses }, playerId) {
  const known = [...spells.keys()].slice(-AMOUNTS.spells);
  const classes = [...componentClasses.values()];
  const enchantments = times(AMOUNTS.enchantments, (at) => skillSpell(known[at * 10], at % 54));
  const friends = times(AMOUNTS.friends, (at) => ({
    id: 0x50001000 + at,
    name: `Friend ${at}`,
    online: at % 5 === 0,
    appearsOffline: false,
    friendIds: [],
    friendOfIds: [],
  }));
  const items = times(AMOUNTS.items, (at) => {
    const weenie = {
      name: `Keepsake ${at}`,
      classId: classes[at] ?? 900_000 + at,
      icon: spells.get(known[at * 5]).icon,
      itemType: ItemType.gem,
      value: 10,
      containerId: playerId,
    };
    return create(0x90000000 + at, undefined, { weenie });
  });
  const events = [
    ...known.map((spellId) => ({ type: "SpellLearned", spellId, layer: 0 })),
    { type: "SetEnchantments", enchantments },
    { type: "Friends", friends, change: 0 },
  ];
  return [...items, ...events.map((each) => ({ ...event(each), objectId: playerId }))];
}
