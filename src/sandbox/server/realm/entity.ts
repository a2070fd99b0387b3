import type { Position } from "../../../geometry/position.ts";
import type { Vec3 } from "../../../geometry/vector.ts";
import type { ServerMessage } from "../../../protocol/messages/server.ts";
import type { Appearance } from "../../../protocol/messages/structures/appearance.ts";
import type { Movement } from "../../../protocol/messages/structures/motion.ts";
import type { ObjectSequences } from "../../../protocol/messages/structures/physics-description.ts";
import { recoloured } from "../character/looks.ts";
import type { Kind } from "../facts.ts";
import type { Player } from "./player.ts";

/** What an object has of its own, where it differs from its class. */
export interface Likeness {
  readonly name: string;
  readonly appearance: Appearance;
  readonly scale: number;
}

const SEQUENCE_MASK = 0xffff;
const ACTION_SEQUENCE_MASK = 0x7fff;

export function firstSequences(): ObjectSequences {
  return {
    position: 0,
    movement: 0,
    state: 0,
    vector: 0,
    teleport: 0,
    serverControl: 0,
    forcePosition: 0,
    appearance: 0,
    instance: 0,
  };
}

function likenessOf({ weenie: { properties } }: Kind): Likeness {
  const { name, paletteBase, scale = 1 } = properties;
  return { name, scale, appearance: recoloured(paletteBase, []) };
}

/** An object in the world, and the changes to it that its watchers are told of. */
export class Entity {
  readonly id: number;
  readonly kind: Kind;
  readonly likeness: Likeness;
  /** The players who know of it. */
  readonly watchers = new Set<Player>();
  readonly sequences = firstSequences();
  /** Replaced, never changed in place. */
  position: Position;
  onGround = true;
  velocity: Vec3 | undefined;
  /** PhysicsState bits. */
  state: number;
  /** What a newcomer sees it doing. */
  movement: Movement | undefined;
  #actionSequence = 1;

  constructor(id: number, kind: Kind, position: Position, likeness = likenessOf(kind)) {
    this.id = id;
    this.kind = kind;
    this.position = position;
    this.likeness = likeness;
    this.state = kind.weenie.properties.physicsState ?? 0;
  }

  next(sequence: keyof ObjectSequences): number {
    this.sequences[sequence] = (this.sequences[sequence] + 1) & SEQUENCE_MASK;
    return this.sequences[sequence];
  }

  /** Numbers a motion that plays once. */
  nextAction(): number {
    this.#actionSequence = (this.#actionSequence + 1) & ACTION_SEQUENCE_MASK;
    return this.#actionSequence;
  }

  broadcast(message: ServerMessage): void {
    for (const watcher of this.watchers) watcher.send(message);
  }

  setState(state: number): void {
    this.state = state;
    const sequences = { instance: this.sequences.instance, state: this.next("state") };
    this.broadcast({ type: "SetState", objectId: this.id, state, sequences });
  }

  /** A player's client obeys it, since it raises the server-control sequence. */
  order(movement: Movement): void {
    this.next("serverControl");
    this.#announce(movement, false);
  }

  /** Passes on what a player's own client began. */
  echo(movement: Movement): void {
    this.#announce(movement, true);
  }

  positionUpdate(position = this.position): ServerMessage {
    const { instance, teleport, forcePosition } = this.sequences;
    return {
      type: "UpdatePosition",
      objectId: this.id,
      report: { position, onGround: this.onGround, velocity: this.velocity },
      sequences: { instance, position: this.next("position"), teleport, forcePosition },
    };
  }

  #announce(movement: Movement, autonomous: boolean): void {
    const { instance, serverControl } = this.sequences;
    const sequences = { instance, movement: this.next("movement"), serverControl };
    this.broadcast({ type: "UpdateMotion", objectId: this.id, sequences, autonomous, movement });
  }
}
