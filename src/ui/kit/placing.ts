import type { CSSProperties, RefObject } from "preact";
import { useRef, useState } from "preact/hooks";
import { clamp } from "../../geometry/scalar.ts";
import { useInterface } from "./context.ts";
import type { Placement } from "./windows.ts";

type Change = "move" | "resize";

interface Box {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** Spread on the element that is dragged, or that takes the arrow keys. */
interface Grip {
  onPointerDown(event: PointerEvent): void;
  onKeyDown(event: KeyboardEvent): void;
}

export interface Placing {
  readonly element: RefObject<HTMLElement | null>;
  /** For the `.berth` that holds the element. */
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

export function pixelsPerRem(): number {
  return Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
}

/** The element's box in rem, from the corner of the room that it has, and that room's size. */
function measure(element: HTMLElement): { box: Box; room: Pick<Box, "width" | "height"> } {
  const rem = pixelsPerRem();
  const own = element.getBoundingClientRect();
  const room = (element.parentElement as HTMLElement).getBoundingClientRect();
  const [left, top] = [(own.left - room.left) / rem, (own.top - room.top) / rem];
  return {
    box: { left, top, width: own.width / rem, height: own.height / rem },
    room: { width: room.width / rem, height: room.height / rem },
  };
}

function share(offset: number, spare: number): number {
  return spare > 0 ? clamp(offset / spare, 0, 1) : 0;
}

/** Lets something be moved and resized by mouse or keys, and keeps its place with the options. */
export function usePlacing(id: string, first: Placement): Placing {
  const { page, commands } = useInterface();
  const element = useRef<HTMLElement>(null);
  const [dragged, setDragged] = useState<Placement>();
  const isResizable = first.height !== undefined;
  const kept = page.options.value.placements[id] ?? first;
  const { x, y } = dragged ?? kept;
  const { width, height } = isResizable ? (dragged ?? kept) : first;

  /** Returns where a drag of so many rem from here would put it. */
  function begin(change: Change): (across: number, down: number) => Placement {
    const { box, room } = measure(element.current as HTMLElement);
    return (across, down) => {
      const to = { ...box };
      if (change === "move") {
        to.left += across;
        to.top += down;
      } else {
        to.width = clamp(box.width + across, first.width * SMALLEST, room.width);
        to.height = clamp(box.height + down, (first.height ?? 0) * SMALLEST, room.height);
      }
      return {
        x: share(to.left, room.width - to.width),
        y: share(to.top, room.height - to.height),
        width: to.width,
        height: to.height,
      };
    };
  }

  function keep(placement: Placement): void {
    const options = page.options.peek();
    commands.setOptions({ ...options, placements: { ...options.placements, [id]: placement } });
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
    style: {
      gridTemplateColumns: `${x}fr min(100%, ${width}rem) ${1 - x}fr`,
      gridTemplateRows: `${y}fr ${height ? `min(100%, ${height}rem)` : "minmax(0, max-content)"} ${1 - y}fr`,
    },
    grip: (change) => ({
      onPointerDown: (event) => drag(change, event),
      onKeyDown: (event) => nudge(change, event),
    }),
  };
}
