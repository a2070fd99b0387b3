// A server that patches as ACE does, and has just enough of a world to stand in.
import { zlibSync } from "fflate";
import { onTestFinished } from "vitest";
import { ARCHIVE_KINDS } from "../../src/dat/archive/header.ts";
import { seededRandom } from "../../src/geometry/random.ts";
import { openServerSockets } from "../../src/node/udp.ts";
import { Listener } from "../../src/protocol/link/listener.ts";
import { BOOT_REASONS } from "../../src/protocol/messages/wording/ace-wording.ts";
import { spots } from "../../src/sandbox/content/places.ts";
import { VERSION_QUERY } from "../../src/sandbox/server/lobby/data-versions.ts";
import { characterList, create, PLAYER_ID } from "../game/server-words.ts";

export const GREETING = [characterList(), VERSION_QUERY];

export function packed(bytes, size = bytes.length) {
  const prefix = Buffer.alloc(4);
  prefix.writeUInt32LE(size);
  return new Uint8Array(Buffer.concat([prefix, zlibSync(bytes)]));
}

export function recordMessage(archive, recordId, bytes, more) {
  const head = { type: "PatchRecord", archive, recordType: 0, recordId, iteration: 0, version: 3 };
  return { ...head, compressed: true, record: packed(bytes), ...more };
}

export class PatchingServer {
  /** For each archive, the `[id, bytes]` pairs of each iteration after the sandbox's last. */
  revisions;
  /** How many more records of a login's patch it sends. */
  allowance = Infinity;
  start = spots.town;
  /** The id of every record that it has sent. */
  sent = [];

  constructor(revisions) {
    this.revisions = revisions;
  }

  answer(message) {
    if (message.type === "DataVersions") return this.#compare(message.archives);
    if (message.type === "RequestEnterWorld") return [{ type: "ServerReady" }];
    if (message.type === "EnterWorld")
      return [{ type: "CreatePlayer", objectId: PLAYER_ID }, create(PLAYER_ID, this.start)];
    if (message.type !== "RequestRecord") return [];
    const cells = new Map(this.revisions.cell.flat());
    const ids = message.recordType === 1 ? [message.recordId - 1] : [];
    return [...ids, message.recordId].flatMap((id) =>
      cells.get(id) ? this.#record("cell", id, cells.get(id)) : [],
    );
  }

  /** On loopback, for as long as the test lasts. */
  async listen() {
    const { port, transports } = await openServerSockets(0);
    const listener = new Listener({
      transports,
      random: seededRandom(1),
      timeOffset: 0,
      admit() {},
    });
    const sessions = new Set();
    const timer = setInterval(() => {
      listener.advance(performance.now() / 1000);
      for (const { type, session, message } of listener.drain()) {
        sessions.add(session);
        const answers = { connected: GREETING, closed: [] }[type] ?? this.answer(message);
        for (const answer of answers) session.send(answer);
      }
      listener.flush();
    }, 10);
    onTestFinished(() => {
      clearInterval(timer);
      listener.close();
    });
    const boot = () => {
      for (const session of sessions)
        session.send({ type: "AccountBoot", reason: " - restarting" });
    };
    return { host: "127.0.0.1", port, boot };
  }

  #record(archive, id, bytes) {
    this.sent.push(id);
    return recordMessage(archive, id, bytes);
  }

  #compare(archives) {
    const missing = [];
    for (const { archive, iterations } of archives) {
      const last = ARCHIVE_KINDS[archive].finalIteration;
      const has = iterations.reduce((sum, { count }) => sum + count, -last);
      const all = this.revisions[archive] ?? [];
      if (has > all.length) return [{ type: "AccountBoot", reason: BOOT_REASONS.newerFiles }];
      for (const [index, records] of all.entries()) {
        if (index >= has) missing.push({ archive, iteration: last + index + 1, records });
      }
    }
    if (missing.length === 0) return [{ type: "DataUpToDate" }];
    const revisions = missing.map(({ archive, iteration, records }) => {
      const ids = records.map(([id]) => id);
      const [added, removed] = archive === "cell" ? [[], ids] : [ids, []];
      return { archive, iteration, added, removed };
    });
    const due = missing.flatMap(({ archive, records }) =>
      archive === "cell" ? [] : records.map((record) => [archive, ...record]),
    );
    const totalBytes = due.reduce((sum, [, , bytes]) => sum + packed(bytes).length, 0);
    const records = due.slice(0, this.allowance).map((each) => this.#record(...each));
    return [{ type: "BeginPatch", totalBytes, revisions }, ...records];
  }
}
