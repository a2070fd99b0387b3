// Fields that a server fills, and that nothing else in the game depends on.
import { expect, test } from "vitest";
import { seenBy } from "../../src/game/features/allegiance/state.ts";
import { placeOf, position } from "../../src/geometry/position.ts";
import { spots } from "../../src/sandbox/content/places.ts";
import { useRigs } from "./rig.ts";
import { event, PLAYER_ID } from "./server-words.ts";

const newRig = useRigs();

test("an allegiance has its members' titles, who passes experience up, and its hometown", () => {
  const members = [
    { id: 1, patronId: 0, heritage: 1, gender: 2, rank: 10, flags: 0x0d, leadership: 300 },
    { id: 2, patronId: 1, heritage: 10, gender: 1, rank: 6, flags: 0x1c, loyalty: 250 },
    { id: 3, patronId: 2, heritage: 7, gender: 2, rank: 1, flags: 0x0c },
    { id: 4, patronId: 2, heritage: 12, gender: 1, rank: 1, flags: 0x1c },
  ];
  expect(seenBy(2, { members, hometown: spots.town })).toMatchObject({
    monarch: { title: "High Queen", leadership: 300 },
    self: { title: "Void Lord", loyalty: 250, passesExperience: true },
    vassals: [{ title: "Xutua", passesExperience: false }, { title: "" }],
    hometown: placeOf(spots.town),
  });
  expect(seenBy(2, { members, hometown: { ...position(), cell: 0 } }).hometown).toBeUndefined();
});

test("the session knows how many are in the world", async () => {
  const rig = newRig();
  rig.hear({ type: "ServerName", connections: 214, connectionLimit: -1, name: "Far Isle" });
  await rig.step();
  expect(rig.game.session.playersOnline).toBe(214);
});

test("a trade that combat mode has closed says so, and no other does", async () => {
  const rig = await newRig().enter();
  const told = [];
  for (const reason of [1, 2]) {
    rig.hear(
      event({ type: "TradeBegun", initiatorId: PLAYER_ID, partnerId: PLAYER_ID + 1, stamp: 0 }),
      event({ type: "TradeClosed", reason }),
    );
    await rig.step();
    told.push(rig.heard.chat.filter(({ text }) => text.includes("combat mode")).length);
  }
  expect(told).toEqual([0, 1]);
});

test("whether a fellowship shares loot is believed only of an update of vitals", async () => {
  const rig = await newRig().enter();
  const vitals = { health: 1, stamina: 1, mana: 1 };
  const fellow = (sharesLoot) => ({
    ...{ pendingExperience: 0, pendingLuminance: 0, level: 1, name: "Tester" },
    ...{ maximum: vitals, current: vitals, sharesLoot },
  });
  const fellowship = {
    ...{ name: "Band", leaderId: PLAYER_ID, members: new Map([[PLAYER_ID, fellow(0x10)]]) },
    ...{ sharesExperience: true, sharesEvenly: true, open: false, locked: false },
    departed: new Map(),
  };
  const whole = { type: "Fellowship", fellowship };
  const one = (change, bits) => ({
    type: "Fellow",
    playerId: PLAYER_ID,
    fellow: fellow(bits),
    change,
  });
  const seen = [];
  for (const message of [whole, one(3, 0), one(1, 2), whole, one(3, 2)]) {
    rig.hear(event(message));
    await rig.step();
    seen.push(rig.game.fellowship.current.sharesLoot);
  }
  expect(seen).toEqual([undefined, false, false, false, true]);
});
