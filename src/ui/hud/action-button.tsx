import type { ComponentChild } from "preact";
import { obey } from "../keys/obey.ts";
import { useKeys } from "../keys/use-keys.ts";
import { useInterface } from "../kit/context.ts";
import { Glyph, type GlyphShape } from "../kit/glyph.tsx";
import { once } from "../kit/once.ts";

export interface ActionButtonProps {
  readonly action: string;
  readonly label: string;
  readonly glyph: GlyphShape;
  readonly class?: string;
  readonly isPressed?: boolean;
  /** It spends or gives something, so a double click is one press. */
  readonly isOnce?: boolean;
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
      {...(props.isOnce ? once(act) : { onClick: act })}
    >
      <Glyph of={props.glyph} />
    </button>
  );
}
