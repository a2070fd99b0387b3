import { messageOf } from "../../common/errors.ts";
import { hex } from "../../common/hex.ts";
import type { Seconds } from "../../geometry/scalar.ts";
import type { Ending } from "../../protocol/link/client/endings.ts";
import type { ServerMessageOf } from "../../protocol/messages/message.ts";
import { NEWER_FILES } from "../../protocol/messages/wording/login.ts";
import type { Core } from "../core.ts";
import { CellRequests, RECORD_PATIENCE } from "./cell-requests.ts";
import { BadPatch, checkOffer, type PatchRecord } from "./checks.ts";
import { Download } from "./download.ts";
import { readOverlay, signatureOf } from "./overlay.ts";
import type { Patches } from "./server-patches.ts";

export const PATCH_MESSAGES = [
  "QueryDataVersions",
  "DataUpToDate",
  "BeginPatch",
  "PatchRecord",
  "PatchPending",
  "RecordUnavailable",
] as const;

const OUTDATED_FILES: Ending = {
  cause: "refused",
  message: "Your data files are older than the server's. Get the ones that it uses.",
  obstacle: "data files",
};
const PATCHED: Ending = {
  cause: "closed",
  message: "Logging in again, with the server's content.",
};
const STALLED: Ending = {
  cause: "timed out",
  message: "The server has sent nothing of its content for five minutes.",
};

type State =
  | { readonly kind: "idle" }
  /** The server has our versions, and has not said what it makes of them. */
  | { readonly kind: "comparing" }
  | Downloading;

interface Downloading {
  readonly kind: "downloading";
  readonly download: Download;
  /** Lets the other games go on. */
  release(): void;
  deadline: Seconds;
  /** How many records the last event told of. */
  reported: number;
  /** Once it is all stored: whether the next login would find it. */
  check?: "under way" | "passed";
}

/**
 * Takes what a server sends of its own content. All that was loaded from the older records is
 * then out of date, so a game that has taken a patch ends, and its host logs in with new assets.
 */
export class Patching {
  /** Set if the game has ended only to be begun again, which may be done when this settles. */
  sequel: Promise<void> | undefined;
  readonly #game: Core;
  readonly #patches: Patches | undefined;
  readonly #cells: CellRequests | undefined;
  #state: State = { kind: "idle" };

  constructor(game: Core, patches: Patches | undefined) {
    this.#game = game;
    this.#patches = patches;
    this.#cells = patches && new CellRequests(game, patches.cells);
  }

  get isFetching(): boolean {
    return this.#cells?.isFetching ?? false;
  }

  hear(message: ServerMessageOf<(typeof PATCH_MESSAGES)[number]>): void {
    const state = this.#state;
    try {
      switch (message.type) {
        case "QueryDataVersions":
          if (state.kind === "idle") this.#state = { kind: "comparing" };
          break;
        case "DataUpToDate":
          if (state.kind !== "comparing") break;
          this.#state = { kind: "idle" };
          if (this.#patches) this.#patches.server.keptSignature = undefined;
          break;
        case "BeginPatch":
          if (state.kind !== "downloading") this.#begin(message);
          break;
        case "PatchRecord":
          this.#take(message);
          break;
        case "PatchPending":
          if (state.kind === "downloading") state.deadline = this.#game.now + RECORD_PATIENCE;
          break;
        case "RecordUnavailable":
          this.#hearUnavailable(message.recordId);
          break;
        default:
          message satisfies never;
      }
    } catch (error) {
      this.#fail(error);
    }
  }

  advance(): void {
    const state = this.#state;
    const { stage } = this.#game.session;
    this.#cells?.advance();
    if (state.kind === "downloading") this.#follow(state);
    else if (state.kind === "comparing" && stage.kind !== "connecting")
      this.#state = { kind: "idle" };
  }

  end(ending: Ending): void {
    const state = this.#state;
    this.#state = { kind: "idle" };
    this.#cells?.withdraw();
    if (state.kind === "downloading") void state.download.work.then(state.release);
    if (state.kind === "comparing" && mayMeanNewer(ending)) {
      this.sequel = this.#patches?.server.startOver(this.#patches);
    }
  }

  #begin(offer: ServerMessageOf<"BeginPatch">): void {
    const { session, outbox, now } = this.#game;
    this.#state = { kind: "idle" };
    if (!this.#patches) {
      session.end(OUTDATED_FILES);
      return;
    }
    const { server, overlay } = this.#patches;
    checkOffer(offer);
    if (offer.revisions.length === 0) {
      outbox.send({ type: "DataUpToDate" });
    } else if (server.change) {
      this.#endFor(server.change);
    } else {
      const download = new Download(server.store, overlay, offer);
      let release = (): void => {};
      server.occupy(new Promise<void>((resolve) => (release = resolve)));
      const deadline = now + RECORD_PATIENCE;
      this.#state = { kind: "downloading", download, release, deadline, reported: -1 };
      session.awaitPatch();
    }
  }

  #take(message: PatchRecord): void {
    const state = this.#state;
    const { archive, recordId } = message;
    if (state.kind === "downloading" && state.download.take(message)) {
      state.deadline = this.#game.now + RECORD_PATIENCE;
    } else if (archive === "cell") {
      this.#cells?.take(message);
    } else if (this.#patches) {
      this.#game.warn(`The server's ${archive} record ${hex(recordId)} was not asked for.`);
    }
  }

  #hearUnavailable(id: number): void {
    if (this.#state.kind !== "downloading") this.#cells?.hearUnavailable(id);
    else throw new BadPatch(`The server cannot send record ${hex(id)} of its own content.`);
  }

  #follow(state: Downloading): void {
    const { events, session, outbox, now } = this.#game;
    const { records, totalRecords, bytes, totalBytes, failure, isDone } = state.download;
    if (records !== state.reported) {
      state.reported = records;
      events.post("patch", { during: "login", records, totalRecords, bytes, totalBytes });
    }
    if (failure) {
      this.#fail(failure);
    } else if (state.check === "passed") {
      outbox.send({ type: "DataUpToDate" });
      this.#endFor(this.#patches?.server.change ?? Promise.resolve());
    } else if (isDone && !state.check) {
      void this.#check(state, this.#patches as Patches);
    } else if (now > state.deadline) {
      session.end(STALLED);
    }
  }

  /** Otherwise the next login would be offered the same, without end. */
  async #check(state: Downloading, { server, ownVersions, overlay }: Patches): Promise<void> {
    state.check = "under way";
    try {
      const stored = await readOverlay(server.store, ownVersions);
      server.keptSignature = signatureOf(stored);
      if (stored.length > overlay.length) state.check = "passed";
      else throw new BadPatch("The server's patch does not follow on from your data files.");
    } catch (error) {
      state.download.failure = error;
    }
  }

  #endFor(sequel: Promise<void>): void {
    if (this.#game.session.stage.kind === "closed") return;
    this.sequel = sequel;
    this.#game.session.end(PATCHED);
  }

  #fail(error: unknown): void {
    const opening = error instanceof BadPatch ? "" : "The server's content could not be stored. ";
    const message = opening + messageOf(error);
    this.#game.session.end({ cause: "refused", message, obstacle: "data files" });
  }
}

/** A server's owner can reword ACE's reasons, but it has only two for a boot at this point. */
function mayMeanNewer({ cause, obstacle, message }: Ending): boolean {
  return cause === "booted" && (obstacle === undefined || message === NEWER_FILES);
}
