import type { ComponentChild } from "preact";
import { useEffect } from "preact/hooks";
import { useInterface } from "./context.ts";

const SHOWN_MILLISECONDS = 4000;

/** The latest refusal or hint, over everything for a moment. */
export function Notice(): ComponentChild {
  const { notice } = useInterface().page;
  const shown = notice.value;
  useEffect(() => {
    const timer = setTimeout(() => {
      notice.value = undefined;
    }, SHOWN_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [shown]);
  return <div aria-live="assertive">{shown && <p class="notice">{shown.text}</p>}</div>;
}
