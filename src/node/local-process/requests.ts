import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import { buffer } from "node:stream/consumers";
import sirv from "sirv";
import { ARCHIVE_NAMES, type ArchiveName, type RecordSource } from "../../dat/record-source.ts";
import type { Offer } from "../../launch/offer.ts";
import {
  MAX_BATCH_IDS,
  MAX_BATCH_REQUEST_SIZE,
  packRecords,
  unpackIds,
} from "../../launch/record-batch.ts";
import { ROUTES } from "../../launch/routes.ts";
import { Refusal, requireOwnSite, requireToken } from "./admission.ts";

/** Everything that can be fetched from the local process. */
export interface Resources {
  readonly pageDir: string;
  readonly records: RecordSource;
  /** Called once for each page that asks. */
  readonly makeOffer: () => Offer;
  /** The file of a replay. */
  readonly capture?: Uint8Array | undefined;
}

type Route = (request: IncomingMessage, response: ServerResponse) => Promise<void> | void;

const CONTENT_SECURITY_POLICY = [
  "default-src 'self'",
  "img-src 'self' data: blob:",
  "object-src 'none'",
  "base-uri 'none'",
  // Were a login form ever submitted without its script, the password would land in the URL.
  "form-action 'none'",
  "frame-ancestors 'none'",
].join("; ");

const COMMON_HEADERS = new Map([
  ["Content-Security-Policy", CONTENT_SECURITY_POLICY],
  ["Cross-Origin-Embedder-Policy", "require-corp"],
  ["Cross-Origin-Opener-Policy", "same-origin"],
  ["Cross-Origin-Resource-Policy", "same-origin"],
  ["Referrer-Policy", "same-origin"],
  ["X-Content-Type-Options", "nosniff"],
  ["Cache-Control", "no-cache"],
]);

async function readIds(request: IncomingMessage): Promise<number[]> {
  const size = request.headers["content-length"];
  if (size === undefined) throw new Refusal(411, "A request for records must state its length.");
  if (Number(size) > MAX_BATCH_REQUEST_SIZE) {
    throw new Refusal(413, `A request may name at most ${MAX_BATCH_IDS} records.`);
  }
  const ids = unpackIds(await buffer(request));
  // Without repeats, no answer is larger than its archive.
  if (!ids || new Set(ids).size < ids.length) {
    throw new Refusal(400, "A request for records is a list of distinct 32-bit ids.");
  }
  return ids;
}

function recordsRoute(records: RecordSource, archive: ArchiveName): Route {
  return async (request, response) => {
    const batch = packRecords(await records.read(archive, await readIds(request)));
    response.setHeader("Content-Type", "application/octet-stream").end(batch);
  };
}

function offerRoute(makeOffer: () => Offer): Route {
  return (_request, response) => {
    response.setHeader("Content-Type", "application/json").end(JSON.stringify(makeOffer()));
  };
}

function fileRoute(bytes: Uint8Array): Route {
  return (_request, response) => {
    response.setHeader("Content-Type", "application/octet-stream").end(bytes);
  };
}

function refuse(response: ServerResponse, error: unknown): void {
  response.writeHead(error instanceof Refusal ? error.status : 500, {
    "Content-Type": "text/plain; charset=utf-8",
    // Otherwise Node would go on reading the body that was just refused.
    Connection: "close",
  });
  response.end(error instanceof Error ? error.message : String(error));
}

/** Every path is looked up in a table made at launch; none reaches the file system. */
export function answerRequests(resources: Resources, token: string): RequestListener {
  const servePage = sirv(resources.pageDir, { etag: true });
  const routes = new Map<string | undefined, Route>([
    [ROUTES.offer, offerRoute(resources.makeOffer)],
    ...ARCHIVE_NAMES.map(
      (archive) => [ROUTES.records + archive, recordsRoute(resources.records, archive)] as const,
    ),
  ]);
  if (resources.capture) routes.set(ROUTES.capture, fileRoute(resources.capture));

  return async (request, response) => {
    response.setHeaders(COMMON_HEADERS);
    try {
      requireOwnSite(request);
      if (request.method === "GET" || request.method === "HEAD")
        return servePage(request, response);
      const route = request.method === "POST" && routes.get(request.url);
      if (!route) throw new Refusal(404, "acdream has no such route.");
      requireToken(request.headers.authorization?.replace(/^Bearer /, ""), token);
      await route(request, response);
    } catch (error) {
      refuse(response, error);
    }
  };
}
