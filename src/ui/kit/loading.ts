import { useEffect, useState } from "preact/hooks";
import { messageOf } from "../../common/errors.ts";
import { useInterface } from "./context.ts";

/** What `load` last gave. While it loads afresh for new `inputs`, the old value stays. */
export function useLoaded<T>(load: () => Promise<T>, inputs: readonly unknown[]): T | undefined {
  const { page } = useInterface();
  const [value, setValue] = useState<T>();
  useEffect(() => {
    let isWanted = true;
    load().then(
      (loaded) => isWanted && setValue(loaded),
      (error) => isWanted && page.notify(messageOf(error)),
    );
    return () => {
      isWanted = false;
    };
  }, inputs);
  return value;
}
