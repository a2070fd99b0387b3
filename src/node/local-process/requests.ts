import type { IncomingMessage, ServerResponse } from "node:http";
import { buffer } from "node:stream/consumers";
import { z } from "zod";
import { MAX_RECORD_SIZE } from "../../dat/archive/blocks.ts";
import { ARCHIVE_NAMES, type ArchiveName } from "../../dat/record-source.ts";
import { type PatchStore, parseEntryName } from "../../game/patches/store.ts";
import { MAX_CALL_SIZE } from "../../launch/calls.ts";
import type { Welcome } from "../../launch/offer.ts";
import {
  MAX_BATCH_IDS,
  MAX_BATCH_REQUEST_SIZE,
  packRecords,
  unpackIds,
} from "../../launch/record-batch.ts";
import { MAX_PATCH_NAMES, ROUTES, VENUE_PARAMETER } from "../../launch/routes.ts";
import { Refusal, targetOf } from "../web/refusal.ts";
import { sendJson } from "../web/site.ts";
import type { OpenVenue } from "./venues.ts";

/** Everything that can be had from the local process, besides the page. */
export interface Resources {
  readonly welcome: Welcome;
  /** Each checks its own argument. */
  readonly calls: Readonly<Record<string, (argument: unknown) => unknown>>;
  findVenue(id: string | null): OpenVenue | undefined;
}

type Route = (request: IncomingMessage, response: ServerResponse) => Promise<void> | void;

export function venueOf(request: IncomingMessage, resources: Resources): OpenVenue {
  const venue = resources.findVenue(targetOf(request).query.get(VENUE_PARAMETER));
  if (!venue) throw new Refusal(404, "Nothing has been chosen to play. Reload the page.");
  return venue;
}

function readBody(request: IncomingMessage, limit: number, tooLarge: string): Promise<Buffer> {
  const size = request.headers["content-length"];
  if (size === undefined) throw new Refusal(411, "A request must state its length.");
  if (Number(size) > limit) throw new Refusal(413, tooLarge);
  return buffer(request);
}

function sendBytes(response: ServerResponse, bytes: Uint8Array): void {
  response.setHeader("Content-Type", "application/octet-stream").end(bytes);
}

function recordsRoute(resources: Resources, archive: ArchiveName): Route {
  const tooMany = `A request may name at most ${MAX_BATCH_IDS} records.`;
  return async (request, response) => {
    const { records } = venueOf(request, resources);
    const ids = unpackIds(await readBody(request, MAX_BATCH_REQUEST_SIZE, tooMany));
    // Without repeats, no answer is larger than its archive.
    if (!ids || new Set(ids).size < ids.length) {
      throw new Refusal(400, "A request for records is a list of distinct 32-bit ids.");
    }
    sendBytes(response, packRecords(await records.read(archive, ids)));
  };
}

function captureRoute(resources: Resources): Route {
  return (request, response) => {
    const { capture } = venueOf(request, resources);
    if (!capture) throw new Refusal(404, "This is not a replay.");
    sendBytes(response, capture);
  };
}

function parseArgument(body: Buffer): unknown {
  try {
    return body.length > 0 ? JSON.parse(body.toString()) : undefined;
  } catch {
    throw new Refusal(400, "A call's argument is JSON.");
  }
}

function callRoute(answer: (argument: unknown) => unknown): Route {
  return async (request, response) => {
    const body = await readBody(request, MAX_CALL_SIZE, "A call may be at most 2 MB.");
    sendJson(response, await answer(parseArgument(body)));
  };
}

function benchRoutes(resources: Resources): [string, Route][] {
  function hearerOf(request: IncomingMessage): NonNullable<OpenVenue["hear"]> {
    const { hear } = venueOf(request, resources);
    if (!hear) throw new Refusal(404, "This is not a benchmark.");
    return hear;
  }

  const presence: Route = (request, response) => {
    const hear = hearerOf(request);
    // Once the flight is over, that is refused as any news is.
    response.on("close", () => hear({ kind: "closed" }).catch(() => undefined)).flushHeaders();
  };
  return [
    [ROUTES.bench, (request, response) => callRoute(hearerOf(request))(request, response)],
    [ROUTES.benchPresence, presence],
  ];
}

const EntryName = z.string().refine(parseEntryName);
const EntryNames = z.array(EntryName).max(MAX_PATCH_NAMES);
/** A record and its checksum. */
const MAX_ENTRY_SIZE = MAX_RECORD_SIZE + 4;

function patchRoutes(resources: Resources): [string, Route][] {
  function storeOf(request: IncomingMessage): PatchStore {
    const { patches } = venueOf(request, resources);
    if (!patches) throw new Refusal(404, "Only a server has patches.");
    return patches;
  }

  async function namesIn(request: IncomingMessage): Promise<string[]> {
    const problem = `A request for patches is a list of up to ${MAX_PATCH_NAMES} entries' names.`;
    const { data } = EntryNames.safeParse(
      parseArgument(await readBody(request, MAX_CALL_SIZE, problem)),
    );
    if (!data) throw new Refusal(400, problem);
    return data;
  }

  const list: Route = async (request, response) =>
    sendJson(response, await storeOf(request).list());
  const read: Route = async (request, response) =>
    sendBytes(response, packRecords(await storeOf(request).read(await namesIn(request))));
  const remove: Route = async (request, response) =>
    sendJson(response, await storeOf(request).remove(await namesIn(request)));
  const write: Route = async (request, response) => {
    const { data: name } = EntryName.safeParse(targetOf(request).query.get("name"));
    if (!name) throw new Refusal(400, "That is not the name of a patch's entry.");
    const body = await readBody(request, MAX_ENTRY_SIZE, "A record may be at most 64 MiB.");
    sendJson(response, await storeOf(request).write(name, new Uint8Array(body)));
  };
  return [
    [ROUTES.listPatches, list],
    [ROUTES.readPatches, read],
    [ROUTES.writePatch, write],
    [ROUTES.removePatches, remove],
  ];
}

/** What may be posted to, by path. */
export function routesFor(resources: Resources): ReadonlyMap<string, Route> {
  return new Map<string, Route>([
    [ROUTES.welcome, (_request, response) => sendJson(response, resources.welcome)],
    [ROUTES.capture, captureRoute(resources)],
    ...benchRoutes(resources),
    ...patchRoutes(resources),
    ...ARCHIVE_NAMES.map((name) => [ROUTES.records + name, recordsRoute(resources, name)] as const),
    ...Object.entries(resources.calls).map(
      ([name, answer]) => [ROUTES.calls + name, callRoute(answer)] as const,
    ),
  ]);
}
