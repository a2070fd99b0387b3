import { readFile } from "node:fs/promises";
import type { RecordSource } from "../../dat/record-source.ts";
import type { PatchStore } from "../../game/patches/store.ts";
import type { BenchOffer } from "../../launch/bench.ts";
import type { Checkup } from "../../launch/calls.ts";
import type { Offer, ServerOffer, Ticket } from "../../launch/offer.ts";
import { formatEndpoint } from "../../protocol/link/transport.ts";
import { type DatFolder, openDatFolder } from "../dat-folder.ts";
import { Checkups } from "../doctor/checkups.ts";
import { patchFolder, patchFolderOf } from "../patch-folder.ts";
import type { Recording } from "../recorder.ts";
import { sandboxDatDir } from "../sandbox/dat-files.ts";
import type { OpenOptions, OpenSandbox } from "../sandbox/open.ts";
import { resolveServer } from "../udp.ts";
import type { Passage } from "../web/relay.ts";
import { Seats } from "./seats.ts";

/** It checks what it is given. */
type Hear = (news: unknown) => Promise<unknown>;

/** What to play. */
export type Venue =
  | ({ readonly kind: "sandbox" } & OpenOptions)
  /** Without a folder, of the sandbox's files. */
  | { readonly kind: "explorer"; readonly datDir?: string | undefined }
  | { readonly kind: "replay"; readonly datDir: string; readonly file: string }
  | { readonly kind: "bench"; readonly datDir: string; readonly offer: BenchOffer; hear: Hear }
  | (Omit<ServerOffer, "name"> & { readonly datDir: string; readonly name?: string });

/** What a ticket leads to. */
export interface OpenVenue {
  readonly records: RecordSource;
  readonly datDir: string;
  /** Of the files. */
  readonly stamp: string;
  readonly isSandbox?: boolean;
  /** Only for a server. */
  readonly patches?: PatchStore;
  checkup(): Checkup;
  readonly capture?: Uint8Array;
  readonly hear?: Hear;
  /** Without it there is no server, and no relay. */
  readonly board?: () => Passage;
}

/** All that tabs are playing. They share the sandbox, and each folder's open files. */
export class Venues {
  readonly #recording: Recording | undefined;
  readonly #open: OpenVenue[] = [];
  readonly #folders = new Map<string, Promise<DatFolder>>();
  readonly #checkups = new Checkups();
  readonly #seats = new Seats();
  readonly #sandboxOptions: OpenOptions;
  #sandboxFiles: string | undefined;
  #sandbox: Promise<OpenSandbox> | undefined;

  constructor(sandbox: OpenOptions, recording: Recording | undefined) {
    this.#sandboxOptions = sandbox;
    this.#recording = recording;
  }

  /** Generates them unless the cache has them, and nothing else runs meanwhile. */
  async prepareSandboxFiles(): Promise<void> {
    this.#sandboxFiles = await sandboxDatDir(this.#sandboxOptions);
  }

  /** Starts the practice server, unless it is running. Its code is most of the program's. */
  sandbox(): Promise<OpenSandbox> {
    this.#sandbox ??= import("../sandbox/open.ts")
      .then(({ openSandbox }) => openSandbox(this.#sandboxOptions, this.#sandboxFiles))
      .catch((error) => {
        this.#sandbox = undefined;
        throw error;
      });
    return this.#sandbox;
  }

  async open(venue: Venue): Promise<Ticket> {
    const [offer, opened] = await this.#prepare(venue);
    return { venue: String(this.#open.push(opened) - 1), offer };
  }

  find(id: string): OpenVenue | undefined {
    return this.#open[Number(id)];
  }

  async close(): Promise<void> {
    await this.#checkups.close();
    const parts = await Promise.allSettled([this.#sandbox, ...this.#folders.values()]);
    for (const part of parts) if (part.status === "fulfilled") await part.value?.close();
  }

  async #prepare(venue: Venue): Promise<[Offer, OpenVenue]> {
    const recording = this.#recording;
    switch (venue.kind) {
      case "sandbox": {
        const { host, port, datDir, guest } = await this.sandbox();
        const files = await this.#files(datDir);
        const server = { address: host, port };
        const seat = this.#seats.take();
        const board = (): Passage => ({ server, recording, ended: seat.occupy() });
        return [
          { kind: "sandbox", server, guest: guest(seat.number) },
          { ...files, board, isSandbox: true },
        ];
      }
      case "server": {
        const { datDir, name = formatEndpoint(venue.server), ...offer } = venue;
        const files = await this.#files(datDir);
        const server = await resolveServer(offer.server.address, offer.server.port);
        const patches = patchFolder(patchFolderOf(offer.server));
        return [
          { ...offer, name },
          { ...files, patches, board: () => ({ server, recording }) },
        ];
      }
      case "explorer": {
        const files = await this.#files(venue.datDir ?? (await this.sandbox()).datDir);
        return [{ kind: "explorer" }, files];
      }
      case "bench":
        return [venue.offer, { ...(await this.#files(venue.datDir)), hear: venue.hear }];
      case "replay": {
        const files = await this.#files(venue.datDir);
        return [{ kind: "replay" }, { ...files, capture: await readFile(venue.file) }];
      }
    }
  }

  async #files(datDir: string): Promise<OpenVenue> {
    const records = await this.#folder(datDir);
    return { records, datDir, stamp: records.stamp, checkup: () => this.#checkups.of(datDir) };
  }

  #folder(datDir: string): Promise<DatFolder> {
    const folder = this.#folders.get(datDir) ?? openDatFolder(datDir);
    this.#folders.set(datDir, folder);
    // The player may mend the folder and try again.
    folder.catch(() => this.#folders.delete(datDir));
    return folder;
  }
}
