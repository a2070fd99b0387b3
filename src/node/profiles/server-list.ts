import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { XMLParser, XMLValidator } from "fast-xml-parser";
import { messageOf } from "../../common/errors.ts";
import { parseEndpoint } from "../../launch/addresses.ts";
import {
  type KnownServer,
  MAX_SERVER_LIST_SIZE,
  SERVER_LIST_TOO_LARGE,
  type ServerList,
} from "../../launch/profile.ts";

export class ServerListError extends Error {
  override readonly name = "ServerListError";

  constructor(source: string, reason: string) {
    super(`Cannot read ${source}. ${reason}`);
  }
}

/** By lower-case name, each child's occurrences. One with no children of its own is its text. */
type Element = Readonly<Partial<Record<string, readonly (Element | string)[]>>>;

const parser = new XMLParser({
  // A server may well be named 1999.
  parseTagValue: false,
  htmlEntities: true,
  removeNSPrefix: true,
  transformTagName: (name) => name.toLowerCase(),
  // ThwargLauncher writes <emu> twice.
  isArray: () => true,
});

/** ThwargLauncher's own list has `connect_string` where the community's has a host and a port. */
function serverFrom(item: Element): KnownServer {
  function field(name: string): string | undefined {
    const text = item[name]?.find((each) => typeof each === "string" && each.trim() !== "");
    return (text as string | undefined)?.replace(/[\s\p{Cc}]+/gu, " ").trim();
  }
  const written = field("connect_string") ?? field("server_host");
  if (!written) throw new Error("It has neither <server_host> nor <connect_string>.");
  const { address: host, port } = parseEndpoint(written, field("server_port"));
  const description = field("description");
  const tags = [field("type"), field("status")].flatMap((tag) =>
    tag && tag !== "Undefined" ? tag : [],
  );
  return {
    name: field("name") ?? host,
    host,
    port,
    emulator: field("emu")?.toUpperCase() ?? "ACE",
    // What a list leaves out must not replace what another has said of the same server.
    ...(description && { description }),
    ...(tags.length > 0 && { tags }),
  };
}

function itemsOf(xml: string): readonly (Element | string)[] {
  if (xml === "") throw new Error("It is empty.");
  const isList = /<(\w+:)?(ArrayOf)?ServerItem[\s/>]/i.test(xml);
  if (!isList) throw new Error("It has no <ServerItem>, so it is not a server list.");
  // No list has one, and its entities could be made to swell without end.
  if (/<!ENTITY/.test(xml)) throw new Error("It declares entities, which a server list may not.");
  const verdict = XMLValidator.validate(xml);
  if (verdict !== true) throw new Error(`Line ${verdict.err.line} is not XML: ${verdict.err.msg}`);
  const root: Element = parser.parse(xml);
  return ((root.arrayofserveritem?.[0] ?? root) as Element).serveritem ?? [];
}

function listFrom(xml: string): ServerList {
  const servers: KnownServer[] = [];
  const skipped: string[] = [];
  for (const [index, item] of itemsOf(xml).entries()) {
    try {
      servers.push(serverFrom(item as Element));
    } catch (error) {
      skipped.push(`Entry ${index + 1} is left out. ${messageOf(error)}`);
    }
  }
  if (servers.length === 0 && skipped.length > 0) throw new Error(skipped[0]);
  if (servers.some(({ name }) => name.includes("\uFFFD"))) {
    throw new Error("A name in it is not UTF-8. Save the file as UTF-8.");
  }
  return { servers, skipped };
}

/** The community's Servers.xml, or ThwargLauncher's UserServerList.xml. `source` names it in errors. */
export function parseServerList(source: string, bytes: Uint8Array): ServerList {
  try {
    if (bytes.length > MAX_SERVER_LIST_SIZE) throw new Error(SERVER_LIST_TOO_LARGE);
    return listFrom(legacyHookDecode(bytes, "utf-8").trim());
  } catch (error) {
    throw new ServerListError(source, messageOf(error).replace(/\s+/g, " "));
  }
}
