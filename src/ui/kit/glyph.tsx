import type { ComponentChild } from "preact";

/** Strokes in a square of 24. */
const PATHS = {
  close: "M6 6l12 12M18 6L6 18",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  check: "M5 13l4.5 4.5L19 7",
  left: "M15 5l-7 7 7 7",
  right: "M9 5l7 7-7 7",
  up: "M5 15l7-7 7 7",
  down: "M5 9l7 7 7-7",
  centre: "M7 12a5 5 0 1 0 10 0a5 5 0 1 0-10 0M12 3v6M12 15v6M3 12h6M15 12h6",
  warning: "M12 3l10 18H2zM12 10v5M12 18v.1",
  examine: "M4 10a6 6 0 1 0 12 0a6 6 0 1 0-12 0M14.5 14.5L21 21",
  use: "M8 13V5.5a1.5 1.5 0 0 1 3 0V11V4a1.5 1.5 0 0 1 3 0v7V5.5a1.5 1.5 0 0 1 3 0V12V8.5a1.5 1.5 0 0 1 3 0V14c0 5-3 7-6.5 7S8 19 4 13.5c-1-2 2-3 4 1",
  helmet: "M5 21V10a7 7 0 0 1 14 0v11l-5-2v-6l3-1v-2H7v2l3 1v6zM12 3v7",
  map: "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14",
  sliders: "M4 6h9M17 6h3M15 4v4M4 12h3M11 12h9M9 10v4M4 18h10M18 18h2M16 16v4",
  leave: "M13 4H5v16h8M10 12h11M17 8l4 4-4 4",
  swords:
    "M4 4h3l12 12M4 4v3l12 12M20 14l-6 6M17.5 17.5L21 21M20 4h-3l-4 4M20 4v3l-4 4M8 13l-3 3M11 16l-3 3M4 14l6 6M6.5 17.5L3 21",
  peace: "M5 21C6 14 10 9 16 7M7 16C4 8 12 3 21 3c0 9-5 15-14 13",
  bow: "M6 3c10 0 15 5 15 15zM4 20L20 4M16 4h4v4M4 16v4h4",
  magic:
    "M4 20l10-10M16 3l1.2 3.8L21 8l-3.8 1.2L16 13l-1.2-3.8L11 8l3.8-1.2zM6 5v3M4.5 6.5h3M18 17v3M16.5 18.5h3",
} as const;

export type GlyphName = keyof typeof PATHS;

/** One of those above, or a feature's own strokes. */
export type GlyphShape = GlyphName | { readonly path: string };

/** A line drawing in the colour and size of the text. It has no name of its own. */
export function Glyph({ of }: { readonly of: GlyphShape }): ComponentChild {
  return (
    <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">
      <path d={typeof of === "string" ? PATHS[of] : of.path} />
    </svg>
  );
}
