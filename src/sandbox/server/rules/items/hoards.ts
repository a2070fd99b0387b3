// What players have left in chests and on the ground, which outlasts the server.
import { spots } from "../../../content/places.ts";
import type { Hoard } from "../../character/item.ts";
import { exists } from "../../facts.ts";
import { Container, Dropped } from "../../realm/entity.ts";
import type { Realm } from "../../realm/realm.ts";
import { fill, storedIn } from "./containers.ts";
import { drop } from "./whereabouts.ts";

export function hoardsIn({ entities }: Realm): Hoard[] {
  return entities.flatMap((entity): Hoard[] => {
    const { position, kind } = entity;
    if (entity instanceof Dropped) return [{ position, items: [entity.item] }];
    const items = entity instanceof Container ? storedIn(entity) : [];
    return items.length > 0 ? [{ chestClassId: kind.weenie.classId, position, items }] : [];
  });
}

/** What was in a chest that is no more lies where it stood, or in town if that place has gone too. */
export function restoreHoards(realm: Realm, hoards: readonly Hoard[]): void {
  const chests = realm.entities.filter((entity) => entity instanceof Container);
  for (const { chestClassId, position, items } of hoards) {
    const chest = chests.find(({ kind }) => kind.weenie.classId === chestClassId);
    if (chest) {
      chest.contents.push(...items);
      fill(realm, chest);
    } else {
      const spot = { position: exists(realm.facts, position) ? position : spots.town };
      for (const item of items) drop(realm, item, spot);
    }
  }
}
