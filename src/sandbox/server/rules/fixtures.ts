import type { Position } from "../../../geometry/position.ts";
import { STATE } from "../../../motion/commands.ts";
import { isBeast } from "../../content/objects/creatures.ts";
import { holding } from "../descriptions/motions.ts";
import type { Kind } from "../facts.ts";
import { Container, Entity } from "../realm/entity.ts";
import type { Realm } from "../realm/realm.ts";
import { Beast } from "./creatures/beast.ts";
import { Walker } from "./creatures/walker.ts";
import { Door } from "./doors.ts";
import { fill } from "./items/containers.ts";

/** Stands an object in the world. A beast that `returns` is replaced when it dies. */
export function place(realm: Realm, id: number, kind: Kind, at: Position, returns = false): void {
  const { weenie } = kind;
  if (isBeast(weenie)) {
    new Beast(realm, id, kind, at, returns).enter();
  } else if (weenie.attributes) {
    new Walker(realm, id, kind, at).enter();
  } else if (weenie.type === "chest") {
    const chest = new Container(id, kind, at);
    chest.movement = holding(STATE.off);
    fill(realm, chest);
    realm.add(chest);
  } else {
    realm.add(weenie.type === "door" ? new Door(realm, id, kind, at) : new Entity(id, kind, at));
  }
}

export function addFixtures(realm: Realm): void {
  for (const { id, kind, position } of realm.facts.fixtures) {
    // ACE breeds its beasts, so they have no fixed ids there either.
    place(realm, isBeast(kind.weenie) ? realm.nextItemId() : id, kind, position, true);
  }
}
