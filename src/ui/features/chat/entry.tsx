import type { ComponentChild, RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { SlashCommand } from "../../../game/slash/command.ts";
import { chordOf } from "../../keys/bindings.ts";
import { scrollLogBy } from "../../kit/chat-log.tsx";
import { useInterface } from "../../kit/context.ts";
import { captorOf, isForInterface } from "../../kit/focus.ts";
import type { Draft } from "./draft.ts";
import { suggestionsFor } from "./typing.ts";

export interface EntryProps {
  readonly label: string;
  readonly hint: string;
  readonly draft: Draft;
  readonly commands?: readonly SlashCommand<never>[];
  readonly staysOpen?: boolean;
  /** It is not the box that the chat key opens. */
  readonly isAside?: boolean;
  /** What else a key's action may begin in it. Says whether it did, and so opens the box. */
  begin?(action: string | undefined): boolean;
  /** For the search key, unless that is one that types something. */
  search?(): void;
  readonly box?: RefObject<HTMLInputElement | null>;
  /** False if the line was refused, and should stay to be mended. */
  send(line: string): boolean;
}

const STEPS: Readonly<Record<string, 1 | -1>> = { ArrowUp: -1, ArrowDown: 1 };

/** The box that lines are typed in. The chat key, or the start of a command, opens it. */
export function Entry(props: EntryProps): ComponentChild {
  const { label, hint, draft, commands = [], staysOpen, isAside, begin, search, send } = props;
  const { page } = useInterface();
  const ownBox = useRef<HTMLInputElement>(null);
  const { box = ownBox } = props;
  const suggestions = suggestionsFor(draft.text.value, commands);

  // At once, since the next key may come before the next drawing.
  useLayoutEffect(
    () =>
      draft.text.subscribe((text) => {
        if (box.current && box.current.value !== text) box.current.value = text;
      }),
    [draft],
  );

  function actionOf(event: KeyboardEvent): string | undefined {
    const actions = page.features.keys.actionsByChord(page.options.peek().keys);
    return actions.get(chordOf(event.code, event));
  }

  /** Whether the key opens the box. It may also begin a line there. */
  function takeKey(event: KeyboardEvent): boolean {
    const action = actionOf(event);
    if (begin?.(action) || action === "chat" || action === "reply") return true;
    const isSign = /^[/@]$/.test(event.key) && event.ctrlKey === event.altKey;
    if (isSign) draft.begin(event.key);
    return isSign;
  }

  useEffect(() => {
    if (isAside) return undefined;
    function press(event: KeyboardEvent): void {
      if (captorOf(event.target) || isForInterface(event) || !takeKey(event)) return;
      if (page.isBare.peek()) page.isBare.value = false;
      box.current?.focus();
      event.preventDefault();
    }
    document.addEventListener("keydown", press);
    return () => document.removeEventListener("keydown", press);
  }, [draft]);

  function submit(input: HTMLInputElement): void {
    const line = input.value.trim();
    if (line && !send(line)) return;
    draft.finish(line);
    if (!line || !staysOpen) input.blur();
  }

  function isSearchKey(event: KeyboardEvent): boolean {
    return event.ctrlKey !== event.altKey && actionOf(event) === "searchChat";
  }

  function onKeyDown(event: KeyboardEvent): void {
    const input = event.currentTarget as HTMLInputElement;
    const { key } = event;
    const [best] = suggestionsFor(input.value, commands);
    if (event.isComposing) return;
    if (key === "Enter") submit(input);
    else if (key === "Escape") input.blur();
    else if (key in STEPS) draft.recall(STEPS[key]);
    else if (key === "Tab" && best && !event.shiftKey) draft.edit(`/${best.names[0]} `);
    else if (isSearchKey(event)) search?.();
    else if (!scrollLogBy(event)) return;
    event.preventDefault();
  }

  return (
    <div class="entry grow">
      <input
        ref={box}
        aria-label={label}
        placeholder={hint}
        autocomplete="off"
        spellcheck={false}
        onInput={({ currentTarget }) => draft.edit(currentTarget.value)}
        onKeyDown={onKeyDown}
        onBlur={() => draft.history.rewind()}
      />
      <ul class="suggestions panel" aria-label="Commands" hidden={suggestions.length === 0}>
        {suggestions.map(({ names, usage, help }) => (
          <li key={names[0]}>
            {`/${names[0]} ${usage ?? ""}`} <span class="aside">{help}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}
