import type { Seconds } from "../../geometry/scalar.ts";
import type { Ending } from "../../protocol/link/client/endings.ts";
import type { ClientMessage } from "../../protocol/messages/client.ts";
import type { ServerMessageOf } from "../../protocol/messages/message.ts";
import type { NewCharacter } from "../../protocol/messages/structures/new-character.ts";
import type { ArchiveVersion } from "../../protocol/messages/topics/data-versions.ts";
import type { ListedCharacter } from "../../protocol/messages/topics/login.ts";
import {
  CharacterErrorCode,
  describeCharacterError,
  describeVerdict,
} from "../../protocol/messages/wording/login.ts";
import type { Outbox } from "../server-link.ts";
import { GameError } from "../waiting.ts";

export const SESSION_MESSAGES = [
  "ServerName",
  "CharacterList",
  "QueryDataVersions",
  "DataUpToDate",
  "CharacterVerdict",
  "CharacterDeleted",
  "ServerReady",
  "CharacterError",
  "CreatePlayer",
  "LoggedOff",
] as const;

export type Stage =
  /** Until the server has listed the characters and compared the data files. */
  | { kind: "connecting"; deadline?: Seconds }
  /** While the server sends its own content. See patches/patching.ts. */
  | { kind: "patching" }
  /** `refusal` says why the last request came back here. */
  | { kind: "choosing"; refusal?: string }
  | { kind: "creating" | "deleting" | "restoring"; deadline: Seconds }
  | { kind: "entering"; characterId: number; deadline: Seconds; askAt: Seconds }
  | { kind: "playing"; characterId: number }
  | { kind: "leaving"; deadline: Seconds }
  | ({ kind: "closed" } & Ending);

const ENGLISH = 1;
/** Entering does not depend on the comparison, so a server that never makes it is not waited for. */
const VERSION_PATIENCE: Seconds = 10;
/** Longer than the link waits for a silent server, since its endings say more. */
const LIST_PATIENCE: Seconds = 80;
const PATIENCE: Seconds = 30;
/** A busy server can take this long to load a character that owns a great deal. */
export const ENTRY_PATIENCE: Seconds = 110;
const ENTRY_INTERVAL: Seconds = 1;
const STILL_IN_WORLD = 0x10;
const STILL_SAVING = 0x17;

/** A character that has just left takes ACE some seconds to put away. */
const PASSING_ERRORS = new Set([CharacterErrorCode.alreadyInWorld, STILL_IN_WORLD, STILL_SAVING]);

const REQUESTS: Partial<Record<Stage["kind"], string>> = {
  creating: "make the character",
  deleting: "delete the character",
  restoring: "restore the character",
  entering: "enter the world",
  leaving: "log out",
};

/** The way from a fresh connection, by the character list, into the world and out again. */
export class Session {
  stage: Stage = { kind: "connecting" };
  characters: readonly ListedCharacter[] = [];
  /** How many characters the account may have. */
  slots = 0;
  serverName = "";
  /** How many were in the world when the server last listed the characters. */
  playersOnline = 0;
  /** As the server spells it, which later messages must quote. */
  account: string | undefined;
  readonly #outbox: Outbox;
  readonly #versions: ArchiveVersion[];
  #filesAgree = false;
  #passingError: number | undefined;
  #now: Seconds = 0;

  constructor(outbox: Outbox, versions: ArchiveVersion[]) {
    this.#outbox = outbox;
    this.#versions = versions;
  }

  create(character: NewCharacter): void {
    const account = this.#accountToChooseOn();
    if (this.slots > 0 && this.characters.length >= this.slots) {
      throw new GameError(`This account has all the ${this.slots} characters that it may.`);
    }
    this.#outbox.send({ type: "CreateCharacter", account, character });
    this.stage = { kind: "creating", deadline: this.#now + PATIENCE };
  }

  delete(characterId: number): void {
    const account = this.#accountToChooseOn();
    const slot = this.characters.findIndex(
      ({ id, secondsUntilDeleted }) => id === characterId && !secondsUntilDeleted,
    );
    if (slot < 0) throw new GameError("This account has no such character to delete.");
    this.#outbox.send({ type: "DeleteCharacter", account, slot });
    this.stage = { kind: "deleting", deadline: this.#now + PATIENCE };
  }

  restore(characterId: number): void {
    this.#accountToChooseOn();
    if (
      !this.characters.some(
        ({ id, secondsUntilDeleted }) => id === characterId && secondsUntilDeleted,
      )
    ) {
      throw new GameError("This account has no such character to restore.");
    }
    this.#outbox.send({ type: "RestoreCharacter", characterId, name: "", account: "" });
    this.stage = { kind: "restoring", deadline: this.#now + PATIENCE };
  }

  enter(characterId: number): void {
    this.#accountToChooseOn();
    this.#passingError = undefined;
    this.stage = { kind: "entering", characterId, deadline: this.#now + ENTRY_PATIENCE, askAt: 0 };
  }

  logOut(): void {
    if (this.stage.kind !== "playing") return;
    this.#outbox.send({ type: "LogOff", characterId: this.stage.characterId });
    this.stage = { kind: "leaving", deadline: this.#now + PATIENCE };
  }

  awaitPatch(): void {
    if (this.stage.kind !== "closed") this.stage = { kind: "patching" };
  }

  end(ending: Ending): void {
    if (this.stage.kind !== "closed") this.stage = { ...ending, kind: "closed" };
  }

  advance(now: Seconds): void {
    const { stage } = this;
    this.#now = now;
    if ("deadline" in stage && now > (stage.deadline ?? Infinity)) {
      this.#giveUp();
    } else if (stage.kind === "entering" && now >= stage.askAt) {
      stage.askAt = Infinity;
      this.#outbox.send({ type: "RequestEnterWorld" });
    }
  }

  hear(message: ServerMessageOf<(typeof SESSION_MESSAGES)[number]>): void {
    const { stage } = this;
    switch (message.type) {
      case "ServerName":
        this.serverName = message.name;
        this.playersOnline = message.connections;
        if (stage.kind === "connecting") stage.deadline ??= this.#now + LIST_PATIENCE;
        break;
      case "CharacterList":
        this.#hearList(message);
        break;
      case "QueryDataVersions":
        this.#outbox.send(describeVersions(this.#versions));
        break;
      case "DataUpToDate":
        if (stage.kind === "patching") break;
        this.#outbox.send({ type: "DataUpToDate" });
        this.#filesAgree = true;
        this.#finishConnecting();
        break;
      case "CharacterVerdict":
        this.#hearVerdict(message);
        break;
      case "CharacterDeleted":
        // The new list comes only when the server has saved the deletion.
        if (stage.kind === "deleting") stage.deadline = this.#now + PATIENCE;
        break;
      case "ServerReady":
        if (stage.kind !== "entering") break;
        this.#outbox.send({
          type: "EnterWorld",
          characterId: stage.characterId,
          account: this.account ?? "",
        });
        break;
      case "CharacterError":
        this.#hearError(message.code);
        break;
      case "CreatePlayer":
        this.stage = { kind: "playing", characterId: message.objectId };
        break;
      case "LoggedOff":
        this.stage = { kind: "choosing" };
        break;
      default:
        message satisfies never;
    }
  }

  #accountToChooseOn(): string {
    if (this.stage.kind === "choosing" && this.account !== undefined) return this.account;
    throw new GameError("A character can only be chosen at the character list.");
  }

  #hearList({ account, characters, slots }: ServerMessageOf<"CharacterList">): void {
    this.account = account;
    this.characters = characters;
    this.slots = slots;
    if (this.stage.kind === "deleting") this.stage = { kind: "choosing" };
    if (this.stage.kind === "connecting") this.stage.deadline = this.#now + VERSION_PATIENCE;
    this.#finishConnecting();
  }

  #finishConnecting(): void {
    const isReady = this.#filesAgree && this.account !== undefined;
    if (isReady && this.stage.kind === "connecting") this.stage = { kind: "choosing" };
  }

  #hearVerdict({ verdict }: ServerMessageOf<"CharacterVerdict">): void {
    if (this.stage.kind !== "creating" && this.stage.kind !== "restoring") return;
    if (verdict.type !== "Accepted") {
      this.stage = { kind: "choosing", refusal: describeVerdict(verdict) };
      return;
    }
    // ACE sends no new list.
    const { character } = verdict;
    const index = this.characters.findIndex(({ id }) => id === character.id);
    this.characters =
      index < 0 ? [...this.characters, character] : this.characters.with(index, character);
    this.stage = { kind: "choosing" };
  }

  #hearError(code: number): void {
    const { stage } = this;
    if (stage.kind === "entering" && PASSING_ERRORS.has(code)) {
      this.#passingError = code;
      stage.askAt = this.#now + ENTRY_INTERVAL;
    } else if (stage.kind in REQUESTS && stage.kind !== "leaving") {
      this.stage = { kind: "choosing", refusal: describeCharacterError(code) };
    }
  }

  #giveUp(): void {
    const { kind } = this.stage;
    if (kind === "connecting" && this.account === undefined) {
      this.end({ cause: "timed out", message: "The server never listed your characters." });
    } else if (kind === "connecting") {
      this.stage = { kind: "choosing" };
    } else if (kind === "entering" && this.#passingError !== undefined) {
      this.stage = { kind: "choosing", refusal: describeCharacterError(this.#passingError) };
    } else {
      const message = `The server did not answer the request to ${REQUESTS[kind]}.`;
      this.end({ cause: "timed out", message });
    }
  }
}

export function describeVersions(archives: ArchiveVersion[]): ClientMessage {
  return { type: "DataVersions", language: ENGLISH, archives, unkeyedArchives: [], flags: 0 };
}
