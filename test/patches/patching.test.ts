import { setImmediate as nextTurn } from "node:timers/promises";
import { afterAll, describe, expect, test } from "vitest";
import { RecordReader } from "../../src/dat/record-reader.ts";
import { loadAssets, readVersions } from "../../src/game/assets.ts";
import { overlaid } from "../../src/game/patches/overlay.ts";
import { ServerPatches } from "../../src/game/patches/server-patches.ts";
import { streamInto } from "../../src/game/streaming.ts";
import { openDatFolder } from "../../src/node/dat-folder.ts";
import { sandboxDatDir } from "../../src/node/sandbox/dat-files.ts";
import { farewellIn } from "../../src/protocol/link/client/endings.ts";
import { spots } from "../../src/sandbox/content/places.ts";
import { WorldDecoder } from "../../src/world/loading/world-decoder.ts";
import { useRigs } from "../game/rig.ts";
import { create, PLAYER_ID } from "../game/server-words.ts";
import { GREETING, PatchingServer, packed, recordMessage } from "./patching-server.ts";
import { altered, palette, RUN, raisedTown, runNamed, TOWN_GROUND } from "./records.ts";

const newRig = useRigs();
const folder = await openDatFolder(await sandboxDatDir());
afterAll(() => folder.close());
const ownVersions = await readVersions(new RecordReader(folder));
const [RED, GREEN, BLUE] = [1, 2, 3].map((number) => palette(number, number));

function newSite() {
  const entries = new Map();
  const site = new ServerPatches({
    list: async () => [...entries.keys()],
    read: async (names) => names.map((name) => entries.get(name)),
    write: async (name, bytes) => void entries.set(name, bytes),
    remove: async (names) => names.map((name) => entries.delete(name)),
  });
  return Object.assign(site, { entries });
}

/** One login, as far as the character list, its end or a second's silence. */
async function logIn(site, server) {
  const patches = await site.open(ownVersions);
  const source = overlaid(folder, site.store, patches.overlay);
  const records = new RecordReader(source, patches.cells.whenReadable);
  const assets = await loadAssets(records, new WorldDecoder(records));
  const rig = newRig({ assets, patches });
  Object.assign(rig, { records, assets, cells: patches.cells, progress: [], asked: [] });
  rig.game.events.on("patch", (progress) => rig.progress.push(progress));
  rig.converse = async (steps = 12) => {
    for (let step = 0; step < steps; step++) {
      await nextTurn();
      await rig.step();
      const said = rig.take();
      rig.asked.push(...said);
      for (const answer of said.flatMap((message) => server.answer(message))) {
        const farewell = farewellIn(answer, false);
        if (farewell) rig.link.state = { kind: "closed", cause: "booted", ...farewell };
        else rig.hear(answer);
      }
    }
  };
  rig.hear(...GREETING);
  await rig.converse();
  return rig;
}

async function logInPatched(site, server) {
  let rig = await logIn(site, server);
  for (let again = 0; rig.game.patching.sequel && again < 3; again++) {
    await rig.game.patching.sequel;
    rig = await logIn(site, server);
  }
  return rig;
}

const colourOf = async ({ records }, [id]) => (await records.find("Palette", id))?.colours[0];
const endingOf = ({ game }) => game.session.stage;
const saying = (...messages) => ({
  answer: ({ type }) => (type === "DataVersions" ? messages : []),
});
const offer = (added, more) => ({
  type: "BeginPatch",
  totalBytes: 1,
  revisions: [{ archive: "portal", iteration: 2073, added, removed: [] }],
  ...more,
});

describe("at login", () => {
  test("a patch is stored, and the next login plays with it", async () => {
    const site = newSite();
    const server = new PatchingServer({ portal: [[RED], [], [await runNamed(folder, "Dash")]] });
    const first = await logIn(site, server);
    expect(first.asked.at(-1)).toEqual({ type: "DataUpToDate" });
    expect(first.progress[0]).toMatchObject({ during: "login", records: 0, totalRecords: 2 });
    const { bytes, totalBytes, records } = first.progress.at(-1);
    expect([records, bytes]).toEqual([2, totalBytes]);
    expect(first.phase).toBe("closed");
    await first.game.patching.sequel;

    const second = await logIn(site, server);
    expect(second.phase).toBe("characters");
    expect(second.asked[0].archives[0].iterations).toEqual([{ first: 1, count: 2075 }]);
    expect(second.assets.tables.skills.get(RUN).name).toBe("Dash");
    expect(await colourOf(second, RED)).toBe(1);
    expect(server.sent).toHaveLength(2);
  });

  test("a download that is cut keeps its whole revisions, and fetches the rest", async () => {
    const site = newSite();
    const server = new PatchingServer({ portal: [[RED], [GREEN, BLUE], []] });
    server.allowance = 2;
    const cut = await logIn(site, server);
    await cut.step(1 / 30, 200);
    expect(cut.game.session.stage.kind).toBe("patching");
    await cut.step(1 / 30, 101);
    expect(endingOf(cut).message).toMatch(/sent nothing/);
    expect(cut.game.patching.sequel).toBeUndefined();
    await site.change;

    const between = await logIn(site, saying({ type: "DataUpToDate" }));
    expect([await colourOf(between, RED), await colourOf(between, GREEN)]).toEqual([1, undefined]);
    Object.assign(server, { allowance: Infinity, sent: [] });
    expect(await colourOf(await logInPatched(site, server), BLUE)).toBe(3);
    expect(server.sent).toEqual([GREEN[0], BLUE[0]]);
  });

  test("a second game waits for the first one's download", async () => {
    const site = newSite();
    const first = await logIn(site, saying(offer([RED[0]])));
    const second = await logIn(site, saying(offer([RED[0]])));
    expect(second.phase).toBe("closed");
    first.hear(recordMessage("portal", ...RED));
    await first.converse();
    await second.game.patching.sequel;
    expect((await site.open(ownVersions)).overlay).toHaveLength(1);
  });

  const bomb = packed(new Uint8Array(100_000), 10);
  test.each([
    ["cut short", { record: packed(RED[1].slice(0, -1)) }, /this Palette is damaged/],
    ["of another id", { record: packed(GREEN[1]) }, /begins with the id/],
    ["no zlib stream", { record: Uint8Array.of(9, 0, 0, 0, 1, 2, 3) }, /decompressed/],
    ["larger than it says", { record: bomb }, /more than its 10 bytes/],
    ["over the limit", { record: packed(RED[1], 2 ** 26 + 1) }, /limit of 64 MiB/],
  ])("a record that is %s is refused", async (_, flaw, words) => {
    const site = newSite();
    const rig = await logIn(site, saying(offer([RED[0]]), recordMessage("portal", ...RED, flaw)));
    expect(endingOf(rig).message).toMatch(/portal record 0x0400F001 was refused/);
    expect(endingOf(rig).message).toMatch(words);
    expect(endingOf(rig).obstacle).toBe("data files");
    expect(site.entries.size).toBe(0);
  });

  test.each([
    [offer([], { totalBytes: 2 ** 31 + 1 }), /limit of 2 GiB/],
    [offer([], { revisions: Array(10_001).fill(offer([]).revisions[0]) }), /10000 revisions/],
    [offer([], { revisions: [{ ...offer([]).revisions[0], iteration: 3000 }] }), /follow on/],
  ])("an offer that cannot be taken ends the login", async (message, words) => {
    const rig = await logIn(newSite(), saying(message));
    expect(endingOf(rig).message).toMatch(words);
    expect(rig.game.patching.sequel).toBeUndefined();
  });

  test("a record that was not offered is dropped, and the version record is not awaited", async () => {
    const site = newSite();
    const records = [GREEN, RED].map((each) => recordMessage("portal", ...each));
    const rig = await logIn(site, saying(offer([RED[0], 0xffff0001]), ...records));
    expect(rig.heard.warning).toEqual([expect.stringContaining("0x0400F002 was not asked for")]);
    expect([...site.entries.keys()]).toEqual(["portal-2073-0x0400f001", "portal-2073"]);
  });

  test("a full disk is named", async () => {
    const site = newSite();
    site.store.write = () => Promise.reject(new Error("No room."));
    const rig = await logIn(site, new PatchingServer({ portal: [[RED]] }));
    expect(endingOf(rig).message).toBe("The server's content could not be stored. No room.");
  });
});

describe("later", () => {
  async function patched(revisions = { portal: [[RED], [GREEN]] }) {
    const [site, server] = [newSite(), new PatchingServer(revisions)];
    const rig = await logInPatched(site, server);
    server.sent = [];
    return { site, server, rig };
  }

  test("a server that has gone back is followed", async () => {
    const { site, server } = await patched();
    server.revisions = { portal: [[palette(1, 77)]] };
    const rig = await logInPatched(site, server);
    expect([await colourOf(rig, RED), await colourOf(rig, GREEN)]).toEqual([77, undefined]);
  });

  test("a server that turns down what it has just sent is not tried without end", async () => {
    const site = newSite();
    await logIn(site, new PatchingServer({ portal: [[RED]] }));
    const rig = await logIn(site, new PatchingServer({}));
    expect(endingOf(rig).message).toMatch(/newer than the server's/);
    expect(rig.game.patching.sequel).toBeUndefined();
  });

  test("only the revisions that follow on from the player's own files apply", async () => {
    const { site } = await patched();
    const appliedTo = async (count) => {
      const { overlay } = await site.open([
        { archive: "portal", iterations: [{ first: 1, count }] },
      ]);
      return overlay.map(({ iteration }) => iteration);
    };
    expect(await Promise.all([2071, 2072, 2073, 2074].map(appliedTo))).toEqual([
      [],
      [2073, 2074],
      [2074],
      [],
    ]);
  });

  test.each([
    ["deleted", (entries, name) => entries.delete(name)],
    ["damaged", (entries, name) => entries.get(name).fill(7, 9, 10)],
  ])("a record that is %s in the store is never used, and comes again", async (_, harm) => {
    const { site, server, rig } = await patched();
    harm(site.entries, "portal-2074-0x0400f002");
    await expect(colourOf(rig, GREEN)).rejects.toThrow(/Log in again/);
    expect(await colourOf(await logInPatched(site, server), GREEN)).toBe(2);
    expect(server.sent).toEqual([GREEN[0]]);
  });

  test("a patched picture is not hidden by the player's finer copy", async () => {
    const [id] = await folder.archives.get("highres").ids();
    const narrow = await altered(folder, "highres", id, (picture) => {
      picture.width = 1;
    });
    const { rig } = await patched({ portal: [[narrow]] });
    expect((await rig.records.get("RenderSurface", id)).width).toBe(1);
  });

  test("what version 1 stored still opens", async () => {
    const site = newSite();
    const revision = "15f01404" + "07000000" + "0c000000" + "01000000" + "01f00004" + "00000000";
    site.entries.set("portal-2073", Buffer.from(revision, "hex"));
    const record = "03f00c04" + "01f00004" + "01000000" + "01000000";
    site.entries.set("portal-2073-0x0400f001", Buffer.from(record, "hex"));
    expect(await colourOf(await logIn(site, saying({ type: "DataUpToDate" })), RED)).toBe(1);
  });

  describe("outdated land", () => {
    const ownGround = new RecordReader(folder).get("LandBlock", TOWN_GROUND);
    const requests = (rig) => rig.asked.filter(({ type }) => type === "RequestRecord");

    async function entered(rig) {
      rig.game.session.stage = { kind: "playing", characterId: PLAYER_ID };
      const ground = rig.records.get("LandBlock", TOWN_GROUND);
      ground.catch(() => {});
      await rig.converse(4);
      return { ground };
    }

    test("is fetched when it is needed, and only once", async () => {
      const { site, server, rig } = await patched({ cell: [[await raisedTown(folder, 2)]] });
      expect(requests(rig)).toEqual([]);
      const { ground } = await entered(rig);
      expect((await ground).heights[0]).toBe((await ownGround).heights[0] + 2);
      expect(requests(rig)).toEqual([
        { type: "RequestRecord", recordType: 1, recordId: TOWN_GROUND },
      ]);
      expect(rig.progress).toMatchObject([{ during: "play", records: 1, totalRecords: 1 }]);

      const next = await logIn(site, server);
      expect(await (await entered(next)).ground).toEqual(await ground);
      expect(requests(next)).toEqual([]);
    });

    test("keeps the character in portal space for as long as it is on its way", async () => {
      const raised = await raisedTown(folder, 2);
      const { rig } = await patched({ cell: [[raised]] });
      // The rig's own loads hold its clock still, and this one needs the clock to go on.
      rig.game.world = streamInto(
        rig.game.space,
        rig.assets.library,
        { near: 0, far: 0 },
        () => {},
      );
      rig.game.session.enter(PLAYER_ID);
      rig.hear({ type: "CreatePlayer", objectId: PLAYER_ID }, create(PLAYER_ID, spots.town));
      await rig.runUntil(() => rig.game.patching.isFetching);
      await rig.step(1 / 30, 60);
      await rig.run(1);
      expect(rig.game.travel.transit.kind).toBe("tunnel");
      await rig.step(1 / 30, 75);
      expect(rig.heard.chat.at(-1).text).toMatch(/has not loaded yet/);
    });

    test("that comes damaged, or never, is not replaced by the player's own", async () => {
      const damaged = await patched({ cell: [[[TOWN_GROUND, Uint8Array.of(1, 2, 3, 4)]]] });
      await expect((await entered(damaged.rig)).ground).rejects.toThrow(/was refused/);
      const { rig } = await patched({ cell: [[[TOWN_GROUND, undefined]]] });
      const { ground } = await entered(rig);
      await rig.step(1 / 30, 301);
      await expect(ground).rejects.toThrow(/did not send it/);
    });

    test("is kept if it comes after it was given up", async () => {
      const [, record] = await raisedTown(folder, 2);
      const { rig } = await patched({ cell: [[[TOWN_GROUND, undefined]]] });
      const { ground } = await entered(rig);
      await rig.step(1 / 30, 301);
      await expect(ground).rejects.toThrow(/did not send it/);
      rig.cells.take({ archive: "cell", recordId: TOWN_GROUND, compressed: false, record });
      await expect(rig.cells.whenReadable(TOWN_GROUND)).resolves.toBeUndefined();
    });

    test("is asked for a few at a time, and by another game if this one ends", async () => {
      const rooms = Array.from({ length: 20 }, (_, n) => [spots.dungeon.cell + n, undefined]);
      const { rig } = await patched({ cell: [rooms] });
      for (const [id] of rooms) void rig.records.find("EnvCell", id);
      await entered(rig);
      expect(requests(rig)).toHaveLength(8);
      rig.game.close();
      expect([...rig.cells.wanted.values()].filter(({ isAsked }) => !isAsked)).toHaveLength(20);
    });
  });
});
