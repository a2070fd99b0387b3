// @module-tag external
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, vi } from "vitest";
import { stateOf } from "../../src/bot/members.ts";
import { RecordReader } from "../../src/dat/record-reader.ts";
import { encodeRecord, recordTypeOf } from "../../src/dat/record-types.ts";
import { openDatFolder } from "../../src/node/dat-folder.ts";
import { checksum } from "../../src/node/files.ts";
import { connect } from "../../src/node/index.ts";
import { spots } from "../../src/sandbox/content/places.ts";
import { RUN } from "../patches/records.ts";
import { target } from "../scenarios/rig/live-venue.ts";
import { newTag } from "../scenarios/rig/mode.ts";
import { distance, scenario, teleloc } from "../scenarios/rig/scenario.ts";
import { folderWith } from "../support/archives.ts";
import { writeOlderFiles } from "./older-files.ts";

scenario("older files are patched, though the download is cut", { timeout: 180_000 }, async () => {
  const home = folderWith({});
  vi.stubEnv("ACDREAM_HOME", home);
  onTestFinished(() => vi.unstubAllEnvs());
  const datDir = join(home, "older");
  const changed = await writeOlderFiles(target.datDir, datDir);
  const checksums = () => readdirSync(datDir).map((f) => checksum(readFileSync(join(datDir, f))));
  const before = checksums();

  const tag = newTag();
  async function bring(name, more) {
    const { host, port, user, password } = target;
    const [account, character] = [`${user}-${name}${tag}`.toLowerCase(), name + tag];
    const login = { host, port, datDir, account, password, character, create: true };
    const bot = await connect({ ...login, ...more });
    onTestFinished(() => bot.close());
    return bot;
  }

  const stopper = new AbortController();
  const cutHalfWay = ({ records, totalRecords }) => {
    expect(totalRecords).toBe(changed.portal.length);
    if (records > totalRecords / 2) stopper.abort(new Error("Cut."));
  };
  await expect(bring("Ann", { signal: stopper.signal, onPatch: cutHalfWay })).rejects.toThrow(
    "Cut.",
  );

  const progress = [];
  const onPatch = (each) => progress.push(each);
  const [ann, bob] = await Promise.all([bring("Ann", { onPatch }), bring("Bob", { onPatch })]);
  const atLogin = progress.filter(({ during }) => during === "login");
  // The tables' revision was whole, and only one of the two fetched the palettes.
  const palettes = changed.portal.filter((id) => recordTypeOf("portal", id) === "Palette");
  expect(atLogin.filter(({ records }) => records === 0)).toHaveLength(1);
  expect(atLogin.at(-1)).toMatchObject({ records: palettes.length, bytes: atLogin[0].totalBytes });

  const { assets } = stateOf(ann).game;
  expect(assets.tables.skills.get(RUN).name).toBe("Run");
  await expect.poll(() => bob.onGround).toBe(true);
  expect(bob.position.z).toBeCloseTo(spots.town.origin.z, 1);

  // The older files have no barrow at all.
  ann.say(teleloc(spots.dungeon));
  await ann.waitFor(() => ann.position.cell === spots.dungeon.cell && ann.phase === "world");
  const { cell, origin } = spots.guardRoom;
  await ann.walkTo({ cell, ...origin });
  expect(distance(ann, spots.guardRoom)).toBeLessThan(2);
  expect(progress.some(({ during }) => during === "play")).toBe(true);

  const servers = await openDatFolder(target.datDir);
  onTestFinished(() => servers.close());
  const truth = new RecordReader(servers);
  for (const [archive, ids] of Object.entries(changed)) {
    // As bytes: comparing the spell table field by field takes seconds.
    const read = (records) =>
      Promise.all(
        ids.map(async (id) => {
          const type = recordTypeOf(archive, id);
          return checksum(encodeRecord(type, id, await records.get(type, id)));
        }),
      );
    expect(await read(assets.records)).toEqual(await read(truth));
  }
  expect(checksums()).toEqual(before);
});
