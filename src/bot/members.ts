// Puts the features' calls and getters on the prototype that all bots share.
import { isAsync } from "./calls/checks.ts";
import { guard, type Method } from "./calls/guard.ts";
import type { Calls, Feature } from "./feature.ts";
import type { BotState } from "./state.ts";

/** A bot, or a group of its calls. Its state is out of a script's sight. */
export class StateHolder {
  readonly #state: BotState;

  constructor(state: BotState) {
    this.#state = state;
  }

  static stateOf(holder: object): BotState {
    return (holder as StateHolder).#state;
  }
}

export const { stateOf } = StateHolder;

export function addFeatures(
  { prototype }: { prototype: object },
  features: readonly Feature[],
): void {
  for (const feature of features) {
    if (feature.group) addGroup(prototype, feature, feature.group);
    else addMembers(prototype, feature, "");
  }
}

function addGroup(prototype: object, feature: Feature, name: string): void {
  class Group extends StateHolder {}
  addMembers(Group.prototype, feature, `${name}.`);
  const byBot = new WeakMap<object, Group>();
  define(prototype, name, {
    get() {
      if (!byBot.has(this)) byBot.set(this, new Group(stateOf(this)));
      return byBot.get(this);
    },
  });
}

function addMembers(prototype: object, { calls, checks }: Feature, prefix: string): void {
  const callsFor = (holder: object): Calls => new calls(stateOf(holder));
  const members = Object.getOwnPropertyDescriptors(calls.prototype);
  for (const [name, { get }] of Object.entries(members)) {
    if (!get) continue;
    define(prototype, name, {
      get() {
        return get.call(callsFor(this));
      },
    });
  }
  for (const [name, signature] of Object.entries(checks)) {
    const method: Method = members[name].value;
    const call = function (this: object, ...values: never[]): unknown {
      return method.apply(callsFor(this), values);
    };
    const value = guard(prefix + name, signature, call, isAsync(method));
    define(prototype, name, { value, writable: true });
  }
}

function define(
  prototype: object,
  name: string,
  member: PropertyDescriptor & ThisType<object>,
): void {
  if (name in prototype) throw new Error(`A bot has two members named "${name}".`);
  Object.defineProperty(prototype, name, { ...member, configurable: true });
}
