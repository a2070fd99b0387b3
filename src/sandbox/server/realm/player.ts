import { distanceBetween, type Position } from "../../../geometry/position.ts";
import type { Seconds } from "../../../geometry/scalar.ts";
import type { Vec3 } from "../../../geometry/vector.ts";
import type { Session } from "../../../protocol/link/listener.ts";
import { ChatType } from "../../../protocol/messages/constants/chat.ts";
import type { GameEvent } from "../../../protocol/messages/events.ts";
import type { ServerMessage } from "../../../protocol/messages/server.ts";
import type { Character } from "../character/character.ts";
import type { Kind } from "../facts.ts";
import { Entity } from "./entity.ts";

/** A player does one of these at a time, and is too busy for another. */
export type Activity = "idle" | "recalling" | "despairing" | "dead" | "leaving";

type OwnPropertyMessage = Extract<ServerMessage, { type: `SetOwn${string}` }>;
type Unnumbered<Message> = Message extends unknown ? Omit<Message, "sequence"> : never;

const NEVER = Number.NEGATIVE_INFINITY;
const EARSHOT = 96;
const PROPERTY_SEQUENCE_MASK = 0xff;

/** A character in the world, and the messages meant for its client alone. */
export class Player extends Entity {
  readonly character: Character;
  /** What its client has been told of, and when each is forgotten: never, while it is in view. */
  readonly known = new Map<Entity, Seconds>();
  activity: Activity = "idle";
  /** From a login or teleport until the client's LoginComplete. */
  inPortalSpace = true;
  /** The object that it has been sent walking to, and will use on arrival. */
  errand: { readonly target: Entity } | undefined;
  lastFooting: Position;
  /** The jump that it has not yet landed from. */
  leap: { readonly at: Seconds; readonly velocity: Vec3 } | undefined;
  /** When each of these last happened. */
  readonly last = { sighting: NEVER, teleport: NEVER, portal: NEVER, rebuff: NEVER };
  readonly #session: Session;
  readonly #propertySequences = new Map<string, number>();
  #eventSequence = 0;

  constructor(session: Session, character: Character, kind: Kind) {
    super(character.id, kind, character.position, character);
    this.#session = session;
    this.character = character;
    this.lastFooting = character.position;
  }

  send(message: ServerMessage): void {
    this.#session.send(message);
  }

  sendEvent(event: GameEvent): void {
    this.send({ type: "GameEvent", objectId: this.id, sequence: ++this.#eventSequence, event });
  }

  /** Each property counts its own changes. */
  sendProperty(change: Unnumbered<OwnPropertyMessage>): void {
    const property = `${change.type} ${change.key}`;
    const sequence = this.#propertySequences.get(property) ?? 0;
    this.#propertySequences.set(property, (sequence + 1) & PROPERTY_SEQUENCE_MASK);
    this.send({ ...change, sequence });
  }

  sendCode(code: number): void {
    this.sendEvent({ type: "WeenieError", code });
  }

  inform(text: string, chatType: number = ChatType.broadcast): void {
    this.send({ type: "SystemChat", text, chatType });
  }

  /** Also where it goes back to if its next jump is too high to believe. */
  standAt(footing: Position): void {
    this.lastFooting = footing;
    this.leap = undefined;
    this.onGround = true;
    this.velocity = undefined;
  }

  override broadcast(message: ServerMessage): void {
    this.send(message);
    super.broadcast(message);
  }

  broadcastInEarshot(message: ServerMessage): void {
    this.send(message);
    for (const watcher of this.watchers) {
      if (distanceBetween(this.position, watcher.position) <= EARSHOT) watcher.send(message);
    }
  }
}
