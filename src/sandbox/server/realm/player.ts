import { distanceBetween, type Position } from "../../../geometry/position.ts";
import type { Seconds } from "../../../geometry/scalar.ts";
import type { Vec3 } from "../../../geometry/vector.ts";
import type { Session } from "../../../protocol/link/listener.ts";
import { ChatType } from "../../../protocol/messages/constants/chat.ts";
import { CombatMode } from "../../../protocol/messages/constants/combat.ts";
import type { GameEvent } from "../../../protocol/messages/events.ts";
import type { ServerMessage } from "../../../protocol/messages/server.ts";
import { PROPERTY_IDS, type PropertyName } from "../../content/objects/properties.ts";
import { type Character, coinsOf } from "../character/character.ts";
import { covers } from "../character/chat-types.ts";
import type { Kind } from "../facts.ts";
import type { Attack } from "../rules/combat/attacks.ts";
import type { Fellowship } from "../rules/company/fellowships.ts";
import type { Question } from "../rules/company/questions.ts";
import type { Trade } from "../rules/company/trade.ts";
import { Creature } from "./creature.ts";
import type { Container, Entity } from "./entity.ts";

/** A player does one of these at a time, and is too busy for another. */
export type Activity = "idle" | "busy" | "recalling" | "despairing" | "dead" | "leaving";

type OwnPropertyMessage = Extract<ServerMessage, { type: `SetOwn${string}` }>;
type Unnumbered<Message> = Message extends unknown ? Omit<Message, "sequence"> : never;

const NEVER = Number.NEGATIVE_INFINITY;
const EARSHOT = 96;

/** A character in the world, and the messages meant for its client alone. */
export class Player extends Creature {
  readonly character: Character;
  /** What its client has been told of, and when each is forgotten: never, while it is in view. */
  readonly known = new Map<Entity, Seconds>();
  activity: Activity = "idle";
  /** From a login or teleport until the client's LoginComplete. */
  inPortalSpace = true;
  /** The object that it has been sent walking to. */
  moveTo: { readonly target: Entity } | undefined;
  lastFooting: Position;
  /** The jump that it has not yet landed from. */
  leap: { readonly at: Seconds; readonly velocity: Vec3 } | undefined;
  /** When each of these last happened. */
  readonly last = { sighting: NEVER, teleport: NEVER, portal: NEVER, rebuff: NEVER };

  combatMode: number = CombatMode.peace;
  attack: Attack | undefined;
  /** When it has its breath back from its last change of stance or its last blow. */
  readyAt: Seconds = NEVER;
  /** The creature whose health it is told of. */
  selected: Creature | undefined;
  attackerId = 0;
  /** The chest or corpse that it is looking in. */
  viewing: Container | undefined;
  /** As its client was last told. */
  coins: number;

  isAway = false;
  /** What those who send it a tell are told while it is away. */
  awayMessage = "";
  fellowship: Fellowship | undefined;
  watchesFellows = false;
  trade: Trade | undefined;
  readonly questions = new Map<number, Question>();

  readonly #session: Session;
  #eventSequence = 0;

  constructor(session: Session, character: Character, kind: Kind) {
    super(character.id, kind, character.position, character, character.equipment);
    this.#session = session;
    this.character = character;
    this.lastFooting = character.position;
    this.coins = coinsOf(character);
    this.placement = undefined;
  }

  override get name(): string {
    return this.character.name;
  }

  get account(): string {
    return this.#session.account;
  }

  get isFree(): boolean {
    return this.activity === "idle" && !this.inPortalSpace;
  }

  send(message: ServerMessage): void {
    this.#session.send(message);
  }

  sendEvent(event: GameEvent): void {
    this.send({ type: "GameEvent", objectId: this.id, sequence: ++this.#eventSequence, event });
  }

  sendProperty(change: Unnumbered<OwnPropertyMessage>): void {
    const property = `${change.type} ${change.key}`;
    this.send({ ...change, sequence: this.stamps.nextOf(property) });
  }

  sendInteger(name: PropertyName<"integer">, value: number): void {
    this.sendProperty({ type: "SetOwnInteger", key: PROPERTY_IDS.integer[name], value });
  }

  /** `text` fills the gap in the code's wording. */
  sendCode(code: number, text?: string): void {
    if (text === undefined) this.sendEvent({ type: "WeenieError", code });
    else this.sendEvent({ type: "WeenieErrorWithText", code, text });
  }

  inform(text: string, chatType: number = ChatType.broadcast): void {
    if (!this.filters(chatType)) this.send({ type: "SystemChat", text, chatType });
  }

  /** Whether it has asked to hear a kind of line from nobody. */
  filters(chatType: number): boolean {
    return covers(this.character.filters, chatType);
  }

  /** Shown briefly over the world. */
  notify(text: string): void {
    this.sendEvent({ type: "Notice", text });
  }

  /** A sound that only this player hears. */
  hear(sound: number, source: Entity = this, volume = 1): void {
    this.send({ type: "PlaySound", objectId: source.id, sound, volume });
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
    this.tellOthers(message);
  }

  tellOthers(message: ServerMessage): void {
    super.broadcast(message);
  }

  /** Itself and those near it. */
  inEarshot(): Player[] {
    const isNear = ({ position }: Player) => distanceBetween(this.position, position) <= EARSHOT;
    return [this, ...[...this.watchers].filter(isNear)];
  }
}
