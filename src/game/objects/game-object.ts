import type { Position } from "../../geometry/position.ts";
import type { Seconds } from "../../geometry/scalar.ts";
import type { Mover } from "../../motion/mover.ts";
import type { Role } from "../../physics/body.ts";
import { ItemType, ObjectFlag } from "../../protocol/messages/constants/objects.ts";
import type { ServerMessageOf } from "../../protocol/messages/message.ts";
import type { ServerMessage } from "../../protocol/messages/server.ts";
import type { Appearance } from "../../protocol/messages/structures/appearance.ts";
import type {
  ObjectSequences,
  PhysicsDescription,
} from "../../protocol/messages/structures/physics-description.ts";
import type { WeenieDescription } from "../../protocol/messages/structures/weenie-description.ts";
import type { Correction } from "./correction.ts";

export type Description = ServerMessageOf<"CreateObject" | "UpdateObject">;

/** A message about one object, which names the instance that it means. */
export type ObjectMessage = Extract<
  ServerMessage,
  { objectId: number; sequences: { instance: number } }
>;

/** How an object moves, once its records have loaded. */
export interface Motion {
  readonly mover: Mover;
  readonly correction: Correction;
}

/** The player, another player, a creature, a missile or an item: they differ only in their data. */
export class GameObject {
  readonly id: number;
  readonly sequences: ObjectSequences;
  /** As it was when the object was created. */
  readonly physics: PhysicsDescription;
  weenie: WeenieDescription;
  appearance: Appearance;
  /** The server's last word on where it is. Undefined while something carries it. */
  serverPosition: Position | undefined;
  /** Who holds or wears it. */
  parentId: number | undefined;
  motion: Motion | undefined;
  /** What the server said while its records were loading, in order. */
  readonly backlog: (ObjectMessage | Description)[] = [];
  /** Whether it has still to be put at its server position, whose cell was not loaded. */
  awaitsCell = false;
  outOfViewSince: Seconds | undefined;

  constructor({ objectId, appearance, physics, weenie }: Description) {
    this.id = objectId;
    this.sequences = { ...physics.sequences };
    this.physics = physics;
    this.weenie = weenie;
    this.appearance = appearance;
    this.serverPosition = physics.parent ? undefined : physics.position;
    this.parentId = physics.parent?.objectId;
  }

  /** Where it is as now simulated. Undefined while something carries it. */
  get position(): Position | undefined {
    return this.serverPosition && (this.motion?.mover.body.position ?? this.serverPosition);
  }

  /** The object that has it in hand, on its body or in a pack. */
  get holderId(): number | undefined {
    if (this.serverPosition) return undefined;
    return this.parentId || this.weenie.wielderId || this.weenie.containerId || undefined;
  }

  get role(): Role {
    const { flags, itemType } = this.weenie;
    if (!(flags & ObjectFlag.player)) return itemType & ItemType.creature ? "creature" : "object";
    if (flags & ObjectFlag.freePlayerKiller) return "freeKiller";
    if (flags & ObjectFlag.playerKiller) return "killer";
    return flags & ObjectFlag.playerKillerLite ? "killerLite" : "player";
  }
}
