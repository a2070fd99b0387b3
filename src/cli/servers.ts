import { Command } from "commander";
import type { KnownServer, ServerList } from "../launch/profile.ts";
import { downloadCommunityList, readServerListFile } from "../node/profiles/list-sources.ts";
import { Profile } from "../node/profiles/profile.ts";
import { printLines } from "./print-lines.ts";

interface ServersOptions {
  readonly download?: boolean;
  readonly add?: boolean;
  readonly json?: boolean;
}

const EXAMPLES = `
Examples:
  acdream servers                            The servers on your start page
  acdream servers --download                 The community's list, as it is now
  acdream servers UserServerList.xml --add   Put ThwargLauncher's on your start page`;

function table(servers: readonly KnownServer[]): string[] {
  const rows = servers.map(({ name, host, port, emulator }) => [name, `${host}:${port}`, emulator]);
  const width = (column: number): number => Math.max(...rows.map((row) => row[column].length));
  const [names, addresses] = [width(0), width(1)];
  return rows.map(([name, at, emu]) => `${name.padEnd(names)}  ${at.padEnd(addresses)}  ${emu}`);
}

async function listServers(file: string | undefined, options: ServersOptions): Promise<void> {
  if (file && options.download) throw new Error("Give a file or --download, not both.");
  const profile = new Profile();
  let list: ServerList;
  if (file) list = await readServerListFile(file);
  else if (options.download) list = await downloadCommunityList();
  else list = { servers: (await profile.read()).servers, skipped: [] };

  const { servers, skipped } = list;
  if (options.add) await profile.addServers(servers);
  for (const warning of [...skipped, profile.problem ?? []].flat()) console.error(warning);
  const brief = servers.map(({ name, host, port, emulator }) => ({ name, host, port, emulator }));
  if (options.json) await printLines([JSON.stringify(brief)]);
  else await printLines(servers.length > 0 ? table(servers) : ["No servers."]);
}

export const serversCommand = new Command("servers")
  .description("list the servers in a file, in the community's list, or on your start page")
  .argument("[file]", "the community's Servers.xml, or ThwargLauncher's UserServerList.xml")
  .option("--download", "fetch the community's list from the web")
  .option("--add", "put them on your start page")
  .option("--json", "print them as JSON")
  .addHelpText("after", EXAMPLES)
  .action(listServers);
