import { Placement } from "../../dat/records/models/setup.ts";
import type { CellId } from "../../geometry/cell-id.ts";
import { copyPosition, type Position } from "../../geometry/position.ts";
import { isPresent } from "../../motion/adrift.ts";
import type { Mover } from "../../motion/mover.ts";
import type { Role } from "../../physics/body.ts";
import { ItemType, ObjectFlag, PhysicsState } from "../../protocol/messages/constants/objects.ts";
import type { ServerMessageOf } from "../../protocol/messages/message.ts";
import type { ServerMessage } from "../../protocol/messages/server.ts";
import type { Appearance } from "../../protocol/messages/structures/appearance.ts";
import type {
  ObjectSequences,
  PhysicsDescription,
} from "../../protocol/messages/structures/physics-description.ts";
import type { WeenieDescription } from "../../protocol/messages/structures/weenie-description.ts";
import type { DeferredSteps } from "./deferred-steps.ts";
import { copySequences } from "./sequences.ts";
import type { Tracker } from "./tracker.ts";
import type { Absence } from "./visibility.ts";

export type Description = ServerMessageOf<"CreateObject" | "UpdateObject">;

export type EffectMessage = ServerMessageOf<"PlayEffect" | "PlayScript" | "PlaySound">;

/** A message about one object. All but effects name the instance that they mean. */
export type ObjectMessage =
  Extract<ServerMessage, { objectId: number; sequences: { instance: number } }> | EffectMessage;

/** How an object moves, once its records have loaded. */
export interface Motion {
  readonly mover: Mover;
  readonly tracker: Tracker;
}

/** Who holds an object, and the key of the place among that holder's `holdingLocations`. */
export type Attachment = Readonly<NonNullable<PhysicsDescription["parent"]>>;

const UNSEEN = PhysicsState.hidden | PhysicsState.noDraw;
const LONGEST_BACKLOG = 64;

/** The player, another player, a creature, a missile or an item: they differ only in their data. */
export class GameObject {
  readonly id: number;
  readonly sequences: ObjectSequences;
  /** As it was when the object was created. */
  readonly physics: PhysicsDescription;
  weenie: WeenieDescription;
  appearance: Appearance;
  /** The server's last word on where it is. Undefined while something carries it. It changes in place. */
  serverPosition: Position | undefined;
  /** Set while it is in someone's hand or on their back. Its holder may not be known yet. */
  attachment: Attachment | undefined;
  parent: GameObject | undefined;
  /** Replaced whenever it changes. */
  children: readonly GameObject[] = [];
  /** The key of the pose that it takes when nothing animates it. */
  placement: number;
  /** Bits of `PhysicsState`, as the server last gave them. */
  serverState: number;
  /** Undefined until its records have loaded, which they do not while it stays in a pack. */
  motion: Motion | undefined;
  /** Whether it has still to be put at its server position, whose cell was not loaded. */
  awaitsCell = false;
  /** What the server last had it go for, turn to or strike at. */
  targetId: number | undefined;
  /** Only in a lazy game. */
  deferred: DeferredSteps | undefined;
  /** Set while it is outside the server's view: it is remembered, but neither listed nor shown. */
  absence: Absence | undefined;
  #backlog: ((motion: Motion) => void)[] | undefined;

  constructor({ objectId, appearance, physics, weenie }: Description) {
    this.id = objectId;
    this.sequences = copySequences(physics.sequences);
    this.physics = physics;
    this.weenie = weenie;
    this.appearance = appearance;
    this.serverPosition = physics.parent
      ? undefined
      : physics.position && copyPosition(physics.position);
    this.serverState = physics.state;
    this.attachment = physics.parent;
    this.placement = physics.placement ?? Placement.Default;
  }

  /**
   * Where it is. Undefined while something carries it. In a lazy game, a first look may get the
   * server's last word, and has `tick` keep it up to date from then on.
   */
  get position(): Position | undefined {
    const { deferred } = this;
    if (deferred && this.serverPosition) {
      deferred.lookedAt = deferred.attention.now;
      deferred.attention.watched.add(this);
    }
    return this.lastPosition;
  }

  /** The same, for a reader that needs no more than the server's last word. */
  get lastPosition(): Position | undefined {
    return this.serverPosition && (this.motion?.mover.body.position ?? this.serverPosition);
  }

  /** Whether it is in the world or in a hand, and so needs a body. */
  get isOut(): boolean {
    return this.serverPosition !== undefined || this.attachment !== undefined;
  }

  /** Itself, or the object at the end of its chain of parents. */
  get root(): GameObject {
    return this.parent?.root ?? this;
  }

  /** Its own cell, or that of the object which it is attached to. */
  get cell(): CellId | undefined {
    return this.root.lastPosition?.cell;
  }

  /** Bits of `PhysicsState`, as hooks and collisions have left them. */
  get state(): number {
    return this.motion?.mover.body.state ?? this.serverState;
  }

  /** Whether it is in the loaded world, and neither it nor its holder is hidden. */
  get isShown(): boolean {
    if (this.absence || this.state & UNSEEN) return false;
    if (this.parent) return this.parent.isShown;
    return this.motion !== undefined && isPresent(this.motion.mover.body);
  }

  /** The object that has it in hand, on its body or in a pack. */
  get holderId(): number | undefined {
    if (this.serverPosition) return undefined;
    return (
      this.attachment?.objectId || this.weenie.wielderId || this.weenie.containerId || undefined
    );
  }

  get role(): Role {
    const { flags, itemType } = this.weenie;
    if (!(flags & ObjectFlag.player)) return itemType & ItemType.creature ? "creature" : "object";
    if (flags & ObjectFlag.freePlayerKiller) return "freeKiller";
    if (flags & ObjectFlag.playerKiller) return "killer";
    return flags & ObjectFlag.playerKillerLite ? "killerLite" : "player";
  }

  noteServerPosition(position: Position): void {
    this.serverPosition = copyPosition(position, this.serverPosition);
  }

  /** Acts now, or else in turn once its records have loaded. */
  whenEmbodied(act: (motion: Motion) => void): void {
    if (this.motion) {
      act(this.motion);
      return;
    }
    this.#backlog ??= [];
    if (this.#backlog.push(act) > LONGEST_BACKLOG) this.#backlog.shift();
  }

  catchUp(motion: Motion): void {
    for (const act of this.#backlog ?? []) act(motion);
    this.#backlog = undefined;
  }
}
