// Retail's own server is the judge here. The expected values are read from the capture without the game.
import { readFileSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import {
  attributeOf,
  burdenOf,
  skillOf,
  standingOf,
  vitalOf,
} from "../../src/game/features/character/sheet.ts";
import { askingPrice, offeredPrice } from "../../src/game/features/shopping/prices.ts";
import { Replay } from "../../src/game/replay/replay.ts";
import { decodeClientMessage, decodeServerMessage, readCapture } from "../../src/protocol/index.ts";
import { AttributeId } from "../../src/protocol/messages/constants/character.ts";
import { conformancePath, describeConformance } from "../support/conformance.ts";
import { sandboxAssets as assets } from "../support/sandbox-assets.ts";

const PLAYER = 0x501417ca;
const FINESSE_WEAPONS = 46;

describeConformance("after the academy capture", () => {
  let game;
  let messages;
  const warnings = [];
  const lastOf = (type, key) =>
    messages.findLast((each) => each.type === type && each.key === key)?.value;
  const described = () => messages.find(({ type }) => type === "PlayerDescription");

  beforeAll(async () => {
    const capture = readCapture(readFileSync(conformancePath("captures", "retail-academy.pcap")));
    messages = capture.messages
      .map(({ direction, bytes }) =>
        (direction === "s2c" ? decodeServerMessage : decodeClientMessage)(bytes),
      )
      .map((message) => message.event ?? message.action ?? message);
    const replay = await Replay.open(capture, assets);
    const end = capture.messages.at(-1).time - capture.messages[0].time;
    game = replay.game;
    game.events.on("warning", (text) => warnings.push(text));
    replay.seek(end);
    await replay.playTo(end);
  });

  test("every skill and attribute has its last ranks and experience", () => {
    const { skills, attributes } = described().abilities;
    expect(skills.size).toBe(38);
    for (const [id, first] of skills) {
      expect(game.character.skills.get(id)).toEqual(lastOf("SetOwnSkill", id) ?? first);
    }
    for (const [name, id] of Object.entries(AttributeId)) {
      const { ranks, experience } = lastOf("SetOwnAttribute", id) ?? attributes[name];
      expect(attributeOf(game, name)).toMatchObject({ ranks, experience });
    }
    expect(warnings).toEqual([]);
  });

  test("the formulas give what the server last announced in words", () => {
    const announced = (name) => {
      const pattern = new RegExp(`^Your base ${name} is now (\\d+)`);
      return Number(messages.findLast(({ text }) => pattern.test(text)).text.match(pattern)[1]);
    };
    expect(attributeOf(game, "strength").base).toBe(announced("Strength"));
    expect(skillOf(game, FINESSE_WEAPONS).base).toBe(announced("Finesse Weapons skill"));
  });

  test("experience, level and vitals are the last that were given", () => {
    expect(standingOf(game)).toMatchObject({
      level: lastOf("SetOwnInteger", 25),
      skillCredits: lastOf("SetOwnInteger", 24),
      experience: Number(lastOf("SetOwnLongInteger", 1)),
      unspentExperience: Number(lastOf("SetOwnLongInteger", 2)),
    });
    const current = ["health", "stamina", "mana"].map((name) => vitalOf(game, name).current);
    expect(current).toEqual([2, 4, 6].map((key) => lastOf("SetOwnVitalLevel", key)));
  });

  const PLACE_GIVEN_BY = {
    CreateObject: ({ weenie }) => (weenie.wielderId === PLAYER ? "worn" : weenie.containerId),
    ItemContained: ({ containerId }) => containerId,
    ItemWielded: () => "worn",
    ItemDropped: () => "ground",
    ItemRemoved: () => "nowhere",
    DeleteObject: () => "nowhere",
  };

  /** Where the last message that says anything of an object's place puts it. */
  function lastPlaces() {
    const places = new Map(described().inventory.map(({ objectId }) => [objectId, PLAYER]));
    for (const message of messages.filter(({ type }) => type in PLACE_GIVEN_BY)) {
      places.set(message.objectId, PLACE_GIVEN_BY[message.type](message));
    }
    return places;
  }

  test("each pack, and the body, holds what was last put there", () => {
    const { inventory } = game;
    const places = [...lastPlaces()];
    const expectedIn = (place) =>
      places.flatMap(([id, where]) => (where === place ? id : [])).sort();
    const idsOf = (objects) => objects.map(({ id }) => id).sort();
    expect(idsOf(inventory.worn)).toEqual(expectedIn("worn"));
    for (const id of [PLAYER, ...idsOf(inventory.packsIn(PLAYER))]) {
      expect(idsOf([...inventory.itemsIn(id), ...inventory.packsIn(id)])).toEqual(expectedIn(id));
    }
    expect([
      inventory.worn.length,
      inventory.packsIn(PLAYER).length,
      inventory.carried.length,
    ]).toEqual([8, 7, 29]);
  });

  test("the items add up to the server's own totals of burden and money", () => {
    const { worn, carried, coins } = game.inventory;
    const burden = [...worn, ...carried].reduce((sum, { weenie }) => sum + (weenie.burden ?? 0), 0);
    expect([burden, burdenOf(game).carried]).toEqual(Array(2).fill(lastOf("SetOwnInteger", 5)));
    expect(coins).toBe(lastOf("SetOwnInteger", 20));
  });

  test("every price is what the server charged or paid", () => {
    const isPurse = ({ type, key }) => type === "SetOwnInteger" && key === 20;
    const deals = [...messages.entries()].filter(
      ([, { type }]) => type === "Buy" || type === "Sell",
    );
    let purse = described().properties.integers.get(20);
    for (const [index, { type, items }] of deals) {
      const before = messages.slice(0, index);
      const vendor = before.findLast((each) => each.type === "Vendor");
      const [{ objectId, amount }] = items;
      const { weenie } = [...before, ...vendor.stock].findLast(
        (each) => each.weenie && each.objectId === objectId,
      );
      purse += type === "Buy" ? -askingPrice(vendor, weenie, amount) : offeredPrice(vendor, weenie);
    }
    expect([deals.length, purse]).toEqual([9, messages.findLast(isPurse).value]);
  });
});
