import { Placement } from "../../../dat/records/models/setup.ts";
import type { Position } from "../../../geometry/position.ts";
import type { Vec3 } from "../../../geometry/vector.ts";
import { type Command, STANCE } from "../../../motion/commands.ts";
import type { ServerMessage } from "../../../protocol/messages/server.ts";
import type { Appearance } from "../../../protocol/messages/structures/appearance.ts";
import type { Movement } from "../../../protocol/messages/structures/motion.ts";
import type { Weenie } from "../../content/objects/weenie.ts";
import type { Item } from "../character/item.ts";
import type { Kind } from "../facts.ts";
import type { Player } from "./player.ts";
import { Stamps } from "./stamps.ts";

const ACTION_SEQUENCE_MASK = 0x7fff;
const UNCHANGED: Appearance = { palettes: [], textures: [], parts: [] };

/** An object in the world, and the changes to it that its watchers are told of. */
export class Entity {
  readonly id: number;
  readonly kind: Kind;
  /** The players who know of it. */
  readonly watchers = new Set<Player>();
  stamps = new Stamps();
  appearance = UNCHANGED;
  /** Replaced, never changed in place. */
  position: Position;
  onGround = true;
  velocity: Vec3 | undefined;
  placement: number | undefined = Placement.Resting;
  /** PhysicsState bits. */
  state: number;
  stance: Command = STANCE.peace;
  /** What a newcomer sees it doing. */
  movement: Movement | undefined;
  #actionSequence = 1;

  constructor(id: number, kind: Kind, position: Position) {
    this.id = id;
    this.kind = kind;
    this.position = position;
    this.state = kind.weenie.properties.physicsState ?? 0;
  }

  get properties(): Weenie["properties"] {
    return this.kind.weenie.properties;
  }

  get name(): string {
    return this.properties.name;
  }

  get scale(): number {
    return this.kind.weenie.properties.scale ?? 1;
  }

  /** Numbers a motion that plays once. */
  nextAction(): number {
    this.#actionSequence = (this.#actionSequence + 1) & ACTION_SEQUENCE_MASK;
    return this.#actionSequence;
  }

  broadcast(message: ServerMessage): void {
    for (const watcher of this.watchers) watcher.send(message);
  }

  playSound(sound: number): void {
    this.broadcast({ type: "PlaySound", objectId: this.id, sound, volume: 1 });
  }

  playEffect(effect: number, intensity = 1): void {
    this.broadcast({ type: "PlayEffect", objectId: this.id, effect, intensity });
  }

  setState(state: number): void {
    const { stamps } = this;
    this.state = state;
    const sequences = { instance: stamps.sequences.instance, state: stamps.next("state") };
    this.broadcast({ type: "SetState", objectId: this.id, state, sequences });
  }

  setVelocity(velocity: Vec3): void {
    const { stamps } = this;
    const sequences = { instance: stamps.sequences.instance, vector: stamps.next("vector") };
    const spin = { x: 0, y: 0, z: 0 };
    this.broadcast({ type: "UpdateVector", objectId: this.id, velocity, spin, sequences });
  }

  /** A player's client obeys it, since it raises the server-control sequence. */
  order(movement: Movement): void {
    this.stamps.next("serverControl");
    this.#announce(movement, false);
  }

  /** An order that newcomers also see. */
  adopt(movement: Movement): void {
    this.movement = movement;
    this.order(movement);
  }

  /** Passes on what a player's own client began. */
  echo(movement: Movement): void {
    this.#announce(movement, true);
  }

  positionUpdate(position = this.position): ServerMessage {
    const { onGround, velocity, placement, stamps } = this;
    const { instance, teleport, forcePosition } = stamps.sequences;
    return {
      type: "UpdatePosition",
      objectId: this.id,
      report: { position, onGround, velocity, placement },
      sequences: { instance, position: stamps.next("position"), teleport, forcePosition },
    };
  }

  appearanceUpdate(): ServerMessage {
    const { id, appearance, stamps } = this;
    const sequences = {
      instance: stamps.sequences.instance,
      appearance: stamps.next("appearance"),
    };
    return { type: "UpdateAppearance", objectId: id, appearance, sequences };
  }

  #announce(movement: Movement, autonomous: boolean): void {
    const { instance, serverControl } = this.stamps.sequences;
    const sequences = { instance, movement: this.stamps.next("movement"), serverControl };
    this.broadcast({ type: "UpdateMotion", objectId: this.id, sequences, autonomous, movement });
  }
}

/** An item that lies on the ground. */
export class Dropped extends Entity {
  readonly item: Item;

  constructor(item: Item, kind: Kind, position: Position) {
    super(item.id, kind, position);
    this.item = item;
    this.stamps = item.stamps;
  }

  override get properties(): Weenie["properties"] {
    return this.item.properties;
  }
}

/** A chest or a corpse. One player at a time may look in it. */
export class Container extends Entity {
  readonly contents: Item[] = [];
  viewer: Player | undefined;
  /** For a chest: whether it has been opened since it was last filled. */
  disturbed = false;
}
