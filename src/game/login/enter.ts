import type { NewCharacter } from "../../protocol/messages/structures/new-character.ts";
import type { ListedCharacter } from "../../protocol/messages/topics/login.ts";
import { type Core, phaseOf } from "../core.ts";
import { isSameName, sendableName } from "../text/sendable.ts";
import { type Cancellable, GameError, until } from "../waiting.ts";
import { Creator } from "./creator.ts";
import { type Recipe, readyCharacter } from "./ready-character.ts";

export interface EntryOptions {
  /** By default, the account's first. */
  readonly character?: string | undefined;
  /** Makes the character if the account has none of that name. */
  readonly create?: boolean | Recipe | undefined;
  readonly signal?: AbortSignal | undefined;
}

/** The account has no such character, and none was made. Logging in again would not help. */
export class MissingCharacter extends GameError {}

/** Waits for the character list, and throws if the server refused what was last asked. */
async function backAtList(game: Core, signal: AbortSignal | undefined): Promise<void> {
  await until(game, () => game.session.stage.kind === "choosing", signal);
  throwIfRefused(game);
}

function throwIfRefused({ session: { stage } }: Core): void {
  if (stage.kind === "choosing" && stage.refusal)
    throw new GameError(stage.refusal, { reason: "refused" });
}

/** Takes a draft, or a name for a ready character. Settles when it is in the list. */
export async function createCharacter(
  game: Core,
  wanted: NewCharacter | string,
  { signal, ...recipe }: Cancellable & Recipe = {},
): Promise<ListedCharacter> {
  const { session, assets } = game;
  const name = sendableName(
    typeof wanted === "string" ? wanted : wanted.name,
    "A character's name",
  );
  const draft =
    typeof wanted === "string" ? readyCharacter(await Creator.load(assets), name, recipe) : wanted;
  session.create({ ...draft, name });
  await backAtList(game, signal);
  return session.characters[session.characters.length - 1];
}

/** It stays in the list, with `secondsUntilDeleted`, for as long as it can be restored. */
export async function deleteCharacter(
  game: Core,
  id: number,
  { signal }: Cancellable = {},
): Promise<void> {
  game.session.delete(id);
  await backAtList(game, signal);
}

export async function restoreCharacter(
  game: Core,
  id: number,
  { signal }: Cancellable = {},
): Promise<void> {
  game.session.restore(id);
  await backAtList(game, signal);
}

async function choose(game: Core, options: EntryOptions): Promise<ListedCharacter> {
  const { character, create, signal } = options;
  const living = game.session.characters.filter(({ secondsUntilDeleted }) => !secondsUntilDeleted);
  const found = living.find(({ name }) => character === undefined || isSameName(name, character));
  if (found) return found;
  if (character === undefined)
    throw new GameError("This account has no characters. Name one to create.");
  if (create) return createCharacter(game, character, { ...(create !== true && create), signal });
  const others = living.map(({ name }) => name).join(", ") || "none";
  throw new GameError(`This account has no character named "${character}". It has: ${others}.`);
}

/** Settles once the player has control. Something else must be ticking the game. */
export async function enterWorld(game: Core, options: EntryOptions): Promise<void> {
  const { signal } = options;
  await until(game, () => game.session.stage.kind === "choosing", signal);
  const { id } = await choose(game, options).catch((error) => {
    if (!(error instanceof GameError) || error.reason === "disconnected") throw error;
    throw new MissingCharacter(error.message, { reason: error.reason });
  });
  game.session.enter(id);
  await until(game, () => ["world", "characters"].includes(phaseOf(game)), signal);
  throwIfRefused(game);
}
