import { CHAR_GEN_ID } from "../../dat/records/tables/char-gen.ts";
import type { ListedCharacter } from "../../protocol/messages/topics/login.ts";
import { checkText } from "../chat/text.ts";
import { type Game, phaseOf } from "../game.ts";
import { GameError, until } from "../waiting.ts";
import { readyCharacter } from "./ready-character.ts";

export interface EntryOptions {
  /** By default, the account's first. */
  readonly character?: string | undefined;
  /** Makes the character if the account has none of that name. */
  readonly create?: boolean | undefined;
  readonly signal?: AbortSignal | undefined;
}

const LONGEST_NAME = 32;

/** Servers mark their staff with a plus sign, which is no part of the name. */
function plain(name: string): string {
  return name.trim().replace(/^\+/, "").toLowerCase();
}

/** Waits for the character list, and throws if the server refused what was last asked. */
async function backAtList(game: Game, signal: AbortSignal | undefined): Promise<void> {
  await until(game, () => game.session.stage.kind === "choosing", signal);
  throwIfRefused(game);
}

function throwIfRefused({ session: { stage } }: Game): void {
  if (stage.kind === "choosing" && stage.refusal) throw new GameError(stage.refusal);
}

export async function createCharacter(
  game: Game,
  name: string,
  signal?: AbortSignal,
): Promise<ListedCharacter> {
  const { session, assets } = game;
  checkText(name, "A character's name", LONGEST_NAME);
  const charGen = await assets.records.get("CharGen", CHAR_GEN_ID);
  session.create(readyCharacter(name.trim(), charGen, assets.tables.skills));
  await backAtList(game, signal);
  return session.characters[session.characters.length - 1];
}

async function choose(game: Game, options: EntryOptions): Promise<ListedCharacter> {
  const { character, create, signal } = options;
  const living = game.session.characters.filter(({ secondsUntilDeleted }) => !secondsUntilDeleted);
  const found = living.find(
    ({ name }) => character === undefined || plain(name) === plain(character),
  );
  if (found) return found;
  if (character === undefined)
    throw new GameError("This account has no characters. Name one to create.");
  if (create) return createCharacter(game, character, signal);
  const others = living.map(({ name }) => name).join(", ") || "none";
  throw new GameError(`This account has no character named "${character}". It has: ${others}.`);
}

/** Settles once the player has control. Something else must be ticking the game. */
export async function enterWorld(game: Game, options: EntryOptions): Promise<void> {
  const { signal } = options;
  await until(game, () => game.session.stage.kind === "choosing", signal);
  game.session.enter((await choose(game, options)).id);
  await until(game, () => ["world", "characters"].includes(phaseOf(game)), signal);
  throwIfRefused(game);
}
