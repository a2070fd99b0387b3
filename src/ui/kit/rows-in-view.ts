import {
  defaultRangeExtractor,
  elementScroll,
  observeElementOffset,
  observeElementRect,
  Virtualizer,
  type VirtualizerOptions,
} from "@tanstack/virtual-core";
import type { RefObject } from "preact";
import { useCallback, useLayoutEffect, useReducer, useState } from "preact/hooks";

export type RowKey = string | number;

/** In pixels. A row is measured once it is drawn. */
const LIKELY_HEIGHT = 34;
const SPARE_ROWS = 4;

/**
 * Says which rows of a scrolling list to draw, and where. The rows at `held` are always among
 * them, so that scrolling never takes the focus away and Tab has somewhere to go.
 */
export function useRowsInView(
  list: RefObject<HTMLElement | null>,
  keys: readonly RowKey[],
  held: readonly number[],
  more: Partial<VirtualizerOptions<HTMLElement, HTMLElement>> = {},
): Virtualizer<HTMLElement, HTMLElement> {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const options: VirtualizerOptions<HTMLElement, HTMLElement> = {
    count: keys.length,
    overscan: SPARE_ROWS,
    getScrollElement: () => list.current,
    getItemKey: useCallback((index: number) => keys[index], [keys]),
    estimateSize: () => LIKELY_HEIGHT,
    rangeExtractor(range) {
      const near = held.filter((index) => index in keys);
      return [...new Set([...defaultRangeExtractor(range), ...near])].sort((a, b) => a - b);
    },
    onChange: () => redraw(),
    useAnimationFrameWithResizeObserver: true,
    scrollToFn: elementScroll,
    observeElementOffset,
    observeElementRect,
    ...more,
  };
  const [view] = useState(() => new Virtualizer(options));
  view.setOptions(options);
  useLayoutEffect(() => view._didMount(), []);
  useLayoutEffect(() => view._willUpdate());
  return view;
}
