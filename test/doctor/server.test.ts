// @module-tag external
import { expect, onTestFinished, test } from "vitest";
import { seededRandom } from "../../src/geometry/random.ts";
import { examine } from "../../src/node/doctor/examine.ts";
import { openServerSockets } from "../../src/node/udp.ts";
import { Listener } from "../../src/protocol/link/listener.ts";
import { datFiles, folderWith } from "../support/archives.ts";

const credentials = { account: "Wanderer", password: "s3cret(word)" };
const greeting = [
  {
    type: "CharacterList",
    status: 0,
    characters: [{ id: 0x50000001, name: "Ulgrim", secondsUntilDeleted: 0 }],
    deletedCharacters: [],
    slots: 11,
    account: "wanderer",
    hasChatRooms: true,
    hasThroneOfDestiny: true,
  },
  { type: "QueryDataVersions", region: 1, namingLanguage: 1, product: 1, languages: [0, 1] },
];

/** Examines small sound files against a server that refuses the login, or gives `verdict` on them. */
async function examineWith({ refusal, verdict, files = datFiles() }) {
  const { port, transports } = await openServerSockets(0);
  const listener = new Listener({
    transports,
    random: seededRandom(1),
    timeOffset: 0,
    admit: () => refusal,
  });
  const events = [];
  const timer = setInterval(() => {
    listener.advance(performance.now() / 1000);
    for (const event of listener.drain()) {
      events.push(event);
      if (event.type === "connected") for (const message of greeting) event.session.send(message);
      if (event.message?.type === "DataVersions") event.session.send(verdict);
    }
    listener.flush();
  }, 5);
  onTestFinished(() => {
    clearInterval(timer);
    listener.close();
  });

  const login = { server: { address: "127.0.0.1", port }, ...credentials };
  const { checks } = await examine({ datDir: folderWith(files), login });
  expect(JSON.stringify(checks)).not.toMatch(/wanderer|s3cret|ulgrim/i);
  return {
    events,
    checks: checks.filter(({ name }) => name === "login" || name === "data versions"),
  };
}

test("it logs in, has the files' versions compared, and says goodbye", async () => {
  const { checks, events } = await examineWith({ verdict: { type: "DataUpToDate" } });
  expect(checks).toEqual([
    { name: "login", ok: true, detail: "accepted, with 1 of 11 character slots in use" },
    { name: "data versions", ok: true, detail: "the server has the same" },
  ]);
  expect(events[1].message.archives).toEqual([
    { archive: "portal", iterations: [{ first: 1, count: 2072 }] },
    { archive: "cell", iterations: [{ first: 1, count: 982 }] },
    { archive: "language", iterations: [{ first: 1, count: 994 }] },
  ]);
  await expect.poll(() => events.at(-1).type).toBe("closed");
});

test("an offer to patch is no fault", async () => {
  const { checks } = await examineWith({
    verdict: { type: "BeginPatch", totalBytes: 9, revisions: [] },
  });
  expect(checks[1]).toEqual({
    name: "data versions",
    ok: true,
    detail: expect.stringContaining("sends the difference (9 bytes)"),
  });
});

test("a refusal is quoted, less the account and password", async () => {
  const reason = " because wanderer and s3cret(word) are unwelcome";
  const { checks } = await examineWith({ refusal: { type: "AccountBoot", reason } });
  expect(checks).toEqual([
    { name: "login", ok: false, detail: expect.stringContaining("*** and *** are unwelcome") },
  ]);
});

test("the login is tried even if the files cannot be opened", async () => {
  const { checks } = await examineWith({ files: {} });
  expect(checks).toMatchObject([{ name: "login", ok: true }]);
});
