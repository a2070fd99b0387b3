import { useInterface } from "../kit/context.ts";
import type { Action } from "./actions.ts";
import { keyFor } from "./bindings.ts";

export interface KeyNames {
  of(action: Action): string;
  /** A tooltip: the text, and on a second line the key. */
  tip(text: string, action: Action): string;
}

/** The keys as they are bound now. */
export function useKeys(): KeyNames {
  const { keys } = useInterface().page.options.value;
  const of = (action: Action): string => keyFor(keys, action);
  return { of, tip: (text, action) => (of(action) ? `${text}\nKey: ${of(action)}` : text) };
}
