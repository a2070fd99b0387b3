import { STATE } from "../../../motion/commands.ts";
import { holding } from "../descriptions/motions.ts";
import { Entity } from "../realm/entity.ts";
import type { Realm } from "../realm/realm.ts";
import { Door } from "./doors.ts";

/** Puts the content's portals, doors, lifestones and townspeople into an empty realm. */
export function addFixtures(realm: Realm): void {
  for (const { id, kind, position } of realm.facts.fixtures) {
    const { type } = kind.weenie;
    const entity = type === "door" ? new Door(id, kind, position) : new Entity(id, kind, position);
    if (type === "creature") entity.movement = holding(STATE.ready);
    realm.add(entity);
  }
}
