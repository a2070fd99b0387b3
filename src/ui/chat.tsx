import type { ComponentChild } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { ChatLine } from "../game/chat/lines.ts";
import type { Props } from "./page.ts";

/** Within this many pixels of the end, the log follows new lines. */
const FOLLOW_SLACK = 8;

function wordingOf({ kind, sender, text }: ChatLine): string {
  switch (kind) {
    case "speech":
    case "channel":
      return `${sender || "You"} ${sender ? "says" : "say"}, "${text}"`;
    case "tell":
      return `${sender} tells you, "${text}"`;
    case "emote":
      return `${sender} ${text}`;
    case "system":
      return text;
    default:
      return kind satisfies never;
  }
}

export function ChatLog({ page }: Pick<Props, "page">): ComponentChild {
  const log = useRef<HTMLDivElement>(null);
  const { scrollHeight = 0, scrollTop = 0, clientHeight = 0 } = log.current ?? {};
  const wasAtEnd = scrollHeight - scrollTop - clientHeight < FOLLOW_SLACK;
  useLayoutEffect(() => {
    if (wasAtEnd) log.current?.scrollTo(0, log.current.scrollHeight);
  });
  return (
    <div ref={log} role="log" aria-label="Chat log">
      {page.chat.value.map((line) => (
        <p key={line.serial} class={line.kind}>
          {wordingOf(line)}
        </p>
      ))}
    </div>
  );
}

export function Chat({
  page,
  commands,
  label,
  hint,
}: Props & Record<"label" | "hint", string>): ComponentChild {
  const box = useRef<HTMLInputElement>(null);

  useEffect(() => {
    function open(event: KeyboardEvent): void {
      if (event.target !== document.body || !["Enter", "/", "@"].includes(event.key)) return;
      // A slash goes on into the box, as the start of a command.
      if (event.key === "Enter") event.preventDefault();
      box.current?.focus();
    }
    addEventListener("keydown", open);
    return () => removeEventListener("keydown", open);
  }, []);

  function onKeyDown(event: KeyboardEvent): void {
    const input = event.currentTarget as HTMLInputElement;
    if (event.isComposing || !["Enter", "Escape"].includes(event.key)) return;
    if (event.key === "Enter") {
      if (input.value.trim() !== "" && !commands.submit(input.value)) return;
      input.value = "";
    }
    input.blur();
  }

  return (
    <section class="chat panel">
      <ChatLog page={page} />
      <input
        ref={box}
        aria-label={label}
        placeholder={hint}
        autocomplete="off"
        onKeyDown={onKeyDown}
      />
    </section>
  );
}
