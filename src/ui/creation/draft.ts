import { type Signal, signal } from "@preact/signals";
import type { Creator } from "../../game/login/creator.ts";
import type { NewCharacter } from "../../protocol/messages/structures/new-character.ts";

/** A character that is being made. */
export interface Unfinished {
  readonly draft: NewCharacter;
  /** The ids of the account's characters when the server was last asked to create it. */
  readonly elders?: readonly number[] | undefined;
}

/** It lasts as long as the page, since the screen and the connection may go at any moment. */
const unfinishedByAccount = new Map<string, Signal<Unfinished | undefined>>();

export function unfinishedOf(account = ""): Signal<Unfinished | undefined> {
  const key = account.toLowerCase();
  const unfinished = unfinishedByAccount.get(key) ?? signal(undefined);
  unfinishedByAccount.set(key, unfinished);
  return unfinished;
}

/** What each step of creation is given. */
export interface StepProps {
  readonly creator: Creator;
  readonly draft: NewCharacter;
  change(draft: NewCharacter): void;
}
