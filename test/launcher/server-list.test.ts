import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { findLauncherList } from "../../src/node/profiles/launcher-list.ts";
import { downloadCommunityList, readServerListFile } from "../../src/node/profiles/list-sources.ts";
import { Profile } from "../../src/node/profiles/profile.ts";
import { parseServerList } from "../../src/node/profiles/server-list.ts";
import { runCli } from "../support/cli.ts";
import { conformancePath, describeConformance } from "../support/conformance.ts";
import { listOf, listSite, newUser } from "./machine.ts";

const parse = (contents) => parseServerList("list.xml", Buffer.from(contents));
const CAFE =
  "<name>Café</name><emu>ACE</emu><server_host>a.example</server_host><server_port>9050</server_port>";
const cafe = { name: "Café", host: "a.example", port: 9050, emulator: "ACE" };
const clean = `<?xml version="1.0" encoding="utf-8"?>\n${listOf(CAFE)}\n`;

describeConformance("acdream servers", { tags: "external" }, () => {
  test("prints the sample as JSON, and --add keeps it for the start page", async () => {
    newUser();
    const sample = [
      { name: "Lantern Vale", host: "lantern.example", port: 9000, emulator: "ACE" },
      { name: "1999", host: "red.example", port: 9050, emulator: "GDL" },
      { name: "Harbour", host: "harbour.example", port: 9010, emulator: "GDLE" },
    ];
    const read = await runCli(["servers", conformancePath("servers.xml"), "--json", "--add"]);
    expect([read.status, JSON.parse(read.stdout), read.stderr]).toEqual([0, sample, ""]);
    expect((await runCli(["servers"])).stdout).toMatch(/^1999 +red.example:9050 +GDL$/m);
  });
});

test.each([
  ["a single entry", clean],
  ["a byte-order mark", `\uFEFF${clean}`],
  ["CRLF", clean.replaceAll("\n", "\r\n")],
  ["UTF-16", Buffer.from(`\uFEFF${clean}`, "utf16le")],
  ["blank lines first", `\n\n${clean}`],
  ["spaces round its values", clean.replace(/>([^<\n]+)</g, ">\n  $1\t<")],
  ["a comment and CDATA", clean.replace("Café", "<!-- ours --><![CDATA[Café]]>")],
  ["a character reference", clean.replace("é", "&#233;")],
  ["other letter case", clean.replaceAll("server_", "Server_").replace("ACE", "ace")],
  ["no root, as in the community's template", `<ServerItem>${CAFE}</ServerItem>`],
  ["no emulator", clean.replace("<emu>ACE</emu>", "<emu/>")],
  ["the port in the host", listOf("<name>Café</name><server_host>a.example:9050</server_host>")],
  [
    "ThwargLauncher's fields",
    listOf(
      "<name>Café</name><alias/><emu>ACE</emu><connect_string>a.example:9050</connect_string><emu>ACE</emu>",
    ),
  ],
])("a list with %s reads the same", (_, contents) => {
  expect(parse(contents)).toMatchObject({ servers: [cafe], skipped: [] });
});

test("a host alone is enough, and an entry that cannot be used costs only itself", () => {
  const list = parse(
    listOf(
      "<server_host>b.example</server_host>",
      "<name>Lost</name>",
      "",
      CAFE.replace("9050", "high"),
    ),
  );
  expect(list.servers).toMatchObject([{ name: "b.example", port: 9000, emulator: "ACE" }]);
  expect(list.skipped).toEqual([
    expect.stringMatching(/^Entry 2 .*neither <server_host>/),
    expect.stringMatching(/^Entry 3 /),
    expect.stringMatching(/^Entry 4 .*"high" is not a port/),
  ]);
});

test("a server keeps its description and tags when a list without them is added", async () => {
  newUser();
  const profile = new Profile();
  const described = `${CAFE}<description>Quiet</description><type>PvE</type>`;
  for (const entry of [described, CAFE]) await profile.addServers(parse(listOf(entry)).servers);
  expect((await profile.read()).servers).toEqual([
    { ...cafe, description: "Quiet", tags: ["PvE"] },
  ]);
});

test("a list may be empty", () => {
  expect(parse("<ArrayOfServerItem />").servers).toEqual([]);
});

test("text is kept as text, without what would drive a terminal", () => {
  const text = "<description>&lt;b&gt;Two&lt;/b&gt; &amp;amp; more</description>";
  const [server] = parse(listOf(CAFE.replace("Café", "A\u001b[2JB") + text)).servers;
  expect(server).toMatchObject({ name: "A [2JB", description: "<b>Two</b> &amp; more" });
});

test.each([
  ["nothing", "", "It is empty"],
  ["a web page", "<!DOCTYPE html><html><p>Sign in", "not a server list"],
  ["a bare ampersand", clean.replace("Café", "A & B"), "Line 3 is not XML"],
  ["half a list", clean.slice(0, -30), "is not XML"],
  ["Windows-1252", Buffer.from(clean, "latin1"), "Save the file as UTF-8"],
  ["entities", `<!DOCTYPE a [<!ENTITY b "c">]>${listOf(CAFE)}`, "declares entities"],
  ["no usable entry", listOf("<name>Lost</name>"), "neither <server_host>"],
  ["too much", clean + " ".repeat(2 ** 20), "over 1 MB"],
])("%s is refused with its cause", (_, contents, cause) => {
  expect(() => parse(contents)).toThrow(new RegExp(`^Cannot read list.xml. .*${cause}.*$`));
});

test("a path may have spaces and accents, and a wrong one is named", async () => {
  const folder = newUser().put("Mes serveurs préférés", { "liste é.xml": clean });
  expect((await readServerListFile(join(folder, "liste é.xml"))).servers).toMatchObject([cafe]);
  await expect(readServerListFile(join(folder, "x"))).rejects.toThrow("x. There is no such file.");
  await expect(readServerListFile(folder)).rejects.toThrow("It is a folder.");
});

test("ThwargLauncher's list is found in a Wine prefix", async () => {
  const { put } = newUser();
  expect(await findLauncherList()).toBeUndefined();
  const folder = ".wine/drive_c/users/zoë/AppData/Roaming/ThwargLauncher/Servers";
  const path = join(put(folder, { "UserServerList.xml": clean }), "UserServerList.xml");
  expect(await findLauncherList()).toBe(path);
});

describe("the community's list", { tags: "external" }, () => {
  test("is downloaded", async () => {
    await listSite((response) => response.end(clean));
    expect((await downloadCommunityList()).servers).toMatchObject([cafe]);
  });

  test.each([
    ["fails", (response) => response.writeHead(503).end(), "error 503"],
    ["never ends", (response) => response.write(" ".repeat(2 ** 21)), "over 1 MB"],
    ["hangs up", (response) => response.destroy(), "closed"],
  ])("says so when its site %s", async (_, answer, cause) => {
    await listSite(answer);
    await expect(downloadCommunityList()).rejects.toThrow(cause);
  });
});
