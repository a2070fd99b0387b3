// Chat, the action bars and the windows' buttons share the foot of the screen. Lengths are in rem.
import { GAP, type Size } from "../kit/arranging.ts";
import type { Placement } from "../kit/windows.ts";

const CHAT = { width: 28.5, leastWidth: 22, height: 14, mostOfViewport: 0.3 };
const BARS_WIDTH = 31.4;
const BUTTON_WIDTH = 2.65;
/** How many of the buttons stand side by side. They fold when chat has given all that it can. */
const BUTTON_COLUMNS = [8, 4, 2];

function widthLeftForChat(viewport: Size, columns: number): number {
  return viewport.width - BARS_WIDTH - columns * BUTTON_WIDTH - 2 * GAP;
}

export function buttonColumns(viewport: Size): number {
  const fits = (columns: number): boolean => widthLeftForChat(viewport, columns) >= CHAT.leastWidth;
  return BUTTON_COLUMNS.find(fits) ?? Math.min(...BUTTON_COLUMNS);
}

export function buttonsPlacement(columns: number): Placement {
  return { x: 1, y: 1, width: columns * BUTTON_WIDTH };
}

export function chatPlacement(viewport: Size): Placement & Size {
  return {
    x: 0,
    y: 1,
    width: Math.min(CHAT.width, widthLeftForChat(viewport, buttonColumns(viewport))),
    height: Math.min(CHAT.height, viewport.height * CHAT.mostOfViewport),
  };
}

/** In the middle, or as near to it as chat allows. */
export function barsPlacement(viewport: Size): Placement {
  const besideChat = (chatPlacement(viewport).width + GAP) / (viewport.width - BARS_WIDTH);
  return { x: Math.max(0.5, besideChat), y: 1, width: BARS_WIDTH };
}

/** The height that a part in the top left corner may have. */
export function heightAboveChat(viewport: Size): number {
  return viewport.height - chatPlacement(viewport).height - GAP;
}
