import type { ComponentChild } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Glyph } from "../kit/glyph.tsx";
import type { Commands } from "../page.ts";
import { Problem, useTask } from "./parts.tsx";

/** For a server that has changed its content and kept its version, which no client can detect. */
export function ForgetPatches({ commands }: { readonly commands: Commands }): ComponentChild {
  const [state, setState] = useState<"none" | "kept" | "asking" | "forgotten">("none");
  const task = useTask();
  useEffect(() => {
    commands.hasPatches().then(
      (has) => has && setState("kept"),
      () => {},
    );
  }, []);

  function press({ detail }: MouseEvent): void {
    if (state === "kept") setState("asking");
    else if (detail < 2) {
      task.run("Deleting…", () => commands.forgetPatches().then(() => setState("forgotten")));
    }
  }

  const relent = (): void => setState((last) => (last === "asking" ? "kept" : last));

  if (state === "none") return null;
  if (state === "forgotten") return <p role="status">Your next login downloads it afresh.</p>;
  return (
    <>
      <button type="button" onClick={press} onBlur={relent}>
        <Glyph of="close" />{" "}
        {state === "kept" ? "Delete its downloaded content…" : "Delete it, and download it again"}
      </button>
      <Problem text={task.problem} />
    </>
  );
}
