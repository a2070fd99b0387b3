import { type Signal, useSignal } from "@preact/signals";
import type { ComponentChild } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { SlashCommand } from "../../game/chat/commands/command.ts";
import { actionsByChord, chordOf } from "../keys/bindings.ts";
import { useInterface } from "../kit/context.ts";
import { History, suggestionsFor } from "./typing.ts";

export interface EntryProps {
  readonly label: string;
  readonly hint: string;
  readonly commands?: readonly SlashCommand[];
  readonly staysOpen?: boolean;
  /** Setting it opens the box with that text. */
  readonly opening?: Signal<string | undefined>;
  /** What the reply key begins the line with. */
  reply?(): string;
  /** False if the line was refused, and should stay to be mended. */
  send(line: string): boolean;
}

function isForChat({ target, key, defaultPrevented }: KeyboardEvent): boolean {
  const others = `input, textarea, select, dialog${key === "Enter" ? ", button, a, summary" : ""}`;
  return !defaultPrevented && !(target as Element).closest(others);
}

/** The box that lines are typed in. The chat key, or the start of a command, opens it. */
export function Entry(props: EntryProps): ComponentChild {
  const { label, hint, commands = [], staysOpen, opening, reply, send } = props;
  const { page } = useInterface();
  const box = useRef<HTMLInputElement>(null);
  const typed = useSignal("");
  const [history] = useState(() => new History());
  const suggestions = suggestionsFor(typed.value, commands);

  function open(text = typed.peek()): void {
    typed.value = text;
    // At once, since the next key may come before the next drawing.
    const input = box.current as HTMLInputElement;
    input.value = text;
    if (page.isBare.peek()) page.isBare.value = false;
    input.focus();
  }

  useEffect(() => {
    function press(event: KeyboardEvent): void {
      if (!isForChat(event)) return;
      const action = actionsByChord(page.options.peek().keys).get(chordOf(event.code, event));
      if (action === "chat") open();
      else if (action === "reply") open(reply?.());
      else if (/^[/@]$/.test(event.key) && event.ctrlKey === event.altKey) open(event.key);
      else return;
      event.preventDefault();
    }
    const stopOpening = opening?.subscribe((text) => {
      if (text === undefined) return;
      opening.value = undefined;
      open(text);
    });
    document.addEventListener("keydown", press);
    return () => {
      document.removeEventListener("keydown", press);
      stopOpening?.();
    };
  }, []);

  function submit(input: HTMLInputElement): void {
    const line = input.value.trim();
    if (line && !send(line)) return;
    if (line) history.add(line);
    open("");
    if (!line || !staysOpen) input.blur();
  }

  function onKeyDown(event: KeyboardEvent): void {
    const input = event.currentTarget as HTMLInputElement;
    const { key } = event;
    const [best] = suggestionsFor(input.value, commands);
    if (event.isComposing) return;
    if (key === "Enter") submit(input);
    else if (key === "Escape") input.blur();
    else if (key === "ArrowUp") open(history.step(-1, input.value));
    else if (key === "ArrowDown") open(history.step(1, input.value));
    else if (key === "Tab" && best && !event.shiftKey) open(`/${best.names[0]} `);
    else return;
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
        onInput={({ currentTarget }) => {
          typed.value = currentTarget.value;
        }}
        onKeyDown={onKeyDown}
        onBlur={() => history.rewind()}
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
