// Turns the layout that the retail client saved into one of ours.
import type {
  RetailLayout,
  RetailWindow,
  RetailWindowName,
} from "../../../game/features/options/retail-layout.ts";
import { clamp } from "../../../geometry/scalar.ts";
import { barsPlacement } from "../../hud/bottom-row.ts";
import { type Box, boxAt, type Size } from "../../kit/arranging.ts";
import type { Placement } from "../../kit/windows.ts";
import { type ChatWindow, MAIN_CHAT, type ScreenLayout, USUAL_MAIN_CHAT } from "../../options.ts";

/** Retail's least screen, and the size of its radar, which it does not save. In pixels. */
const LEAST_SCREEN: Size = { width: 800, height: 600 };
const RADAR: Size = { width: 120, height: 140 };
/** Below this, in rem, a chat window has no room for a line and its box. */
const LEAST_CHAT: Size = { width: 17, height: 7.5 };
const LEAST_MAIN_CHAT: Size = { width: 22, height: 10 };
const FLOATING = ["chat1", "chat2", "chat3", "chat4"] as const;

/**
 * Our parts that stand where one of retail's did, each with its own size in rem. Retail's one panel
 * is several windows here, which could not all be open if they shared its place.
 */
const PARTS: readonly [RetailWindowName, id: string, Omit<Placement, "x" | "y">][] = [
  ["vitals", "vitals", { width: 17 }],
  ["radar", "radar", { width: 11.5 }],
  ["toolbar", "buttons", { width: 21.2 }],
  ["panel", "inventory", { width: 24.6, height: 43 }],
  ["examine", "examination", { width: 20, height: 23 }],
  ["container", "container", { width: 24.2, height: 13 }],
];

/** The screen's size is not saved, but the world's view usually fills it, and all lies within it. */
function screenOf(layout: RetailLayout): Size {
  const all = Object.values(layout);
  return {
    width: Math.max(
      LEAST_SCREEN.width,
      ...all.map(({ left = 0, width = RADAR.width }) => left + width),
    ),
    height: Math.max(
      LEAST_SCREEN.height,
      ...all.map(({ top = 0, height = RADAR.height }) => top + height),
    ),
  };
}

/** As a share of the spare room, so that what touched an edge still does. */
function spotOf(window: RetailWindow, screen: Size): Pick<Placement, "x" | "y"> | undefined {
  const { left, top, width = RADAR.width, height = RADAR.height } = window;
  if (left === undefined || top === undefined) return undefined;
  const share = (offset: number, spare: number): number =>
    spare > 0 ? clamp(offset / spare, 0, 1) : 0;
  return { x: share(left, screen.width - width), y: share(top, screen.height - height) };
}

function chatWindowsOf(layout: RetailLayout): Record<string, ChatWindow> {
  const windows: Record<string, ChatWindow> = {};
  if (layout.chat.hasOwnFilter) {
    // Retail's main window always has the game's own lines, and ours also its refusals.
    const shows = [...new Set([...layout.chat.shows, "gameplay", "notices"])];
    windows[MAIN_CHAT] = { ...USUAL_MAIN_CHAT, shows };
  }
  for (const [index, id] of FLOATING.entries()) {
    const { title, shows, isVisible = false, hasOwnFilter } = layout[id];
    if (isVisible || hasOwnFilter || title)
      windows[id] = { title: title || `Chat ${index + 1}`, shows, isOpen: isVisible };
  }
  return windows;
}

/** In rem, about, for the parts of the main screen that are as tall as what they hold. */
const HEIGHTS: Readonly<Record<string, number>> = {
  vitals: 11,
  radar: 13,
  buttons: 3,
  target: 3.7,
  bars: 9.1,
};
const STEPS = Array.from({ length: 21 }, (_, step) => step / 20);

function overlap(a: Box, b: Box): boolean {
  const across = a.left < b.left + b.width && b.left < a.left + a.width;
  return across && a.top < b.top + b.height && b.top < a.top + a.height;
}

/** Moves the parts that retail lacks to the nearest place that the others have left free. */
function makeWay(placements: Record<string, Placement>, viewport: Size): void {
  const boxOf = (id: string, at: Placement): Box =>
    boxAt(at, { width: at.width, height: at.height ?? HEIGHTS[id] }, viewport);
  const usual = { target: { x: 0.5, y: 0, width: 22 }, bars: barsPlacement(viewport) };
  for (const [id, first] of Object.entries(usual)) {
    const taken = Object.entries(placements)
      .filter(([other]) => other in HEIGHTS || other.startsWith(MAIN_CHAT))
      .map(([other, at]) => boxOf(other, at));
    // It keeps to its edge of the screen if it can.
    const strayOf = ({ x, y }: Placement): number =>
      Math.abs(x - first.x) + 10 * Math.abs(y - first.y);
    const free = [first, ...STEPS.flatMap((y) => STEPS.map((x) => ({ ...first, x, y })))]
      .sort((a, b) => strayOf(a) - strayOf(b))
      .find((at) => !taken.some((box) => overlap(box, boxOf(id, at))));
    if (free && free !== first) placements[id] = free;
  }
}

/** `viewport` is in rem. A chat window keeps its share of the screen, and the rest their own sizes. */
export function layoutFrom(retail: RetailLayout, viewport: Size): ScreenLayout {
  const screen = screenOf(retail);
  const chatWindows = chatWindowsOf(retail);
  const placements: Record<string, Placement> = {};
  for (const [name, id, size] of PARTS) {
    const spot = spotOf(retail[name], screen);
    if (spot) placements[id] = { ...spot, ...size };
  }
  for (const id of [MAIN_CHAT, ...FLOATING.filter((each) => chatWindows[each])] as const) {
    const { width = 0, height = 0 } = retail[id];
    const spot = spotOf(retail[id], screen);
    const least = id === MAIN_CHAT ? LEAST_MAIN_CHAT : LEAST_CHAT;
    if (!spot) continue;
    placements[id] = {
      ...spot,
      width: Math.max(least.width, (width / screen.width) * viewport.width),
      height: Math.max(least.height, (height / screen.height) * viewport.height),
    };
  }
  makeWay(placements, viewport);
  return { placements, chatWindows };
}
