import type { Position } from "../../../geometry/position.ts";
import { STATE } from "../../../motion/commands.ts";
import { Slot } from "../../../protocol/messages/constants/items.ts";
import type { Being } from "../character/being.ts";
import type { Item } from "../character/item.ts";
import { holding } from "../descriptions/motions.ts";
import type { Kind } from "../facts.ts";
import { Entity } from "./entity.ts";

export const WEAPON_SLOTS = Slot.meleeWeapon | Slot.missileWeapon | Slot.caster;
/** Others are told of the items in these slots, and of nothing else that it wears. */
export const HAND_SLOTS = WEAPON_SLOTS | Slot.shield | Slot.ammunition;

/** A player, a townsperson or a beast. */
export class Creature extends Entity {
  readonly being: Being;
  readonly equipment: Item[];
  /** What a vendor has for sale. */
  readonly contents: Item[] = [];
  /** Whether its ammunition is in its hand, and so can be seen. */
  nocked = false;

  constructor(id: number, kind: Kind, position: Position, being: Being, equipment: Item[] = []) {
    super(id, kind, position);
    this.being = being;
    this.equipment = equipment;
    this.movement = holding(STATE.ready);
  }

  get isAlive(): boolean {
    return this.being.vitals.health.current > 0;
  }

  /** The first item in any of these slots. */
  wielded(slots: number): Item | undefined {
    return this.equipment.find(({ own }) => (own.slot ?? 0) & slots);
  }
}
