// What each call of the public API takes. An option may be undefined unless its default would then
// choose another thing, or more of it: `amount`, `on` and `where`, and every field of a filter.

import { ROOMS } from "../../game/text/channels.ts";
import type { ObjectKind } from "../../game/things.ts";
import { ATTRIBUTE_NAMES } from "../../game/trait-formulas.ts";
import { AttackHeight, CombatMode } from "../../protocol/messages/constants/combat.ts";
import { Slot } from "../../protocol/messages/constants/items.ts";
import { School } from "../../protocol/messages/constants/magic.ts";
import { ItemType } from "../../protocol/messages/constants/objects.ts";
import { OPTIONS } from "../../protocol/messages/constants/options.ts";
import { ChannelId } from "../../protocol/messages/constants/social.ts";
import type { Bot } from "../bot.ts";
import { EVENT_NAMES } from "../bot-events.ts";
import type { BotAllegiance, BotFellowship, BotFriends, BotTrade } from "../company.ts";
import type { Script } from "../script.ts";
import type { Senses } from "../senses.ts";
import type { ActiveSpell, Item, KnownSpell, SeenObject } from "../views.ts";
import {
  abortSignal,
  anything,
  type Check,
  callback,
  either,
  fields,
  flag,
  having,
  immediate,
  listOf,
  number,
  oneOf,
  optional,
  pattern,
  secret,
  text,
} from "./checks.ts";
import type { Signature, Signatures } from "./guard.ts";

const keyOf = (table: object): Check => oneOf(Object.keys(table));

const signal = optional(abortSignal);
const optionsWith = (more: Record<string, Check>): Check => optional(fields({ ...more, signal }));
const options = optionsWith({});
const withAmount = optionsWith({ amount: number });
const timeout = optional(number);

const thing = having("something with an id", { id: number });
const place = having("a place with cell, x, y and z", {
  cell: number,
  x: number,
  y: number,
  z: number,
});
const nameOrId = either(text, number);
const optionName = keyOf(OPTIONS);
const event = oneOf(EVENT_NAMES);
const axis = optional(number);
const key = optional(either(flag, number));

const KINDS: Record<ObjectKind, true> = {
  player: true,
  monster: true,
  npc: true,
  vendor: true,
  corpse: true,
  container: true,
  door: true,
  portal: true,
  lifestone: true,
  fixture: true,
  item: true,
};

/** Every field of a view but those that hold objects, which are never equal. */
type Comparable<View> = Record<
  Exclude<keyof View, "name" | "position" | "missingComponents">,
  Check
>;

function filterOn<View>(shape: Comparable<View>): Check {
  return either(fields({ name: either(text, pattern), ...shape }), immediate);
}

const objectFilter = filterOn<SeenObject>({
  id: number,
  kind: keyOf(KINDS),
  classId: number,
  distance: number,
  dead: flag,
});
const itemFilter = filterOn<Item>({
  id: number,
  classId: number,
  type: keyOf(ItemType),
  amount: number,
  value: number,
  burden: number,
  equipped: flag,
  containerId: number,
});
const spellFilter = filterOn<KnownSpell>({
  id: number,
  school: keyOf(School),
  level: number,
  mana: number,
  needsTarget: flag,
  beneficial: flag,
  chance: number,
});
const enchantmentFilter = filterOn<ActiveSpell>({
  spellId: number,
  beneficial: flag,
  secondsLeft: number,
});
const skillFilter = filterOn<ReturnType<Senses["skill"]>>({
  id: number,
  training: oneOf(["untrained", "trained", "specialised"]),
  isUsable: flag,
  trainingCost: number,
  level: number,
  base: number,
  ranks: number,
  experience: number,
  nextCost: number,
});

export const SENSES: Signatures<Senses> = {
  attribute: { name: oneOf(ATTRIBUTE_NAMES) },
  skill: { name: nameOrId },
  option: { name: optionName },
  skills: { filter: optional(skillFilter) },
  objects: { filter: optional(objectFilter) },
  items: { filter: optional(itemFilter) },
  spells: { filter: optional(spellFilter) },
  enchantments: { filter: optional(enchantmentFilter) },
  on: { event, listener: callback },
  off: { event, listener: callback },
  waitFor: { look: immediate, options: optionsWith({ timeout }) },
  waitForObject: { filter: objectFilter, options: optionsWith({ timeout }) },
  waitForEvent: { event, options: optionsWith({ where: immediate, timeout }) },
  wait: { seconds: number, options },
  ready: { options },
};

export const ACTIONS: Signatures<Omit<Bot, keyof Senses>> = {
  say: { text },
  speak: { text },
  sayOn: { channel: keyOf({ ...ROOMS, ...ChannelId }), text },
  tell: { name: text, text, options },
  answer: { question: thing, accepted: flag },
  setOption: { name: optionName, on: flag },
  move: { movement: fields({ forward: axis, turn: axis, strafe: axis, walk: key, jump: key }) },
  walkTo: { target: either(thing, place), options: optionsWith({ within: optional(number) }) },
  followRoute: {
    route: having("a route, as from parseRoute or readRoute", {
      type: oneOf(["circular", "linear", "follow", "once"]),
      nodes: listOf(anything),
    }),
    options: optionsWith({
      from: optional(number),
      laps: optional(number),
      onNode: optional(callback),
    }),
  },
  recall: { place: optional(text), options },
  use: { object: thing, options: optionsWith({ on: thing }) },
  open: { container: thing, options },
  take: { item: thing, options: withAmount },
  put: { item: thing, into: thing, options: withAmount },
  drop: { item: thing, options: withAmount },
  give: { item: thing, to: thing, options: withAmount },
  equip: { item: thing, options: optionsWith({ slot: optional(keyOf(Slot)), amount: number }) },
  unequip: { item: thing, options },
  appraise: { thing, options },
  read: { book: thing, options },
  salvage: { items: listOf(thing), options },
  wares: { vendor: thing, options },
  buy: { ware: either(thing, text), vendor: thing, options: withAmount },
  sell: { items: either(thing, listOf(thing)), vendor: thing, options: withAmount },
  setCombatMode: { mode: keyOf(CombatMode), options },
  attack: {
    target: thing,
    options: optionsWith({
      height: optional(keyOf(AttackHeight)),
      power: optional(number),
      once: optional(flag),
    }),
  },
  cast: { spell: either(thing, nameOrId), options: optionsWith({ on: thing }) },
  raise: { trait: nameOrId, options: optionsWith({ ranks: optional(number) }) },
  train: { skill: nameOrId, options },
  reconnect: { options },
  logOut: { options },
  close: {},
};

export const TRADE: Signatures<BotTrade> = {
  open: { partner: thing, options },
  offer: { item: thing, options: withAmount },
  accept: { options },
  reset: {},
  close: { options },
};

export const FELLOWSHIP: Signatures<BotFellowship> = {
  create: { name: text, options: optionsWith({ sharesExperience: optional(flag) }) },
  recruit: { player: thing, options },
  dismiss: { member: thing, options },
  promote: { member: thing, options },
  setOpen: { open: flag, options },
  leave: { options },
  disband: { options },
};

export const ALLEGIANCE: Signatures<BotAllegiance> = {
  refresh: { options },
  swear: { patron: thing, options },
  breakWith: { player: thing, options },
};

export const FRIENDS: Signatures<BotFriends> = {
  add: { name: text, options },
  remove: { name: text, options },
  squelch: { name: text, options: optionsWith({ wholeAccount: optional(flag) }) },
  unsquelch: { name: text, options },
};

export const SCRIPT: Signatures<Pick<Script, "command" | "panel">> = {
  command: { form: text, help: text, run: callback },
  panel: { title: text, rows: immediate },
};

const choice = optional(text);
const recipe = fields({ heritage: choice, gender: choice, profession: choice, town: choice });
const backOff = fields({
  firstDelay: optional(number),
  longestDelay: optional(number),
  attempts: optional(number),
});

export const CONNECT: Signature = {
  options: fields(
    {
      host: text,
      port: optional(number),
      datDir: optional(text),
      account: text,
      password: secret,
      character: optional(text),
      create: optional(either(flag, recipe)),
      reconnect: optional(either(flag, backOff)),
      emulator: optional(oneOf(["ace", "gdle"])),
      record: optional(text),
      signal,
      // The rest of what `startSandbox` gives, so that it can be spread whole.
      places: anything,
      close: anything,
    },
    ["host", "account", "password"],
  ),
};
