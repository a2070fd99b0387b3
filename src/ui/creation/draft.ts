import type { Creator } from "../../game/login/creator.ts";
import type { NewCharacter } from "../../protocol/messages/structures/new-character.ts";

/** What each step of creation is given. */
export interface StepProps {
  readonly creator: Creator;
  readonly draft: NewCharacter;
  change(draft: NewCharacter): void;
}
