import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Credentials, Offer } from "../../launch/offer.ts";
import type { Endpoint } from "../../protocol/link/transport.ts";
import { openDatFolder } from "../dat-folder.ts";
import { openRecording } from "../recorder.ts";
import { type OpenOptions, openSandbox } from "../sandbox/open.ts";
import { resolveServer } from "../udp.ts";
import { startWebServer, type WebServer } from "./web-server.ts";

/** What to play. */
export type Venue =
  | ({ readonly kind: "sandbox" } & OpenOptions)
  | { readonly kind: "explorer"; readonly datDir: string }
  | { readonly kind: "replay"; readonly datDir: string; readonly file: string }
  | {
      readonly kind: "server";
      readonly datDir: string;
      readonly server: Endpoint;
      readonly credentials: Credentials;
    };

export interface LaunchOptions {
  readonly venue: Venue;
  /** Zero picks a free one. */
  readonly port: number;
  /** A pcap file for all that the relay carries. */
  readonly recordTo?: string | undefined;
  readonly pageDir?: string;
}

interface OpenVenue {
  readonly datDir: string;
  /** By its numeric address. */
  readonly server?: Endpoint;
  readonly makeOffer: () => Offer;
  readonly capture?: Uint8Array;
  readonly close?: () => Promise<void>;
}

/** The same path from `src/` as from `dist/`. */
const BUILT_PAGE = fileURLToPath(new URL("../../../dist/page", import.meta.url));

async function openVenue(venue: Venue): Promise<OpenVenue> {
  switch (venue.kind) {
    case "sandbox": {
      const { host, port, datDir, nextGuest, close } = await openSandbox(venue);
      const server = { address: host, port };
      const makeOffer = (): Offer => ({ kind: "sandbox", server, guest: nextGuest() });
      return { datDir, server, makeOffer, close };
    }
    case "server": {
      const { datDir, ...offer } = venue;
      const server = await resolveServer(offer.server.address, offer.server.port);
      return { datDir, server, makeOffer: () => offer };
    }
    case "explorer":
      return { datDir: venue.datDir, makeOffer: () => ({ kind: "explorer" }) };
    case "replay": {
      const capture = await readFile(venue.file);
      return { datDir: venue.datDir, capture, makeOffer: () => ({ kind: "replay" }) };
    }
  }
}

/** Starts all that the page needs. If a part cannot start, those before it are stopped. */
export async function launch(options: LaunchOptions): Promise<WebServer> {
  const { port, recordTo, pageDir = BUILT_PAGE } = options;
  if (!existsSync(join(pageDir, "index.html"))) {
    throw new Error(`The page is missing from ${pageDir}. Build it with "npm run build".`);
  }
  const parts: { readonly close?: () => Promise<void> | void }[] = [];
  const own = <Part extends (typeof parts)[number]>(part: Part): Part => {
    parts.push(part);
    return part;
  };
  // Last first: the relay's goodbyes need the recording and the server.
  const close = async (): Promise<void> => {
    for (const part of parts.splice(0).reverse()) await part.close?.();
  };

  try {
    const { datDir, server, makeOffer, capture } = own(await openVenue(options.venue));
    const records = own(await openDatFolder(datDir));
    const recording = recordTo === undefined ? undefined : own(openRecording(recordTo));
    const target = server && { server, recording };
    const { url } = own(
      await startWebServer({ port, pageDir, records, makeOffer, capture, target }),
    );
    return { url, close };
  } catch (error) {
    await close();
    throw error;
  }
}
