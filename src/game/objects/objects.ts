import type { CellId } from "../../geometry/cell-id.ts";
import type { Seconds } from "../../geometry/scalar.ts";
import type { Body } from "../../physics/body.ts";
import type { Space } from "../../physics/space.ts";
import type { Budget } from "../../world/streaming/budget.ts";
import type { Assets } from "../assets.ts";
import { Attachments } from "./attachments.ts";
import type { Attention } from "./deferred-steps.ts";
import { EarlyMessages } from "./early-messages.ts";
import { embody, type Form, loadForm } from "./embodiment.ts";
import type { Attachment, GameObject } from "./game-object.ts";
import type { Absence } from "./visibility.ts";
import type { EffectSteps, ObjectWatcher } from "./watchers.ts";

/** Every object that the server has described. */
export class Objects {
  /** Rises whenever one comes, goes, gets its body, or changes its attachment or placement. */
  revision = 0;
  /** How many objects are waiting for their records. */
  awaited = 0;
  readonly earlyMessages = new EarlyMessages();
  readonly attention: Attention = {
    now: 0,
    nextRound: 0,
    nextFullRound: 0,
    nearby: [],
    watched: new Set(),
  };
  /** The time that far objects have yet to step. */
  readonly farLag = { seconds: 0 };
  readonly #attachments = new Attachments((id) => this.get(id));
  /** Set by a host that shows or sounds the game. */
  effects: EffectSteps | undefined;
  /** In a replay, a cell that the files lack counts as loaded, with nothing in it. */
  allowsVoid = false;
  /** When, and from where, it was last decided which are in the server's view. */
  lastReview: { at: Seconds; viewer?: CellId | undefined; worldRevision?: number } = {
    at: -Infinity,
  };
  #watchers: readonly ObjectWatcher[] = [];
  readonly #space: Space;
  readonly #assets: Assets;
  readonly #warn: (problem: unknown) => void;
  readonly #byId = new Map<number, GameObject>();
  /** Those that have been out of the world, and so may be in another's hand or pack. */
  readonly #everHeld = new Set<GameObject>();
  readonly #loaded: { object: GameObject; form: Form }[] = [];
  readonly #summoned = new WeakSet<GameObject>();
  #all: readonly GameObject[] | undefined;
  #known: readonly GameObject[] | undefined;
  readonly #failedRemovals: Body[] = [];

  constructor(space: Space, assets: Assets, warn: (problem: unknown) => void) {
    this.#space = space;
    this.#assets = assets;
    this.#warn = warn;
  }

  /**
   * All that is here, in view or carried. Later changes leave the list as it is, so it is safe to
   * walk while objects come and go.
   */
  get all(): readonly GameObject[] {
    this.#all ??= this.known.filter(({ absence }) => !absence);
    return this.#all;
  }

  /** The same, with those that have left the server's view and are still remembered. */
  get known(): readonly GameObject[] {
    this.#known ??= [...this.#byId.values()];
    return this.#known;
  }

  get(id: number): GameObject | undefined {
    return this.#byId.get(id);
  }

  /** Returns a function that ends the watch. */
  watch(watcher: ObjectWatcher): () => void {
    this.#watchers = [...this.#watchers, watcher];
    return () => {
      this.#watchers = this.#watchers.filter((other) => other !== watcher);
    };
  }

  /** A watcher that fails stops no other, and leaves no object half made. */
  notify(tell: (watcher: ObjectWatcher) => void): void {
    for (const watcher of this.#watchers) {
      try {
        tell(watcher);
      } catch (error) {
        this.#warn(error);
      }
    }
  }

  revise(object: GameObject): void {
    this.revision++;
    if (!object.serverPosition && this.get(object.id) === object) this.#everHeld.add(object);
    this.notify((watcher) => watcher.revised?.(object));
  }

  /** The body of an object, or of whoever holds it. */
  readonly findBody = (id: number): Body | undefined => {
    const object = this.get(id);
    const present = object?.serverPosition ? object : this.get(object?.holderId ?? 0);
    return present?.motion?.mover.body;
  };

  /** Replaces any object with its id. */
  add(object: GameObject): void {
    const earlier = this.get(object.id);
    if (earlier) this.#drop(earlier);
    this.#byId.set(object.id, object);
    this.#attachments.admit(object);
    this.#changed(object);
    this.notify((watcher) => watcher.added?.(object));
    this.#summon(object);
  }

  /** Notes who holds an object, if anyone, and how it lies. */
  arrange(object: GameObject, to: Attachment | undefined, placement = object.placement): void {
    if (to !== object.attachment || placement !== object.placement) {
      this.#attachments.attach(object, to);
      object.placement = placement;
      this.revise(object);
    }
    this.#summon(object);
  }

  setAbsence(object: GameObject, absence: Absence | undefined): void {
    object.absence = absence;
    this.#all = undefined;
    this.revise(object);
  }

  /** What it holds goes with it. */
  remove(object: GameObject): void {
    if (this.get(object.id) !== object) return;
    this.#drop(object);
    for (const other of this.#everHeld) if (other.holderId === object.id) this.remove(other);
  }

  /** Gives its body to the next object whose records have come, if the budget allows. */
  embodyNext(budget: Budget): GameObject | undefined {
    while (this.#loaded.length > 0 && budget.allowsMore()) {
      const [{ object, form }] = this.#loaded.splice(0, 1);
      this.awaited--;
      // Its id may have gone to another object meanwhile.
      if (this.get(object.id) !== object) continue;
      form.faults.forEach(this.#warn);
      object.motion = embody(this.#space, object, form);
      this.revise(object);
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
    for (const object of this.known) this.#drop(object);
    this.earlyMessages.clear();
  }

  /** Starts to load its records. What stays in a pack never needs them. */
  #summon(object: GameObject): void {
    if (!object.isOut || this.#summoned.has(object)) return;
    this.#summoned.add(object);
    this.awaited++;
    void loadForm(this.#assets, object).then((form) => this.#loaded.push({ object, form }));
  }

  #drop(object: GameObject): void {
    this.#byId.delete(object.id);
    this.#everHeld.delete(object);
    this.#attachments.dismiss(object);
    this.attention.watched.delete(object);
    object.deferred = undefined;
    this.#changed(object);
    this.notify((watcher) => watcher.removed?.(object));
    const body = object.motion?.mover.body;
    if (!body) return;
    try {
      this.#space.removeBody(body);
    } catch {
      this.#failedRemovals.push(body);
    }
  }

  #changed(object: GameObject): void {
    this.#known = undefined;
    this.#all = undefined;
    this.revise(object);
  }
}
