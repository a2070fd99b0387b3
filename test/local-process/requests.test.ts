// @module-tag external
import { mkdirSync, writeFileSync } from "node:fs";
import { Server } from "node:http";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { servedRecords } from "../../src/browser/local-process/records.ts";
import { MAX_BATCH_IDS, packIds } from "../../src/launch/record-batch.ts";
import { guest } from "../../src/node/sandbox/guests.ts";
import { folderWith } from "../support/archives.ts";
import { ask, DAMAGED_RECORD, serveStandIns } from "./stand-ins.ts";

const texts = (records) => records.map((bytes) => bytes && new TextDecoder().decode(bytes));
const withToken = (token, body = undefined, headers = {}) => ({
  method: "POST",
  headers: { Authorization: `Bearer ${token}`, ...headers },
  body,
});

describe("the page", () => {
  test("is served on loopback alone, under a policy with nothing unsafe in it", async () => {
    const listen = vi.spyOn(Server.prototype, "listen");
    const { origin } = await serveStandIns();
    expect(listen.mock.contexts[0].address().address).toBe("127.0.0.1");
    listen.mockRestore();

    const { status, text, headers } = await ask(origin, "/");
    expect([status, text]).toEqual([200, "<title>The page</title>"]);
    expect(headers["content-security-policy"]).toMatch(/^default-src 'self'.*frame-ancestors/);
    expect(headers["content-security-policy"]).not.toContain("unsafe");
  });

  test.each([
    "/../secret.txt",
    "/%2e%2e/secret.txt",
    "/..%2fsecret.txt",
    "/..\\secret.txt",
    "/%00",
    "/%",
    "/later.txt",
  ])("has only the files that it had at launch, and not %s", async (path) => {
    const folder = folderWith({ "secret.txt": "secret" });
    const pageDir = join(folder, "page");
    mkdirSync(pageDir);
    const { origin } = await serveStandIns({ pageDir });
    writeFileSync(join(pageDir, "later.txt"), "secret");
    expect(await ask(origin, path)).toMatchObject({ status: 404, text: "" });
  });
});

describe("admission", () => {
  test.each([
    ["a foreign Host", { Host: "example.test" }],
    ["a Host on another port", { Host: "127.0.0.1:1" }],
    ["a foreign Origin", { Origin: "http://example.test" }],
    ["another local page's Origin", { Origin: "http://127.0.0.1:1" }],
    ["an opaque Origin", { Origin: "null" }],
  ])("refuses %s, even with the token", async (_, headers) => {
    const { origin, token } = await serveStandIns();
    expect((await ask(origin, "/", { headers })).status).toBe(403);
    expect((await ask(origin, "/welcome", withToken(token, undefined, headers))).status).toBe(403);
  });

  test("accepts its own page by either name for loopback", async () => {
    const { origin, token } = await serveStandIns();
    for (const site of [origin, origin.replace("127.0.0.1", "localhost")]) {
      const headers = { Host: new URL(site).host, Origin: site };
      expect((await ask(origin, "/welcome", withToken(token, undefined, headers))).status).toBe(
        200,
      );
    }
  });

  test.each(["/welcome", "/calls/echo", "/records/portal", "/capture"])(
    "%s needs this launch's token",
    async (path) => {
      const [{ origin, token }, other] = [await serveStandIns(), await serveStandIns()];
      expect((await ask(origin, path, { method: "POST" })).status).toBe(401);
      for (const wrong of [other.token, token.slice(1), `${token}a`]) {
        expect((await ask(origin, path, withToken(wrong, packIds([2])))).status).toBe(401);
      }
    },
  );
});

describe("records", () => {
  test("come back in order, with the missing ones marked and repeats allowed", async () => {
    const source = servedRecords(await serveStandIns());
    const found = await source.read("cell", [0xfffffffe, 3, 2, 2]);
    expect(texts(found)).toEqual(["cell 4294967294", undefined, "cell 2", "cell 2"]);
    expect(await source.read("cell", [])).toEqual([]);
  });

  test("a read of more than one batch takes several requests", async () => {
    const ids = Array.from({ length: 2 * MAX_BATCH_IDS + 1 }, (_, index) => index * 2);
    const found = await servedRecords(await serveStandIns()).read("portal", ids);
    expect(texts(found)).toEqual(ids.map((id) => `portal ${id}`));
  });

  test("a damaged one is reported in the archive's words, and serving goes on", async () => {
    const source = servedRecords(await serveStandIns());
    await expect(source.read("cell", [DAMAGED_RECORD])).rejects.toThrow(
      "a.dat, record 0x00000BAD: it loops",
    );
    expect(texts(await source.read("cell", [4]))).toEqual(["cell 4"]);
  });

  test("a process that has stopped is named as the cause", async () => {
    const local = await serveStandIns();
    await local.close();
    await expect(servedRecords(local).read("cell", [2])).rejects.toThrow("acdream has stopped");
  });

  test.each([
    ["too many ids", "/records/cell", new Uint8Array(4 * MAX_BATCH_IDS + 4), {}, 413],
    ["part of an id", "/records/cell", new Uint8Array(5), {}, 400],
    ["a repeated id", "/records/cell", packIds([2, 2]), {}, 400],
    ["no stated length", "/records/cell", packIds([2]), { "Transfer-Encoding": "chunked" }, 411],
    ["an archive that is a path", "/records/../cell", packIds([2]), {}, 404],
    ["an unknown archive", "/records/constructor", packIds([2]), {}, 404],
  ])("a request with %s is refused", async (_, path, body, headers, status) => {
    const { origin, token } = await serveStandIns();
    expect((await ask(origin, path, withToken(token, body, headers))).status).toBe(status);
  });
});

test("guests never share an account or a name, and names are letters", () => {
  const guests = Array.from({ length: 1000 }, (_, number) => guest(number));
  expect(new Set(guests.map(({ account }) => account)).size).toBe(1000);
  expect(new Set(guests.map(({ character }) => character)).size).toBe(1000);
  for (const { character } of guests) expect(character).toMatch(/^[A-Za-z ]{1,32}$/);
});
