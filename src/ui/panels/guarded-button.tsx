import type { ComponentChild } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

interface WarningProps {
  readonly question: string;
  readonly verb: string;
  /** Must be typed before it will go ahead. */
  readonly password?: string;
  onConfirm(): void;
}

function Warning(props: WarningProps & { onClose(): void }): ComponentChild {
  const { question, verb, password, onConfirm, onClose } = props;
  const dialog = useRef<HTMLDialogElement>(null);
  const [typed, setTyped] = useState("");
  useEffect(() => dialog.current?.showModal(), []);
  const isUnlocked = !password || typed.trim().toLowerCase() === password.toLowerCase();
  return (
    <dialog ref={dialog} class="warning panel" aria-label={question} onClose={onClose}>
      <form method="dialog" onSubmit={onConfirm}>
        <p>{question}</p>
        {password && (
          <label>
            Type “{password}” to go ahead
            <input autocomplete="off" onInput={(event) => setTyped(event.currentTarget.value)} />
          </label>
        )}
        <div class="row ends">
          <button type="button" onClick={() => dialog.current?.close()}>
            Cancel
          </button>
          <button type="submit" class="danger" disabled={!isUnlocked}>
            {verb}
          </button>
        </div>
      </form>
    </dialog>
  );
}

/** A button for what cannot be undone, which asks first. */
export function GuardedButton(props: WarningProps & { disabled?: boolean }): ComponentChild {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <button type="button" disabled={props.disabled} onClick={() => setAsking(true)}>
        {props.verb}…
      </button>
      {isAsking && <Warning {...props} onClose={() => setAsking(false)} />}
    </>
  );
}
