import { encode } from "../../codec/codec.ts";
import { paddedText } from "../../codec/text.ts";
import { GameError } from "../waiting.ts";

function canBeSent(text: string): boolean {
  try {
    encode(paddedText, text);
    return true;
  } catch {
    return false;
  }
}

/** Refuses text that the protocol cannot carry, while whoever wrote it can still be told. */
export function checkText(text: string, what: string, longest: number): void {
  if (text.trim() === "") throw new GameError(`${what} cannot be empty.`);
  if (text.length > longest) throw new GameError(`${what} can have at most ${longest} characters.`);
  if (canBeSent(text)) return;
  const culprit = [...text].find((character) => !canBeSent(character));
  throw new GameError(
    `${what} cannot hold "${culprit}": the game has Western European letters only.`,
  );
}
