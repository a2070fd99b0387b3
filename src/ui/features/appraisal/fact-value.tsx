import type { ComponentChild } from "preact";
import type { Fact } from "../../../game/features/appraisal/report.ts";
import { Changed } from "../../kit/parts.tsx";

export function FactValue({ fact }: { readonly fact: Fact }): ComponentChild {
  const { value, note, change, unmet } = fact;
  return (
    <span class={`fact ${unmet ? "bad" : ""}`}>
      {unmet && (
        <small role="img" aria-label="not met">
          {"✕ "}
        </small>
      )}
      <Changed change={change}>{value}</Changed>
      {note && " "}
      {note && <span class="aside">{note}</span>}
    </span>
  );
}
