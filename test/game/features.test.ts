import { describe, expect, test } from "vitest";
import { feature } from "../../src/game/feature.ts";
import { FeatureList } from "../../src/game/feature-list.ts";
import { FEATURES } from "../../src/game/features/list.ts";
import { RunningFeatures } from "../../src/game/running-features.ts";
import { standing } from "../../src/motion/activity.ts";
import { STANCE } from "../../src/motion/commands.ts";
import { beside, useRigs } from "./rig.ts";
import { create, event } from "./server-words.ts";

const newRig = useRigs();

describe("a declared feature", () => {
  function running() {
    const calls = [];
    const purse = feature({
      name: "purse",
      state: () => ({ coins: 0 }),
      hears: { Pong: () => calls.push("purse"), Died: () => false },
      advance: () => calls.push("purse advances"),
      commands: {
        earn({ purse }, amount) {
          purse.coins += amount;
          return purse.coins;
        },
      },
    });
    const stranger = feature({ name: "stranger" });
    const shop = feature({
      name: "shop",
      needs: [purse],
      hears: { Pong: () => calls.push("shop") },
      advance: () => calls.push("shop advances"),
      commands: { given: (game) => game },
    });
    const game = { facts: {}, link: {}, heard: 0, now: 0 };
    const features = new RunningFeatures(new FeatureList([stranger, shop, purse]), game);
    features.beginAfresh();
    return { game, features, calls };
  }

  test("is given its needs, and neither the other features nor the whole core", () => {
    const { game } = running();
    const given = game.shop.given();
    expect(given.purse).toBe(game.purse);
    expect([given.stranger, given.link]).toEqual([undefined, undefined]);
  });

  test("hears and advances after its needs, wherever it is in the list", () => {
    const { features, calls } = running();
    features.hear({ type: "Pong" });
    features.hear({ type: "Popup" });
    features.advance();
    expect(calls).toEqual(["purse", "shop", "purse advances", "shop advances"]);
  });

  test("advances after a message, and otherwise five times a second", () => {
    const { game, features, calls } = running();
    const advancesAt = (now) => {
      game.now = now;
      calls.length = 0;
      features.advance();
      return calls.length > 0;
    };
    expect([0, 0.1, 0.25, 0.3].map(advancesAt)).toEqual([true, false, true, false]);
    features.hear({ type: "Pong" });
    expect(advancesAt(0.35)).toBe(true);
  });

  test("is revised by a message, a new value or a new stay, and by nothing else", () => {
    const { game, features } = running();
    const revises = (act) => {
      const before = features.revisionOf("purse");
      act();
      return features.revisionOf("purse") > before;
    };
    expect(revises(() => features.hear({ type: "Pong" }))).toBe(true);
    expect(revises(() => game.purse.earn(5))).toBe(true);
    expect(revises(() => features.beginAfresh())).toBe(true);
    expect(revises(() => features.hear({ type: "Died" }))).toBe(false);
    expect(revises(() => game.purse.earn(0))).toBe(false);
    expect(revises(() => features.advance())).toBe(false);
  });

  test("keeps a command of the last stay away from the new one's state", () => {
    const { game, features } = running();
    const { earn } = game.purse;
    earn(5);
    features.beginAfresh();
    expect([earn(1), game.purse.coins]).toEqual([6, 0]);
  });
});

describe("the game's features", () => {
  const revisionsIn = ({ game }) => FEATURES.map(({ name }) => game.features.revisionOf(name));
  async function revisedBy(rig, act) {
    const before = revisionsIn(rig);
    act(rig.game);
    await rig.run(0.3);
    const after = revisionsIn(rig);
    return FEATURES.filter((_, at) => after[at] !== before[at]).map(({ name }) => name);
  }

  test("are all listed, each under a name that the core does not use", async () => {
    const rig = newRig();
    expect(new Set(new FeatureList(FEATURES).ordered)).toEqual(new Set(FEATURES));
    const taken = [...Object.keys(rig.game), ...Reflect.ownKeys(Object.getPrototypeOf(rig.game))];
    expect(FEATURES.filter(({ name }) => taken.includes(name))).toEqual([]);
  });

  test("follow a new description of the selection, and a stance that the server does not name", async () => {
    const rig = await newRig().enter();
    const describe = () => rig.hear(create(0x80000001, beside(rig.position, 2, 0)));
    await revisedBy(rig, describe);
    rig.game.selection.select(0x80000001);
    expect(await revisedBy(rig, describe)).toEqual(["selection"]);
    const draw = ({ player }) => player.pilot.mover.act(standing(STANCE.unarmed));
    expect(await revisedBy(rig, draw)).toEqual(["combat"]);
    expect(rig.game.combat.mode).toBe("melee");
  });

  test("are revised only when they change", async () => {
    const rig = await newRig().enter();
    const learn = () => rig.hear(event({ type: "SpellLearned", spellId: 7, layer: 0 }));
    expect(await revisedBy(rig, () => {})).toEqual([]);
    const evade = () =>
      rig.hear(event({ type: "Evaded", attacker: "Rat" }), event({ type: "Popup", text: "Hi" }));
    expect(await revisedBy(rig, evade)).toEqual([]);
    expect(await revisedBy(rig, learn)).toEqual(["spellbook"]);
    expect(await revisedBy(rig, ({ combat }) => combat.aim("high", 1))).toEqual(["combat"]);
    for (const change of [
      ({ options }) => options.set("timestamps", !options.isOn("timestamps")),
      ({ options }) => options.setShortcut(0, 5),
      ({ options }) => options.clearShortcut(0),
      ({ options }) => options.addToSpellBar(0, 7),
      ({ options }) => options.wantComponents(9, 20),
    ]) {
      expect(await revisedBy(rig, change)).toEqual(["options"]);
    }
  });
});
