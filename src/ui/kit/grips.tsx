import type { ComponentChild } from "preact";
import type { Placing } from "./placing.ts";

export function Grips({
  grip,
  isResizable,
}: Pick<Placing, "grip" | "isResizable">): ComponentChild {
  return (
    <>
      <button type="button" class="grip move" aria-label="Move with arrows" {...grip("move")} />
      {isResizable && (
        <button
          type="button"
          class="grip resize"
          aria-label="Resize with arrows"
          {...grip("resize")}
        />
      )}
    </>
  );
}
