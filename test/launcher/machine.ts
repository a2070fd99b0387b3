import { mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { dirname, join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { listen } from "../../src/node/web/site.ts";
import { folderWith } from "../support/archives.ts";

export const listOf = (...items) =>
  `<ArrayOfServerItem>${items.map((item) => `\n<ServerItem>${item}</ServerItem>`).join("")}\n</ArrayOfServerItem>`;

/** A user who has never run acdream. `put` writes files below their home, and gives the folder. */
export function newUser() {
  const home = folderWith({});
  const stored = join(home, "acdream");
  const variables = { HOME: home, USERPROFILE: home, APPDATA: "", WINEPREFIX: "" };
  // Nothing in a test may fetch the real list.
  const ours = { ACDREAM_HOME: stored, ACDREAM_SERVER_LIST: "data:," };
  for (const [name, value] of Object.entries({ ...variables, ...ours })) vi.stubEnv(name, value);
  onTestFinished(() => vi.unstubAllEnvs());

  function put(folder, files) {
    for (const [name, contents] of Object.entries(files)) {
      mkdirSync(dirname(join(home, folder, name)), { recursive: true });
      writeFileSync(join(home, folder, name), contents);
    }
    return join(home, folder);
  }
  return { home, stored, put };
}

/** Stands in for the site of the community's list. */
export async function listSite(answer) {
  const site = { visits: 0 };
  const server = createServer((_, response) => {
    site.visits++;
    answer(response);
  });
  const port = await listen(server, "127.0.0.1", [0]);
  onTestFinished(() => server.close().closeAllConnections());
  vi.stubEnv("ACDREAM_SERVER_LIST", `http://127.0.0.1:${port}/Servers.xml`);
  onTestFinished(() => vi.unstubAllEnvs());
  return site;
}
