import type { ComponentChild } from "preact";
import { useState } from "preact/hooks";
import { Warning } from "./confirmation-dialog.tsx";
import type { Confirmation } from "./confirmations.ts";

interface GuardedProps extends Confirmation {
  readonly disabled?: boolean;
  onConfirm(): void;
}

/** A button for what cannot be undone, which asks first. Its question goes when it does. */
export function GuardedButton({ disabled, onConfirm, ...asked }: GuardedProps): ComponentChild {
  const [isAsking, setAsking] = useState(false);
  function answer(isAgreed: boolean): void {
    setAsking(false);
    if (isAgreed) onConfirm();
  }
  return (
    <>
      <button type="button" disabled={disabled} onClick={() => setAsking(true)}>
        {asked.verb}…
      </button>
      {isAsking && <Warning {...asked} answer={answer} />}
    </>
  );
}
