import type { Position } from "../../../geometry/position.ts";
import type { Seconds } from "../../../geometry/scalar.ts";
import { type Command, STATE } from "../../../motion/commands.ts";
import { PhysicsState } from "../../../protocol/messages/constants/objects.ts";
import { holding } from "../descriptions/motions.ts";
import type { Kind } from "../facts.ts";
import { Entity } from "../realm/entity.ts";
import type { Realm } from "../realm/realm.ts";
import { timeToPlay } from "./durations.ts";

const USUAL_TIME_OPEN: Seconds = 30;

/** It can be walked through from the moment it starts to open until it has finished closing. */
export class Door extends Entity {
  #phase: "closed" | "opening" | "open" | "closing" = "closed";
  #openings = 0;

  constructor(id: number, kind: Kind, position: Position) {
    super(id, kind, position);
    this.movement = holding(STATE.off);
  }

  /** A door that is still swinging ignores it. */
  use(realm: Realm): void {
    if (this.#phase === "closed") this.#open(realm);
    else if (this.#phase === "open") this.#close(realm);
  }

  #open(realm: Realm): void {
    const opening = ++this.#openings;
    this.#phase = "opening";
    this.#swing(STATE.on);
    this.setState(this.state | PhysicsState.ethereal);
    realm.after(timeToPlay(this, STATE.on, STATE.off), this, () => {
      this.#phase = "open";
    });
    realm.after(this.kind.weenie.properties.resetInterval ?? USUAL_TIME_OPEN, this, () => {
      if (this.#phase === "open" && this.#openings === opening) this.#close(realm);
    });
  }

  #close(realm: Realm): void {
    this.#phase = "closing";
    this.#swing(STATE.off);
    realm.after(timeToPlay(this, STATE.off, STATE.on), this, () => {
      this.#phase = "closed";
      this.setState(this.state & ~PhysicsState.ethereal);
    });
  }

  #swing(state: Command): void {
    this.movement = holding(state);
    this.order(this.movement);
  }
}
