import type { ComponentChild } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Confirmation } from "./confirmations.ts";
import { useInterface } from "./context.ts";
import { once } from "./once.ts";

/**
 * Cancel has the focus, unless there is a password to type, so a stray Enter does no harm.
 * The rest of the double click that opened it answers nothing.
 */
export function Warning(props: Confirmation & { answer(isAgreed: boolean): void }): ComponentChild {
  const { question, verb, password, answer } = props;
  const dialog = useRef<HTMLDialogElement>(null);
  const [typed, setTyped] = useState("");
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const isUnlocked = !password || typed.trim().toLowerCase() === password.toLowerCase();
  return (
    <dialog
      ref={dialog}
      class="warning panel"
      aria-label={question}
      onClose={({ currentTarget }) => answer(currentTarget.returnValue === "yes")}
      // The game and the windows behind it get no keys.
      onKeyDown={(event) => event.stopPropagation()}
    >
      <form method="dialog">
        <p>{question}</p>
        {password && (
          <label>
            Type “{password}” to go ahead
            <input autocomplete="off" onInput={(event) => setTyped(event.currentTarget.value)} />
          </label>
        )}
        <div class="row ends">
          <button type="button" {...once(() => dialog.current?.close())}>
            Cancel
          </button>
          <button
            type="submit"
            value="yes"
            class="danger"
            disabled={!isUnlocked}
            {...once(() => undefined)}
          >
            {verb}
          </button>
        </div>
      </form>
    </dialog>
  );
}

/** Shows what `page.confirm` asks. */
export function ConfirmationDialog(): ComponentChild {
  const { confirmations } = useInterface().page;
  const open = confirmations.open.value;
  return open && <Warning key={open} {...open} answer={(yes) => confirmations.answer(yes)} />;
}
