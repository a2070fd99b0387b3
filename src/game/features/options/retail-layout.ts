// What the retail client left with the server about its windows. acdream only ever reads it.
import { decode, type Infer } from "../../../codec/codec.ts";
import { LayoutError } from "../../../codec/layout-error.ts";
import { KnownSettings } from "../../../protocol/messages/structures/interface-settings.ts";
import { groupsIn, type LineGroup } from "../../text/line-groups.ts";

/** By their number, which is their place in the saved list, from 1. */
const WINDOWS = {
  chat1: 2,
  chat2: 3,
  chat3: 4,
  chat4: 5,
  container: 6,
  examine: 7,
  chat: 8,
  panel: 9,
  toolbar: 10,
  vitals: 11,
  radar: 14,
  view: 16,
} as const;

export type RetailWindowName = keyof typeof WINDOWS;

/** A filter is saved only once it has been changed from these. */
const USUAL_FILTERS: Partial<Record<RetailWindowName, bigint>> = {
  chat: 0xfbff_ffffn,
  chat1: 0x101cn,
  chat2: 0x4_0c00n,
  chat3: 0x8_0000n,
  chat4: 0x7800_0000n,
};

/** Lengths are pixels of the screen that it was saved on. What was never changed is undefined. */
export interface RetailWindow {
  readonly left: number | undefined;
  readonly top: number | undefined;
  readonly width: number | undefined;
  readonly height: number | undefined;
  readonly isVisible: boolean | undefined;
  /** One that the player typed. */
  readonly title: string | undefined;
  /** For a chat window. */
  readonly shows: readonly LineGroup[];
  readonly hasOwnFilter: boolean;
}

export type RetailLayout = Readonly<Record<RetailWindowName, RetailWindow>>;

type Windows = Extract<Infer<typeof KnownSettings>["settings"][number], { type: "Windows" }>;
type Setting = Windows["windows"][number]["settings"][number];

function windowFrom(settings: readonly Setting[], usualFilter = 0n): RetailWindow {
  const find = <Type extends Setting["type"]>(type: Type) =>
    settings.find((each): each is Extract<Setting, { type: Type }> => each.type === type);
  const source = find("Title")?.source;
  const filter = BigInt(find("ChatFilter")?.value ?? usualFilter);
  return {
    left: find("Left")?.value,
    top: find("Top")?.value,
    width: find("Width")?.value,
    height: find("Height")?.value,
    isVisible: find("Visible")?.value,
    title: source?.type === "Literal" ? source.text : undefined,
    shows: groupsIn(filter),
    hasOwnFilter: filter !== usualFilter,
  };
}

function windowsIn(saved: Uint8Array): Windows["windows"] {
  try {
    return (
      decode(KnownSettings, saved).settings.find((each) => each.type === "Windows")?.windows ?? []
    );
  } catch (error) {
    // Any client may have stored anything.
    if (error instanceof LayoutError) return [];
    throw error;
  }
}

/** Undefined if the bytes are not retail's, or say nothing of a window that acdream has. */
export function readRetailLayout(saved: Uint8Array): RetailLayout | undefined {
  const windows = windowsIn(saved);
  const names = Object.keys(WINDOWS) as RetailWindowName[];
  const settingsOf = (name: RetailWindowName): Setting[] =>
    windows[WINDOWS[name] - 1]?.settings ?? [];
  if (names.every((name) => settingsOf(name).length === 0)) return undefined;
  const entries = names.map((name) => [name, windowFrom(settingsOf(name), USUAL_FILTERS[name])]);
  return Object.fromEntries(entries);
}
