import { type ComponentChild, type ComponentChildren, type HTMLAttributes, h } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { clamp } from "../../geometry/scalar.ts";
import { captorOf } from "./focus.ts";
import { Empty } from "./parts.tsx";
import { type RowKey, useRowsInView } from "./rows-in-view.ts";
import type { Found } from "./search.tsx";

export type RowAttributes = HTMLAttributes<HTMLElement> & Record<`data-${string}`, unknown>;

export interface Choice<Row> {
  readonly chosen: Row | undefined;
  choose(row: Row): void;
  /** The arrow keys only move the focus. For a choice that the server is told of. */
  readonly waitsForPress?: boolean;
}

export interface LongListProps<Row> {
  readonly label: string;
  readonly rows: readonly Row[];
  /** From `useSearch`. */
  readonly search?: Found<Row>["search"];
  keyOf(row: Row): RowKey;
  readonly class?: string;
  /** With this it is a listbox, whose rows are buttons. Without, a row may hold controls. */
  readonly choice?: Choice<Row>;
  /** Goes between the search box and the rows. */
  readonly heading?: ComponentChildren;
  /** The key of a row to scroll to, whenever this changes. */
  readonly reveal?: RowKey | undefined;
  attributesOf?(row: Row): RowAttributes;
  /** What is in a row. */
  children(row: Row): ComponentChildren;
}

function destinationOf(key: string, from: number, page: number): number | undefined {
  const places: Record<string, number | undefined> = {
    ArrowUp: from - 1,
    ArrowDown: from + 1,
    PageUp: from - page,
    PageDown: from + page,
    Home: 0,
    End: Infinity,
  };
  return places[key];
}

function Rows<Row>(props: LongListProps<Row>): ComponentChild {
  const { rows, keyOf, choice, reveal } = props;
  const list = useRef<HTMLElement>(null);
  const keys = useMemo(() => rows.map(keyOf), [rows]);
  const chosenKey = choice?.chosen === undefined ? undefined : keyOf(choice.chosen);
  /** The row that Tab comes to. If it goes, the one that takes its place does instead. */
  const [last, setLast] = useState({ key: chosenKey, index: 0 });
  const lastIndex = keys.indexOf(last.key as RowKey);
  const current = lastIndex < 0 ? Math.min(last.index, keys.length - 1) : lastIndex;
  const view = useRowsInView(list, keys, [current - 1, current, current + 1]);

  function goTo(index: number): void {
    if (index < 0) return;
    setLast({ key: keys[index], index });
    view.scrollToIndex(index);
  }
  useLayoutEffect(() => goTo(Math.max(0, keys.indexOf(chosenKey as RowKey))), [props.search?.text]);
  useLayoutEffect(() => goTo(keys.indexOf(chosenKey as RowKey)), [chosenKey]);
  useLayoutEffect(() => goTo(keys.indexOf(reveal as RowKey)), [reveal]);

  const isFocusOwed = useRef(false);
  const hadFocus = list.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    const isLost = hadFocus && document.activeElement === document.body;
    if (!isFocusOwed.current && !isLost) return;
    isFocusOwed.current = false;
    const row = list.current?.querySelector<HTMLElement>(`[data-index="${current}"]`);
    row?.focus({ preventScroll: true });
  });

  function onKeyDown(event: KeyboardEvent): void {
    const page = Math.max(1, (view.range?.endIndex ?? 0) - (view.range?.startIndex ?? 0));
    const place = destinationOf(event.key, current, page);
    if (place === undefined || captorOf(event.target)) return;
    event.preventDefault();
    const index = clamp(place, 0, rows.length - 1);
    isFocusOwed.current = true;
    goTo(index);
    if (!choice?.waitsForPress) choice?.choose(rows[index]);
  }

  const drawn = view.getVirtualItems().map(({ index, start }) => {
    const [row, key] = [rows[index], keys[index]];
    const attributes = {
      ...props.attributesOf?.(row),
      ...(choice && {
        type: "button",
        role: "option",
        "aria-selected": key === chosenKey,
        onClick: () => choice.choose(row),
      }),
      key,
      ref: view.measureElement,
      style: { top: `${start}px` },
      tabIndex: index === current ? 0 : -1,
      "data-index": index,
      "data-striped": index % 2 === 1,
      "aria-posinset": index + 1,
      "aria-setsize": rows.length,
      onFocusIn: () => setLast({ key, index }),
    };
    return h<object>(choice ? "button" : "li", attributes, props.children(row));
  });
  const attributes = {
    ref: list,
    class: `list long grow ${props.class ?? ""}`,
    role: choice ? "listbox" : "list",
    style: { "--rows": `${view.getTotalSize()}px` },
    "aria-label": props.label,
    onKeyDown,
  };
  return h<object>(choice ? "div" : "ul", attributes, drawn);
}

/**
 * A list of any length, which draws only the rows in view. The arrow keys, Page Up, Page Down,
 * Home and End move through all of them, and a screen reader is told each one's place in the whole.
 */
export function LongList<Row>(props: LongListProps<Row>): ComponentChild {
  const isEmpty = props.rows.length === 0;
  return (
    <>
      {props.search?.box}
      {!isEmpty && props.heading}
      {isEmpty ? <Empty>Nothing fits that.</Empty> : <Rows {...props} />}
    </>
  );
}
