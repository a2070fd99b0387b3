import { SLOTS } from "../../../src/bot/index.ts";
import { Events } from "../../../src/game/events.ts";
import { combat } from "../../../src/macro/features/combat/feature.ts";
import { settings } from "../../../src/macro/features/settings/feature.ts";
import { Macro } from "../../../src/macro/macro.ts";
import { memoryHost } from "../../../src/macro/memory-host.ts";

const CELL = 0xa9b4_0001;
const settle = () => new Promise((resolve) => setImmediate(resolve));
const matching = (all, filter = {}) =>
  all.filter((each) => Object.entries(filter).every(([key, value]) => each[key] === value));

/** It stands so many metres east and north of the character, who faces north. */
export function monster(id, east, north, more = {}) {
  const position = { cell: CELL, x: 50 + east, y: 50 + north, z: 0 };
  const plain = {
    name: `Monster ${id}`,
    classId: id,
    kind: "monster",
    radius: 0.5,
    dead: false,
    health: 1,
  };
  return { id, position, distance: Math.hypot(east, north), ...plain, ...more };
}

export function blade(id, damageType, more = {}) {
  const weapon = { damage: 20, variance: 0, damageType, skill: 44 };
  const plain = { validSlots: SLOTS.meleeWeapon, wornSlots: 0, equipped: false, stackLimit: 1 };
  return { id, name: `Blade ${id}`, fullName: `Blade ${id}`, weapon, ...plain, ...more };
}

/**
 * A macro whose bot is a stand-in. Each blow takes a second, and does what `harm` gives for the
 * monster and the weapon: a number, or undefined if it does not reach.
 */
export async function field({
  monsters,
  items = [],
  commands = [],
  features = [],
  harm = () => 1,
}) {
  const events = new Events();
  const [blows, told] = [[], []];
  function waitFor(look, { signal } = {}) {
    return new Promise((resolve, reject) => {
      const stop = events.on("tick", () => {
        if (signal?.aborted) reject(signal.reason);
        else if (look()) resolve();
        else return;
        stop();
      });
    });
  }
  const bot = {
    id: 1000,
    name: "Aldana",
    phase: "world",
    now: 0,
    heading: 0,
    position: { cell: CELL, x: 50, y: 50, z: 0 },
    stamina: { current: 100, maximum: 100 },
    on: (name, listener) => events.on(name, listener),
    waitFor,
    wait(seconds, options) {
      const end = bot.now + seconds;
      return waitFor(() => bot.now >= end, options);
    },
    objects: (filter) => matching(monsters, filter).map((each) => ({ ...each })),
    items: (filter) => matching(items, filter).map((each) => ({ ...each })),
    wornOn: (slot) => items.find(({ wornSlots }) => wornSlots === SLOTS[slot]),
    skills: () => [{ id: 44, level: 300, training: "specialised" }],
    canSee: ({ isHidden }) => !isHidden,
    select({ id }) {
      bot.selected = { id };
    },
    async appraise({ id }) {
      const {
        weapon,
        properties = {},
        facts = [],
      } = [...monsters, ...items].find((it) => it.id === id);
      return { weapon, properties, facts };
    },
    async equip({ id }) {
      for (const item of items) {
        const before = { ...item };
        Object.assign(item, {
          equipped: item.id === id,
          wornSlots: item.id === id ? item.validSlots : 0,
        });
        events.announce("itemChanged", { ...item, before });
      }
    },
    async attack({ id }, { signal, power }) {
      await bot.wait(1, { signal });
      const [target, weapon] = [monsters.find((each) => each.id === id), bot.wornOn("meleeWeapon")];
      blows.push({ id, weapon: weapon?.id, power });
      const damage = harm(target, weapon);
      if (damage === undefined) return;
      events.announce("blow", { direction: "dealt", opponent: target.name, landed: true, damage });
      target.health -= damage / 100;
      target.dead = target.health <= 0.001;
    },
  };
  const macro = new Macro(memoryHost(), [settings, ...features, combat]);
  macro.reportFault = (error) => {
    throw error;
  };
  macro.enter({ bot, tell: (text) => told.push(text) });
  for (const line of commands) await macro.obey(line);
  macro.start();
  async function pass(seconds) {
    for (const end = bot.now + seconds; bot.now < end; await settle()) {
      bot.now += 0.25;
      events.announce("tick");
    }
  }
  const runsOf = (field) =>
    blows.map((blow) => blow[field]).filter((it, at, all) => at === 0 || it !== all[at - 1]);
  const announce = (name, detail) => events.announce(name, detail);
  return { macro, bot, announce, blows, told, pass, runsOf };
}
