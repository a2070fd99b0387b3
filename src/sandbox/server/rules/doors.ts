import type { Position } from "../../../geometry/position.ts";
import type { Seconds } from "../../../geometry/scalar.ts";
import { STATE } from "../../../motion/commands.ts";
import { type Body, createBody } from "../../../physics/body.ts";
import { putBody } from "../../../physics/placement.ts";
import { SoundType } from "../../../protocol/messages/constants/effects.ts";
import { PhysicsState } from "../../../protocol/messages/constants/objects.ts";
import { BooleanId } from "../../../protocol/messages/constants/properties.ts";
import type { Weenie } from "../../content/objects/weenie.ts";
import type { Item } from "../character/item.ts";
import { holding } from "../descriptions/motions.ts";
import type { Kind } from "../facts.ts";
import { Entity } from "../realm/entity.ts";
import type { Player } from "../realm/player.ts";
import type { Realm } from "../realm/realm.ts";
import { turnTowards } from "../realm/shapes.ts";
import { Code } from "./codes.ts";
import { timeToPlay } from "./durations.ts";
import { reportWear, wearOut } from "./items/packs.ts";

const USUAL_TIME_OPEN: Seconds = 30;
const SIDEWAYS = 90;

/** It can be walked through from the moment it starts to open until it has finished closing. */
export class Door extends Entity {
  readonly #body: Body;
  #phase: "closed" | "opening" | "open" | "closing" = "closed";
  #isLocked: boolean;
  #uses = 0;

  constructor(realm: Realm, id: number, kind: Kind, position: Position) {
    super(id, kind, position);
    this.movement = holding(STATE.off);
    this.#isLocked = kind.weenie.properties.locked ?? false;
    this.#body = createBody({ model: kind.model, position, state: this.state });
    putBody(realm.space, this.#body, position);
  }

  override get properties(): Weenie["properties"] {
    return { ...super.properties, locked: this.#isLocked, open: this.#phase !== "closed" };
  }

  /** A door that is still swinging ignores it. A lock does not hold those behind the door. */
  use(realm: Realm, player: Player): void {
    if (this.#phase === "opening" || this.#phase === "closing") return;
    if (this.#isLocked && Math.abs(turnTowards(this, player)) <= SIDEWAYS) {
      player.notify("It is locked, and will not budge.");
      this.playSound(SoundType.locked);
      return;
    }
    if (this.#phase === "closed") this.#open(realm);
    else this.#close(realm);
    const use = ++this.#uses;
    realm.after(this.properties.resetInterval ?? USUAL_TIME_OPEN, this, () => {
      if (this.#uses !== use) return;
      if (this.#phase === "open") this.#close(realm);
      if (super.properties.locked) this.#setLocked(true);
    });
  }

  /** Gives a weenie error, or zero. */
  unlock(player: Player, key: Item): number {
    const { lockCode, open } = this.properties;
    if (!lockCode) return Code.hasNoLock;
    if (open) return Code.lockIsOpen;
    if (key.properties.keyCode !== lockCode) return Code.wrongKey;
    if (!this.#isLocked) return Code.alreadyUnlocked;
    this.#setLocked(false);
    this.playSound(SoundType.unlocked);
    player.inform(`The key turns, and the ${this.name} is unlocked.\n${wearOut(key)}`);
    reportWear(player, key);
    return Code.none;
  }

  override setState(state: number): void {
    this.#body.state = state;
    super.setState(state);
  }

  #setLocked(value: boolean): void {
    this.#isLocked = value;
    const sequence = this.stamps.nextOf("locked");
    this.broadcast({
      type: "SetBoolean",
      sequence,
      objectId: this.id,
      key: BooleanId.locked,
      value,
    });
  }

  #open(realm: Realm): void {
    this.#phase = "opening";
    this.adopt(holding(STATE.on));
    this.setState(this.state | PhysicsState.ethereal);
    realm.after(timeToPlay(this, STATE.on, STATE.off), this, () => {
      this.#phase = "open";
    });
  }

  #close(realm: Realm): void {
    this.#phase = "closing";
    this.adopt(holding(STATE.off));
    realm.after(timeToPlay(this, STATE.off, STATE.on), this, () => {
      this.#phase = "closed";
      this.setState(this.state & ~PhysicsState.ethereal);
    });
  }
}
