// A script's panel is data, so that one script suits a host with no page, and its text stays text.

export type PanelRow =
  /** A paragraph. */
  | string
  | { readonly label: string; readonly value: string | number }
  /** A bar, filled from 0 to 1. */
  | { readonly label: string; readonly meter: number }
  | { readonly label: string; onClick(): unknown }
  | { readonly label: string; readonly checked: boolean; onChange(checked: boolean): unknown }
  /** A box to type in, which reports when it is left or Enter is pressed. */
  | { readonly label: string; readonly text: string; onChange(text: string): unknown };

export interface Panel {
  readonly title: string;
  /** Asked afresh several times a second while the panel shows. */
  rows(): readonly PanelRow[];
}
