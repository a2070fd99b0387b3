import type { Session } from "../../../protocol/link/listener.ts";
import type { ClientMessage } from "../../../protocol/messages/client.ts";
import type { ClientMessageOf } from "../../../protocol/messages/message.ts";
import type { NewCharacter } from "../../../protocol/messages/structures/new-character.ts";
import type { Verdict } from "../../../protocol/messages/topics/login.ts";
import { BOOT_REASONS } from "../../../protocol/messages/wording/ace-wording.ts";
import { CharacterErrorCode } from "../../../protocol/messages/wording/login.ts";
import type { Character } from "../character/character.ts";
import { createCharacter } from "../character/creation.ts";
import type { Player } from "../realm/player.ts";
import type { Chain, Realm } from "../realm/realm.ts";
import { act, describeAgain } from "../rules/actions.ts";
import { speakInRoom } from "../rules/chat-rooms.ts";
import { enterWorld, leaveWorld, logOff, noteWhereabouts } from "../rules/presence.ts";
import {
  type Account,
  type Accounts,
  listCharacters,
  markForDeletion,
  playable,
  SLOTS,
} from "./accounts.ts";
import { VERSION_QUERY, versionMismatch } from "./data-versions.ts";

const SERVER_NAME = "acdream sandbox";
const NO_LIMIT = -1;
const TROUBLE_INTERVAL = 10;
const SKILL_COUNT = 55;
const BEYOND_LATIN_1 = /[^ -~\xa0-\xff]/gu;

function accepted({ id, name }: Character): Verdict {
  return { type: "Accepted", character: { id, name, secondsUntilDeleted: 0 } };
}

/** One client's time on the server: at the character list, in the world, and back. */
export class Visit {
  readonly #session: Session;
  readonly #account: Account;
  readonly #accounts: Accounts;
  readonly #realm: Realm;
  #player: Player | undefined;
  #troublesTold = 0;

  constructor(session: Session, accounts: Accounts, realm: Realm) {
    this.#session = session;
    this.#account = accounts.get(session.account);
    this.#accounts = accounts;
    this.#realm = realm;
  }

  begin(): void {
    this.#sendCharacterList();
    this.#sendServerName();
    this.#session.send(VERSION_QUERY);
  }

  /** A message that does not belong where the client is, is ignored. */
  receive(message: ClientMessage): void {
    if (this.#player) this.#receiveInWorld(this.#player, message);
    else this.#receiveInLobby(message);
  }

  /** Readies the character that is being played for a save. */
  noteProgress(): void {
    if (!this.#player) return;
    noteWhereabouts(this.#player);
    this.#markUnsaved();
  }

  end(): void {
    if (this.#player) leaveWorld(this.#realm, this.#player);
    this.#markUnsaved();
  }

  #receiveInWorld(player: Player, message: ClientMessage): void {
    const realm = this.#realm;
    if (message.type === "GameAction") act(realm, player, message.action);
    if (message.type === "RequestObject") describeAgain(realm, player, message.objectId);
    if (message.type === "RoomChat") speakInRoom(realm, player, message.chat);
    if (message.type === "LogOff") logOff(realm, player, () => this.#returnToLobby());
  }

  #receiveInLobby(message: ClientMessage): void {
    if (message.type === "DataVersions") this.#compareVersions(message);
    if (message.type === "CreateCharacter") this.#create(message);
    if (message.type === "DeleteCharacter") this.#delete(message);
    if (message.type === "RestoreCharacter") this.#restore(message);
    if (message.type === "RequestEnterWorld") this.#session.send({ type: "ServerReady" });
    if (message.type === "EnterWorld") this.#enter(message);
  }

  #compareVersions(versions: ClientMessageOf<"DataVersions">): void {
    const reason = versionMismatch(versions, this.#realm.facts.dataVersions);
    if (reason) this.#session.close({ type: "AccountBoot", reason });
    else this.#session.send({ type: "DataUpToDate" });
  }

  #create({ account, character: choices }: ClientMessageOf<"CreateCharacter">): void {
    if (account !== this.#session.account) return;
    if (choices.skills.length === SKILL_COUNT) {
      this.#session.send({ type: "CharacterVerdict", verdict: this.#judge(choices) });
    } else {
      this.#session.close({ type: "AccountBoot", reason: BOOT_REASONS.wrongVersion });
    }
  }

  #judge(choices: NewCharacter): Verdict {
    const name = choices.name.toLowerCase();
    const isTownspersons = this.#realm.facts.fixtures.some(
      ({ weenie }) => weenie.attributes && weenie.properties.name.toLowerCase() === name,
    );
    if (isTownspersons || name.trim() === "") return { type: "NameBanned" };
    if (this.#accounts.named(name)) return { type: "NameInUse" };
    const hasRoom = this.#account.characters.length < SLOTS;
    const character = hasRoom && createCharacter(choices, this.#realm);
    if (!character) return { type: "Corrupt" };
    this.#account.characters.push(character);
    this.#markUnsaved();
    return accepted(character);
  }

  #delete({ account, slot }: ClientMessageOf<"DeleteCharacter">): void {
    const character = playable(this.#account, this.#account.characters[slot]?.id);
    if (character && account === this.#session.account) {
      markForDeletion(character, this.#realm.date);
      this.#markUnsaved();
      this.#session.send({ type: "CharacterDeleted" });
      this.#sendCharacterList();
    } else {
      this.#refuse(CharacterErrorCode.deleteFailed);
    }
  }

  #restore({ characterId }: ClientMessageOf<"RestoreCharacter">): void {
    const character = this.#account.characters.find(({ id }) => id === characterId);
    if (character?.deleteAt === undefined) {
      this.#refuse(CharacterErrorCode.notOwned);
      return;
    }
    character.deleteAt = undefined;
    this.#markUnsaved();
    this.#session.send({ type: "CharacterVerdict", verdict: accepted(character) });
  }

  #enter({ account, characterId }: ClientMessageOf<"EnterWorld">): void {
    const character = playable(this.#account, characterId);
    if (!character || account !== this.#session.account) {
      this.#refuse(CharacterErrorCode.notOwned);
    } else {
      // Clients select the first in the list.
      this.#account.characters = [...new Set([character, ...this.#account.characters])];
      this.#player = enterWorld(this.#realm, this.#session, character);
      this.#realm.play(this.#player, this.#tellTroubles(this.#player));
    }
  }

  *#tellTroubles(player: Player): Chain {
    for (;;) {
      const { troubles } = this.#accounts;
      // They name files, in any alphabet.
      for (const text of troubles.slice(this.#troublesTold))
        player.inform(text.replace(BEYOND_LATIN_1, "?"));
      this.#troublesTold = troubles.length;
      yield TROUBLE_INTERVAL;
    }
  }

  #markUnsaved(): void {
    if (this.#account.characters.length > 0) this.#accounts.markUnsaved(this.#account);
  }

  #returnToLobby(): void {
    this.#player = undefined;
    this.#markUnsaved();
    this.#session.send({ type: "LoggedOff" });
    this.#sendCharacterList();
    this.#sendServerName();
  }

  #refuse(code: number): void {
    this.#session.send({ type: "CharacterError", code });
  }

  #sendCharacterList(): void {
    this.#session.send({
      type: "CharacterList",
      status: 0,
      characters: listCharacters(this.#account, this.#realm.date),
      deletedCharacters: [],
      slots: SLOTS,
      account: this.#session.account,
      hasChatRooms: true,
      hasThroneOfDestiny: true,
    });
  }

  #sendServerName(): void {
    this.#session.send({
      type: "ServerName",
      connections: this.#realm.players.size,
      connectionLimit: NO_LIMIT,
      name: SERVER_NAME,
    });
  }
}
