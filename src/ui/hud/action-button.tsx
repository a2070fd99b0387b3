import type { ComponentChild } from "preact";
import type { Action } from "../keys/actions.ts";
import { obey } from "../keys/orders.ts";
import { useKeys } from "../keys/use-keys.ts";
import { useInterface } from "../kit/context.ts";
import { Glyph, type GlyphName } from "../kit/glyph.tsx";
import { once } from "../kit/once.ts";

export interface ActionButtonProps {
  readonly action: Action;
  readonly label: string;
  readonly glyph: GlyphName;
  readonly class?: string;
  readonly isPressed?: boolean;
  /** In place of what the key does. */
  onClick?(): void;
}

/** A glyph that does what a key does, and names that key in its tooltip. */
export function ActionButton(props: ActionButtonProps): ComponentChild {
  const { page } = useInterface();
  const act = props.onClick ?? (() => obey(page, props.action));
  return (
    <button
      type="button"
      class={props.class ?? "quiet"}
      aria-label={props.label}
      aria-pressed={props.isPressed}
      data-tip={useKeys().tip(props.label, props.action)}
      {...(props.action === "use" ? once(act) : { onClick: act })}
    >
      <Glyph name={props.glyph} />
    </button>
  );
}
