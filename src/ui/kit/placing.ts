import { useSignal } from "@preact/signals";
import type { CSSProperties, RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { clamp } from "../../geometry/scalar.ts";
import { useInterface } from "./context.ts";
import { isCut, type Layout, measure, measureViewport, pixelsPerRem, type Spot } from "./layout.ts";
import type { Placement } from "./windows.ts";

type Change = "move" | "resize";

/** Spread on the element that is dragged, or that takes the arrow keys. */
interface Grip {
  onPointerDown(event: PointerEvent): void;
  onKeyDown(event: KeyboardEvent): void;
}

export interface Placing {
  readonly element: RefObject<HTMLElement | null>;
  /** For the `.placement` that holds the element. */
  readonly style: CSSProperties;
  readonly isResizable: boolean;
  grip(change: Change): Grip;
}

export const ARROWS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
/** Of its first size. */
const SMALLEST = 0.7;

function share(offset: number, spare: number): number {
  return spare > 0 ? clamp(offset / spare, 0, 1) : 0;
}

function gridFor({ x, y, width, height }: Placement): CSSProperties {
  return {
    gridTemplateColumns: `${x}fr min(100%, ${width}rem) ${1 - x}fr`,
    gridTemplateRows: `${y}fr ${height ? `min(100%, ${height}rem)` : "minmax(0, max-content)"} ${1 - y}fr`,
  };
}

function gridAt(spot: Spot, isResizable: boolean): CSSProperties {
  const { left, top, width, height } = spot.box;
  const fitted = isCut(spot) ? `fit-content(${height}rem)` : "max-content";
  return {
    gridTemplateColumns: `${left}rem ${width}rem`,
    gridTemplateRows: `${top}rem ${isResizable ? `${height}rem` : fitted}`,
  };
}

/** Has the layout looked over whenever the element's size or the screen's changes. */
function watchSize(layout: Layout, element: HTMLElement): () => void {
  // An observer may not resize what it observes until the next frame.
  const observer = new ResizeObserver(() => requestAnimationFrame(layout.review));
  const review = (): void => layout.review();
  observer.observe(element);
  addEventListener("resize", review);
  return () => {
    observer.disconnect();
    removeEventListener("resize", review);
    layout.remove(element);
  };
}

/** Lets something be moved and resized by mouse or keys, and keeps its place with the options. */
export function usePlacing(id: string, first: Placement, what: "panel" | "window"): Placing {
  const { page } = useInterface();
  const { layout } = page.windows;
  const element = useRef<HTMLElement>(null);
  const [dragged, setDragged] = useState<Placement>();
  const spot = useSignal<Spot | undefined>(undefined);
  const isResizable = first.height !== undefined;
  const { placements, scale } = page.options.value;
  const kept = placements[id];
  const chosen = dragged ?? kept;
  const { x, y } = chosen ?? first;
  const { width, height } = isResizable ? (chosen ?? first) : first;

  useLayoutEffect(() => watchSize(layout, element.current as HTMLElement), []);
  useLayoutEffect(() => {
    const ofWindow = kept ? "placed" : "unplaced";
    const kind = what === "panel" ? "fixed" : ofWindow;
    layout.put({ element: element.current as HTMLElement, kind, placement: first, spot });
  }, [kept, scale, first.x, first.y, first.width, first.height]);

  /** Returns where a drag of so many rem from here would put it. */
  function begin(change: Change): (across: number, down: number) => Placement {
    const [box, viewport] = [measure(element.current as HTMLElement), measureViewport()];
    const leastWidth = Math.min(first.width * SMALLEST, box.width);
    const leastHeight = Math.min((first.height ?? 0) * SMALLEST, box.height);
    return (across, down) => {
      const to = { ...box };
      if (change === "move") {
        to.left += across;
        to.top += down;
      } else {
        to.width = clamp(box.width + across, leastWidth, viewport.width);
        to.height = clamp(box.height + down, leastHeight, viewport.height);
      }
      return {
        x: share(to.left, viewport.width - to.width),
        y: share(to.top, viewport.height - to.height),
        width: to.width,
        height: to.height,
      };
    };
  }

  function keep(placement: Placement): void {
    page.changeOptions({ placements: { ...page.options.peek().placements, [id]: placement } });
  }

  function drag(change: Change, start: PointerEvent): void {
    if (start.button !== 0 || (start.target as Element).closest("button:not(.grip)")) return;
    const handle = start.currentTarget as HTMLElement;
    const placementAt = begin(change);
    const rem = pixelsPerRem();
    let latest: Placement | undefined;
    start.preventDefault();
    handle.setPointerCapture(start.pointerId);
    handle.onpointermove = ({ clientX, clientY }) => {
      latest = placementAt((clientX - start.clientX) / rem, (clientY - start.clientY) / rem);
      setDragged(latest);
    };
    handle.onlostpointercapture = () => {
      handle.onpointermove = null;
      if (latest) keep(latest);
      setDragged(undefined);
    };
  }

  function nudge(change: Change, event: KeyboardEvent): void {
    const step = ARROWS[event.key];
    if (!step || !(event.target as Element).matches(".grip")) return;
    event.preventDefault();
    keep(begin(change)(...step));
  }

  return {
    element,
    isResizable,
    style:
      spot.value && !chosen ? gridAt(spot.value, isResizable) : gridFor({ x, y, width, height }),
    grip: (change) => ({
      onPointerDown: (event) => drag(change, event),
      onKeyDown: (event) => nudge(change, event),
    }),
  };
}
