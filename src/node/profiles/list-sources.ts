import { createReadStream } from "node:fs";
import { MAX_SERVER_LIST_SIZE, type ServerList } from "../../launch/profile.ts";
import { problemWithFile } from "../file-problems.ts";
import { parseServerList, ServerListError } from "./server-list.ts";

const COMMUNITY_LIST =
  "https://raw.githubusercontent.com/acresources/serverslist/master/Servers.xml";
const DOWNLOAD_SECONDS = 15;

const SITE_PROBLEMS = {
  ENOTFOUND: "Its site cannot be found. Is this machine online?",
  EAI_AGAIN: "Its site cannot be found. Is this machine online?",
  ECONNREFUSED: "Its site refused the connection.",
};

type Chunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

/** Stops reading as soon as there is too much to be a list. */
async function readList(source: string, open: () => Chunks | Promise<Chunks>): Promise<ServerList> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    for await (const chunk of await open()) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > MAX_SERVER_LIST_SIZE) break;
    }
  } catch (error) {
    const cause = ((error as Error).cause ?? error) as Error;
    const tooSlow = `It did not come within ${DOWNLOAD_SECONDS} seconds.`;
    const problem = cause.name === "TimeoutError" ? tooSlow : problemWithFile(cause, SITE_PROBLEMS);
    throw new ServerListError(source, problem);
  }
  return parseServerList(source, Buffer.concat(chunks));
}

export function readServerListFile(path: string): Promise<ServerList> {
  return readList(path, () => createReadStream(path));
}

/** The only request that acdream makes of the web, and only when the player asks for it. */
export function downloadCommunityList(): Promise<ServerList> {
  const url = process.env.ACDREAM_SERVER_LIST || COMMUNITY_LIST;
  return readList("the community's list", async () => {
    const response = await fetch(url, { signal: AbortSignal.timeout(DOWNLOAD_SECONDS * 1000) });
    if (!response.ok) throw new Error(`Its site answered with error ${response.status}.`);
    return response.body ?? [];
  });
}
