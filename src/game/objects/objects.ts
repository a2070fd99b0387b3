import type { Body } from "../../physics/body.ts";
import type { Space } from "../../physics/space.ts";
import type { Budget } from "../../world/streaming/budget.ts";
import type { Assets } from "../assets.ts";
import { embody, type Form, loadForm } from "./embodiment.ts";
import type { GameObject } from "./game-object.ts";
import { Strangers } from "./strangers.ts";

/** Every object that the server has described. */
export class Objects {
  /** Rises whenever one comes, goes, or gets its body. */
  revision = 0;
  readonly strangers = new Strangers();
  readonly #space: Space;
  readonly #assets: Assets;
  readonly #warn: (problem: unknown) => void;
  readonly #byId = new Map<number, GameObject>();
  readonly #loaded: { object: GameObject; form: Form }[] = [];
  #all: readonly GameObject[] | undefined;
  readonly #failedRemovals: Body[] = [];

  constructor(space: Space, assets: Assets, warn: (problem: unknown) => void) {
    this.#space = space;
    this.#assets = assets;
    this.#warn = warn;
  }

  /** A list that later changes leave as it is, so it is safe to walk while objects come and go. */
  get all(): readonly GameObject[] {
    this.#all ??= [...this.#byId.values()];
    return this.#all;
  }

  get(id: number): GameObject | undefined {
    return this.#byId.get(id);
  }

  /** The body of an object, or of whoever holds it. */
  readonly findBody = (id: number): Body | undefined => {
    const object = this.get(id);
    const present = object?.serverPosition ? object : this.get(object?.holderId ?? 0);
    return present?.motion?.mover.body;
  };

  /** Replaces any object with its id, and starts to load its records. */
  add(object: GameObject): void {
    const earlier = this.get(object.id);
    if (earlier) this.#drop(earlier);
    this.#byId.set(object.id, object);
    this.#changed();
    void loadForm(this.#assets, object).then((form) => this.#loaded.push({ object, form }));
  }

  /** What it holds goes with it. */
  remove(object: GameObject): void {
    if (this.get(object.id) !== object) return;
    const others = this.all;
    this.#drop(object);
    for (const other of others) if (other.holderId === object.id) this.remove(other);
  }

  /** Gives its body to the next object whose records have come, if the budget allows. */
  embodyNext(budget: Budget): GameObject | undefined {
    while (this.#loaded.length > 0 && budget.allowsMore()) {
      const [{ object, form }] = this.#loaded.splice(0, 1);
      // Its id may have gone to another object meanwhile.
      if (this.get(object.id) !== object) continue;
      form.faults.forEach(this.#warn);
      object.motion = embody(this.#space, object, form);
      this.revision++;
      return object;
    }
    return undefined;
  }

  /** A body left behind would be an invisible wall, so a removal that failed gets a second try. */
  finishRemovals(): void {
    if (this.#failedRemovals.length === 0) return;
    for (const body of this.#failedRemovals.splice(0)) {
      try {
        this.#space.removeBody(body);
      } catch (error) {
        this.#warn(error);
      }
    }
  }

  clear(): void {
    for (const object of this.all) this.#drop(object);
    this.strangers.clear();
  }

  #drop(object: GameObject): void {
    this.#byId.delete(object.id);
    this.#changed();
    const body = object.motion?.mover.body;
    if (!body) return;
    try {
      this.#space.removeBody(body);
    } catch {
      this.#failedRemovals.push(body);
    }
  }

  #changed(): void {
    this.#all = undefined;
    this.revision++;
  }
}
