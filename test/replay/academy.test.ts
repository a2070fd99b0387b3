import { readFileSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { Replay } from "../../src/game/replay/replay.ts";
import { MARKER } from "../../src/game/replay/stand-ins.ts";
import { copyPosition, distanceBetween } from "../../src/geometry/position.ts";
import { decodeClientMessage, decodeServerMessage, readCapture } from "../../src/protocol/index.ts";
import { conformancePath, describeConformance } from "../support/conformance.ts";
import { sandboxAssets as assets } from "../support/sandbox-assets.ts";

const PLAYER = 0x501417ca;
/** An object that the server has not moved for this long is at rest. */
const QUIET = 3;

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

describeConformance("the academy capture", () => {
  let capture;
  /** Read from the capture without the game: `{time, id, position}`, in order. */
  let sightings;
  let reports;

  beforeAll(async () => {
    capture = readCapture(readFileSync(conformancePath("captures", "retail-academy.pcap")));
    const timed = (way, decode) =>
      capture.messages
        .filter(({ direction }) => direction === way)
        .map(({ time, bytes }) => ({ ...decode(bytes), time: time - capture.messages[0].time }));
    sightings = timed("s2c", decodeServerMessage)
      .map(({ time, objectId: id, report, physics }) => ({
        time,
        id,
        position: (report ?? physics)?.position,
      }))
      .filter(({ position }) => position);
    reports = timed("c2s", decodeClientMessage)
      .filter(({ action }) => action?.type === "AutonomousPosition")
      .map(({ time, action }) => ({ time, position: action.position }));
  });

  async function open(source = capture) {
    const replay = await Replay.open(source, assets);
    const heard = { warning: [], chat: [], arrivals: [] };
    const { game } = replay;
    game.events.on("warning", (text) => heard.warning.push(text));
    game.events.on("chat", (line) => heard.chat.push(line));
    game.events.on("arrived", () => heard.arrivals.push(game.player.position.cell));
    return { replay, game, heard };
  }

  test("plays from start to end on markers", async () => {
    const { replay, game, heard } = await open();
    const restingGaps = [];
    const lastSeen = new Map();
    const movers = new Set();
    function noteEnd({ id, position }) {
      const last = sightings.findLast((each) => each.id === id && each.time <= replay.time);
      if (id === PLAYER || !position || replay.time - last.time < QUIET) return;
      restingGaps.push(distanceBetween(position, last.position));
    }
    game.objects.watch({ removed: noteEnd });
    game.events.on("tick", () => {
      for (const object of game.objects.all) {
        if (!object.motion?.mover.isUnderWay || !object.position) continue;
        const before = lastSeen.get(object) ?? copyPosition(object.position);
        lastSeen.set(object, before);
        if (distanceBetween(before, object.position) > 2) movers.add(object.weenie.name);
      }
    });
    const playerGaps = [];
    for (const { time, position } of reports) {
      await replay.playTo(time - 1e-3);
      if (game.player?.isPlaced) playerGaps.push(distanceBetween(game.player.position, position));
    }
    await replay.playTo();
    game.objects.all.forEach(noteEnd);

    expect([replay.hasEnded, replay.lacksWorld, heard.warning]).toEqual([true, true, []]);
    // The login, three teleports, and retail's raising of the sequence on the spot after the last.
    expect(heard.arrivals).toEqual([0x730301ad, 0x7303021e, 0x730302c3, 0x33d90008, 0x33d90008]);
    expect([...movers]).toEqual(expect.arrayContaining(["Young Olthoi", "Chicken", "Playerb"]));
    expect(restingGaps.length).toBeGreaterThan(200);
    expect(Math.max(...restingGaps)).toBeLessThan(0.05);
    // Where the player had been simulated to, just before each report corrected it.
    expect(median(playerGaps)).toBeLessThan(0.5);
    expect(distanceBetween(game.player.position, reports.at(-1).position)).toBeLessThan(0.05);
    expect(game.player.object.motion.mover.body.model).toBe(MARKER);
    expect(heard.chat.length).toBeGreaterThan(100);
  });

  test("a seek, forwards or back, finds the world as playing does", {
    timeout: 180_000,
  }, async () => {
    const worldOf = ({ objects }) =>
      new Map(
        objects.all
          .filter(({ position }) => position)
          .map(({ id, position }) => [id, copyPosition(position)]),
      );
    const played = await open();
    await played.replay.playTo(660);
    const expected = worldOf(played.game);

    const { replay, game } = await open();
    for (const detour of [30, 900]) {
      for (const time of [detour, 660]) {
        replay.seek(time);
        await replay.playTo(time);
      }
      const found = worldOf(game);
      expect([replay.time, [...found.keys()].sort()]).toEqual([660, [...expected.keys()].sort()]);
      const gaps = [...found].map(([id, position]) => distanceBetween(position, expected.get(id)));
      expect(Math.max(...gaps)).toBeLessThan(0.5);
    }
  });

  test("cut to begin after the login, still has a player who follows the reports", async () => {
    const start = capture.messages[0].time + 780;
    const { replay, game, heard } = await open({
      messages: capture.messages.filter(({ time }) => time > start),
    });
    await replay.playTo();
    expect([game.player.object.id, heard.warning]).toEqual([PLAYER, []]);
    expect(distanceBetween(game.player.position, reports.at(-1).position)).toBeLessThan(0.05);
  });

  test("cut to end before the login, is refused", async () => {
    await expect(open({ messages: capture.messages.slice(0, 3) })).rejects.toThrow(
      "No character is in the world",
    );
  });

  test("with a damaged message, warns of it and plays on", async () => {
    const messages = capture.messages.filter(({ time }) => time < capture.messages[0].time + 30);
    const broken = {
      ...messages.at(-9),
      direction: "s2c",
      bytes: Uint8Array.of(0x48, 0xf7, 0, 0, 1),
    };
    const { replay, heard } = await open({ messages: messages.toSpliced(-9, 0, broken) });
    await replay.playTo();
    expect([replay.hasEnded, heard.warning.length, heard.arrivals.length]).toEqual([true, 1, 1]);
  });
});
