import { useInterface } from "../kit/context.ts";

export interface KeyNames {
  of(action: string): string;
  /** A tooltip: the text, and on a second line the key. */
  tip(text: string, action: string): string;
}

/** The keys as they are bound now. */
export function useKeys(): KeyNames {
  const { options, features } = useInterface().page;
  const { keys } = options.value;
  const of = (action: string): string => features.keys.keyFor(keys, action);
  return { of, tip: (text, action) => (of(action) ? `${text}\nKey: ${of(action)}` : text) };
}
