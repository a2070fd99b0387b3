import { type Signal, signal } from "@preact/signals";
import { arrange, type Box, boxAt, type Size } from "./arranging.ts";
import type { Placement } from "./windows.ts";

/** Something on screen, in its `.placement`. */
export interface Occupant {
  readonly element: HTMLElement;
  /** A part of the main screen, a window that the player has placed, or one that needs a place. */
  readonly kind: "fixed" | "placed" | "unplaced";
  readonly placement: Placement;
  /** The place that was found for it. */
  readonly spot: Signal<Spot | undefined>;
}

export interface Spot {
  readonly box: Box;
  /** The height that it would like. */
  readonly wholeHeight: number;
}

/** What `.placement` leaves free on each side, in rem. */
const MARGIN = 0.5;
/** In rem. Less than this is rounding. */
const NOTICEABLE = 0.15;

export function pixelsPerRem(): number {
  return Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
}

export function measureViewport(): Size {
  const rem = pixelsPerRem();
  return { width: innerWidth / rem - 2 * MARGIN, height: innerHeight / rem - 2 * MARGIN };
}

/** In rem, from the viewport's corner. */
export function measure(element: HTMLElement): Box {
  const rem = pixelsPerRem();
  const { left, top, width, height } = element.getBoundingClientRect();
  return {
    left: left / rem - MARGIN,
    top: top / rem - MARGIN,
    width: width / rem,
    height: height / rem,
  };
}

export function isCut({ box, wholeHeight }: Spot): boolean {
  return box.height < wholeHeight - NOTICEABLE;
}

/** A window with no height of its own is as tall as what it holds, unless it has been cut short. */
function wholeHeightOf({ element, placement, spot }: Occupant): number {
  if (placement.height !== undefined) return placement.height;
  const [{ height }, last] = [measure(element), spot.peek()];
  const isFull = last && isCut(last) && height > last.box.height - NOTICEABLE;
  return isFull ? last.wholeHeight : height;
}

/** Keeps the windows that the player has not placed clear of the main screen and of each other. */
export class Layout {
  /** The screen in rem, so it shrinks as the interface's scale grows. */
  readonly viewport = signal<Size>({ width: 90, height: 50 });
  /** In the order that they came. */
  readonly #occupants = new Map<HTMLElement, Occupant>();
  #isDue = false;
  #hasNewViewport = false;

  /** Again whenever its placement changes. */
  put(occupant: Occupant): void {
    this.#occupants.set(occupant.element, occupant);
    if (occupant.kind !== "unplaced") occupant.spot.value = undefined;
    this.review();
  }

  remove(element: HTMLElement): void {
    this.#occupants.delete(element);
  }

  /** Once for all that changes together, and before it is painted. */
  readonly review = (): void => {
    if (this.#isDue) return;
    this.#isDue = true;
    queueMicrotask(() => {
      this.#isDue = false;
      if (this.#updateViewport()) this.review();
      else this.#arrange();
    });
  };

  /** If it has changed, the main screen must be drawn for it before anything is measured. */
  #updateViewport(): boolean {
    const [viewport, known] = [measureViewport(), this.viewport.peek()];
    if (viewport.width === known.width && viewport.height === known.height) return false;
    if (!(viewport.width > 0 && viewport.height > 0)) return false;
    this.viewport.value = viewport;
    this.#hasNewViewport = true;
    return true;
  }

  #arrange(): void {
    const viewport = this.viewport.peek();
    const all = [...this.#occupants.values()];
    const unplaced = all.filter(({ kind }) => kind === "unplaced");
    const isAfresh = this.#hasNewViewport;
    this.#hasNewViewport = false;
    if (unplaced.length === 0) return;
    const boxesOf = (wanted: Occupant["kind"]): Box[] =>
      all.filter(({ kind }) => kind === wanted).map(({ element }) => measure(element));
    const heights = unplaced.map(wholeHeightOf);
    const requests = unplaced.map(({ placement, spot }, at) => {
      const [height, last] = [heights[at], isAfresh ? undefined : spot.peek()];
      const hasGrown = last && Math.abs(last.wholeHeight - height) > NOTICEABLE;
      return {
        wanted: boxAt(placement, { width: placement.width, height }, viewport),
        present: hasGrown ? { ...last.box, height } : last?.box,
        isPassing: placement.height === undefined,
      };
    });
    const boxes = arrange(requests, {
      viewport,
      fixed: boxesOf("fixed"),
      placed: boxesOf("placed"),
    });
    for (const [at, { spot }] of unplaced.entries()) {
      if (boxes[at] !== spot.peek()?.box) spot.value = { box: boxes[at], wholeHeight: heights[at] };
    }
  }
}
