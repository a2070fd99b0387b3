import { describe, expect, test } from "vitest";
import { say } from "../../src/game/slash/say.ts";
import { TRANSIT_TIMINGS } from "../../src/game/transit/transit.ts";
import { cellId, landblockOf } from "../../src/geometry/cell-id.ts";
import { copyPosition, distanceBetween } from "../../src/geometry/position.ts";
import { between, pick, seededRandom } from "../../src/geometry/random.ts";
import { NO_CONTROLS } from "../../src/motion/pilot.ts";
import { PhysicsState } from "../../src/protocol/messages/constants/objects.ts";
import { spots } from "../../src/sandbox/content/places.ts";
import { beside, FRAME, useRigs } from "./rig.ts";
import { about, create, moved, PLAYER_ID, STANDING } from "./server-words.ts";

const newRig = useRigs();
const RUNNING = { ...NO_CONTROLS, forward: 1 };
const MOVEMENT = ["MoveToState", "AutonomousPosition", "Jump"];
const NO_SUCH_ROOM = { ...spots.dungeon, cell: cellId(0x01250999) };
const NO_SUCH_LANDBLOCK = { ...spots.town, cell: cellId(0xffff0001) };

const isDungeon = (kind, id) => kind === "landblock" && id === landblockOf(spots.dungeon.cell);
const completions = (names) => names.filter((name) => name === "LoginComplete");

async function arrive(rig) {
  await rig.step();
  expect(rig.phase).toBe("portal");
  await rig.runUntil(() => rig.phase === "world");
}

function expectStandingAt(rig, spot) {
  expect(rig.position.cell).toBe(spot.cell);
  expect(distanceBetween(rig.position, spot)).toBeLessThan(0.05);
  expect(rig.game.player.isOnGround).toBe(true);
}

describe("a teleport", () => {
  test.each(["ace", "retail", "silent"])("announced as %s does it, arrives once", async (style) => {
    const rig = await newRig().enter();
    rig.teleport(spots.dungeon, style);
    await arrive(rig);
    expectStandingAt(rig, spots.dungeon);
    await rig.run(2);
    expect(completions(rig.takeNames())).toHaveLength(1);
  });

  test("fades out, holds, places, fades in, and only then says that it is complete", async () => {
    const rig = await newRig().enter();
    const story = [];
    rig.heard.portalSound.length = 0;
    rig.game.events.on("tick", () => {
      const line = [
        rig.game.travel.transit.kind,
        rig.game.player.isPlaced,
        ...rig.takeNames(),
      ].join();
      if (story.at(-1) !== line) story.push(line);
    });
    rig.teleport(spots.dungeon);
    await arrive(rig);
    expect(story).toEqual([
      "fadingOut,false",
      "tunnel,false",
      "fadingIn,true",
      "arrived,true,LoginComplete",
    ]);
    expect(rig.heard.portalSound).toEqual(["enterPortal", "exitPortal"]);
  });

  test("its fade rises to one and falls to nothing", async () => {
    const rig = await newRig().enter();
    const fades = [];
    rig.game.events.on("tick", () => fades.push(rig.game.travel.fade));
    rig.teleport(spots.dungeon);
    await arrive(rig);
    const [rising, falling] = [fades.slice(0, fades.indexOf(1)), fades.slice(fades.lastIndexOf(1))];
    expect(new Set(rising).size).toBeGreaterThan(3);
    expect(rising).toEqual(rising.toSorted((a, b) => a - b));
    expect(falling).toEqual(falling.toSorted((a, b) => b - a));
    expect(fades.at(-1)).toBe(0);
  });

  test.each([
    ["quick", 0.5, 1],
    ["retail", 7, 7.6],
  ])("with the %s tunnel takes from %d to %d s", async (name, least, most) => {
    const rig = await newRig({ transit: TRANSIT_TIMINGS[name] }).enter();
    const start = rig.now;
    rig.teleport(spots.dungeon);
    await arrive(rig);
    expect(rig.now - start).toBeGreaterThan(least);
    expect(rig.now - start).toBeLessThan(most);
  });

  test("freezes the player, sends no movement, and reports a held key on arrival", async () => {
    const rig = await newRig().enter();
    rig.controls = RUNNING;
    await rig.run(0.5);
    rig.fate = (kind, id) => ({ delay: isDungeon(kind, id) ? 3 : 0 });
    rig.teleport(spots.dungeon);
    await rig.step();
    rig.take();
    const frozenAt = copyPosition(rig.position);
    rig.controls = { ...RUNNING, jump: true };
    await rig.run(2);
    rig.controls = RUNNING;
    expect(rig.position).toEqual(frozenAt);
    await rig.runUntil(() => rig.phase === "world");
    expect(rig.takeNames()).toEqual(["LoginComplete"]);
    await rig.step();
    expect(rig.take()[0]).toMatchObject({ type: "MoveToState", sequences: { teleport: 1 } });
  });

  test("does not take a stale position for its destination", async () => {
    const rig = await newRig().enter();
    rig.hear({ type: "PlayerTeleport", sequences: { teleport: 1 } });
    rig.hear(moved(PLAYER_ID, beside(spots.town, 3, 0), { position: 5 }));
    await rig.run(2);
    expect(rig.phase).toBe("portal");
    rig.hear(moved(PLAYER_ID, spots.dungeon, { position: 6, teleport: 1 }));
    await arrive(rig);
    expectStandingAt(rig, spots.dungeon);
  });

  test("puts a player sent high above the floor on it", async () => {
    const rig = await newRig().enter();
    const high = copyPosition(spots.wilderness);
    high.origin.z += 60;
    rig.teleport(high);
    await arrive(rig);
    expectStandingAt(rig, spots.wilderness);
  });

  test("to the same cell runs the whole sequence", async () => {
    const rig = await newRig().enter();
    rig.teleport(spots.town);
    await arrive(rig);
    expect(completions(rig.takeNames())).toHaveLength(1);
  });

  test("during a hold replaces the first", async () => {
    const rig = await newRig().enter();
    rig.fate = (kind, id) => ({ delay: isDungeon(kind, id) ? 2 : 0 });
    rig.teleport(spots.dungeon);
    await rig.run(1);
    rig.teleport(spots.wilderness);
    await arrive(rig);
    await rig.run(3);
    expectStandingAt(rig, spots.wilderness);
    expect(completions(rig.takeNames())).toHaveLength(1);
  });

  const showing = (isShown, state) =>
    about("SetState", PLAYER_ID, {
      state: isShown ? STANDING : STANDING | PhysicsState.hidden,
      sequences: { state },
    });

  test.each([
    ["until the server shows it", [showing(true, 2)], 0.1],
    ["for 10 s if the server never does", [], 8],
  ])("holds the player still %s", async (_, messages, patience) => {
    const rig = await newRig().enter();
    rig.teleport(spots.wilderness);
    rig.hear(showing(false, 1));
    rig.controls = RUNNING;
    await rig.step();
    rig.take();
    await rig.run(3);
    expect([rig.phase, rig.game.travel.fade]).toEqual(["portal", 0]);
    expect(rig.takeNames()).toEqual(["LoginComplete"]);
    expectStandingAt(rig, spots.wilderness);
    rig.hear(...messages);
    await rig.runUntil(() => rig.phase === "world", patience);
    await rig.run(1);
    expect(distanceBetween(rig.position, spots.wilderness)).toBeGreaterThan(2);
    expect(completions(rig.takeNames())).toEqual([]);
  });

  test.each([
    ["until the place can be drawn", true, 0.3],
    ["for 4 s if it never can", false, 2],
  ])(
    "keeps the tunnel, control and LoginComplete back %s",
    async (_, becomesDrawable, patience) => {
      const rig = await newRig().enter();
      rig.isDrawable = false;
      rig.teleport(spots.dungeon);
      await rig.run(3);
      expect([rig.phase, rig.game.travel.fade, rig.takeNames()]).toEqual(["portal", 1, []]);
      expectStandingAt(rig, spots.dungeon);
      rig.isDrawable = becomesDrawable;
      await rig.runUntil(() => rig.phase === "world", patience);
      expect([rig.game.travel.fade, rig.takeNames()]).toEqual([0, ["LoginComplete"]]);
    },
  );

  test("that is overtaken while it waits to be drawn never shows the first place", async () => {
    const rig = await newRig().enter();
    rig.isDrawable = false;
    rig.teleport(spots.dungeon);
    await rig.run(1);
    rig.teleport(spots.wilderness);
    await rig.step();
    expect(rig.game.travel.fade).toBe(1);
    rig.isDrawable = true;
    await arrive(rig);
    expectStandingAt(rig, spots.wilderness);
    expect(completions(rig.takeNames())).toHaveLength(1);
  });

  test("keeps the world being left until it has faded out", async () => {
    const rig = await newRig().enter();
    const town = landblockOf(spots.town.cell);
    rig.teleport(spots.dungeon);
    await rig.run(3 * FRAME);
    expect([rig.game.travel.transit.kind, rig.game.world.landblocks.has(town)]).toEqual([
      "fadingOut",
      true,
    ]);
    await rig.runUntil(() => rig.phase === "world");
    expect([...rig.game.world.landblocks.keys()]).toEqual([landblockOf(spots.dungeon.cell)]);
  });
});

describe("a destination that cannot be reached", () => {
  test.each([NO_SUCH_ROOM, NO_SUCH_LANDBLOCK])(
    "ends the hold at once, and says so",
    async (nowhere) => {
      const rig = await newRig().enter();
      const start = rig.now;
      rig.teleport(nowhere);
      await arrive(rig);
      expect(rig.now - start).toBeLessThan(0.7);
      expect(rig.heard.chat.at(-1).text).toMatch(/which your files lack/);

      rig.controls = RUNNING;
      say(rig.game, "/lifestone");
      await rig.run(2);
      expect(rig.takeNames()).toEqual(["LoginComplete", "Ping", "RecallToLifestone", "Ping"]);
      expect(rig.position.origin).toEqual(nowhere.origin);
      rig.controls = NO_CONTROLS;
      rig.teleport(spots.town);
      await arrive(rig);
      expectStandingAt(rig, spots.town);
    },
  );

  test("that is slow ends it after 10 s, and the player lands when it comes", async () => {
    const rig = await newRig().enter();
    const start = rig.now;
    rig.fate = (kind, id) => ({ delay: isDungeon(kind, id) ? 14 : 0 });
    rig.teleport(spots.dungeon);
    await arrive(rig);
    expect(rig.now - start).toBeCloseTo(10.25, 0);
    expect(rig.heard.chat.at(-1).text).toMatch(/has not loaded/);
    expect(rig.takeNames()).toEqual(["LoginComplete"]);
    await rig.run(5);
    expectStandingAt(rig, spots.dungeon);
    expect(completions(rig.takeNames())).toEqual([]);
  });

  test("that never comes leaves the player where it was", async () => {
    const rig = await newRig().enter();
    rig.hear({ type: "PlayerTeleport", sequences: { teleport: 1 } });
    await arrive(rig);
    expectStandingAt(rig, spots.town);
    expect(rig.heard.chat.at(-1).text).toMatch(/no destination/);
  });
});

describe("leaving", () => {
  test("a logout goes through the tunnel to the character list, and the next login starts clean", async () => {
    const rig = await newRig().enter();
    rig.hear(create(0x80000001, beside(spots.town, 3, 0)));
    rig.game.logOut();
    await rig.run(3);
    expect([rig.game.travel.fade, rig.takeNames()]).toEqual([1, ["LogOff"]]);
    rig.hear({ type: "LoggedOff" });
    await rig.step();
    expect([rig.phase, rig.game.objects.all, rig.game.world.landblocks.size]).toEqual([
      "characters",
      [],
      0,
    ]);
    await rig.enter(spots.dungeon);
    expectStandingAt(rig, spots.dungeon);
  });

  test("a disconnection in the tunnel resets everything, and sends nothing more", async () => {
    const rig = await newRig().enter();
    rig.teleport(spots.dungeon);
    await rig.run(0.2);
    rig.link.state = { kind: "closed", cause: "timed out", message: "It timed out." };
    await rig.run(2);
    expect(rig.heard.disconnected).toEqual([{ cause: "timed out", message: "It timed out." }]);
    expect([rig.phase, rig.game.player, rig.game.world.landblocks.size]).toEqual([
      "closed",
      undefined,
      0,
    ]);
    expect(rig.takeNames()).toEqual([]);
  });
});

describe("1,000 seeded teleports with slow, failed and reordered loads", () => {
  const { town, wilderness, dungeon, tomb, undercroft, innCellar, beach } = spots;
  const SOUND = [town, wilderness, dungeon, tomb, undercroft, innCellar, beach];

  function fateOf(random) {
    const luck = random();
    if (luck < 0.1) return { delay: between(random, 0, 0.5), fails: true };
    return { delay: luck < 0.98 ? between(random, 0, 0.6) : between(random, 8, 13) };
  }

  /** Watches every tick for movement sent without control, and for each LoginComplete. */
  async function watchedRig(random) {
    const rig = await newRig().enter();
    rig.fate = () => fateOf(random);
    rig.tally = { completions: 0, strayMovement: 0 };
    let hadControl = true;
    rig.game.events.on("tick", () => {
      const sent = rig.takeNames();
      rig.tally.completions += completions(sent).length;
      if (!hadControl)
        rig.tally.strayMovement += sent.filter((name) => MOVEMENT.includes(name)).length;
      hadControl = rig.phase === "world";
    });
    return rig;
  }

  async function setOff(rig, random) {
    const destination = pick(random, random() < 0.1 ? [NO_SUCH_ROOM, NO_SUCH_LANDBLOCK] : SOUND);
    rig.teleport(destination, pick(random, ["ace", "retail", "silent"]));
    await rig.run(between(random, FRAME, 0.15));
    return destination;
  }

  async function journey(rig, random) {
    Object.assign(rig.tally, { completions: 0, strayMovement: 0 });
    rig.heard.chat.length = 0;
    rig.controls = { ...NO_CONTROLS, forward: pick(random, [0, 1]), jump: random() < 0.2 };
    let destination = await setOff(rig, random);
    if (random() < 0.2) destination = await setOff(rig, random);
    if (random() < 0.03) {
      rig.game.close();
      await rig.run(1);
      expect([rig.phase, rig.tally]).toEqual(["closed", { completions: 0, strayMovement: 0 }]);
      return "disconnected";
    }
    await rig.runUntil(() => rig.phase === "world", 11);
    expect(rig.tally).toEqual({ completions: 1, strayMovement: 0 });
    if (rig.heard.chat.length === 0) {
      expectStandingAt(rig, destination);
      return "standing";
    }
    const isImpossible = /your files lack/.test(rig.heard.chat[0].text);
    expect(rig.heard.chat[0].text).toMatch(isImpossible ? /held still/ : /has not loaded/);
    expect(isImpossible && SOUND.includes(destination)).toBe(false);
    return isImpossible ? "impossible" : "slow";
  }

  test("all end standing in the right cell, or told why not", async () => {
    const random = seededRandom(5);
    const endings = { standing: 0, impossible: 0, slow: 0, disconnected: 0 };
    let rig = await watchedRig(random);
    for (let count = 0; count < 1000; count++) {
      endings[await journey(rig, random)]++;
      if (rig.phase === "closed") rig = await watchedRig(random);
    }
    expect(endings.standing).toBeGreaterThan(800);
    expect(Math.min(...Object.values(endings))).toBeGreaterThan(2);
  });
});
