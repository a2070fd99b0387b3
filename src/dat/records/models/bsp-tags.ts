// A BSP node begins with four letters that say what children it has. They lie backwards in the file.

export interface NodeKind {
  readonly tag: string;
  readonly front: boolean;
  readonly back: boolean;
}

export const LEAF_TAG = "LEAF";
export const PORTAL_TAG = "PORT";

/** "I" marks a node that lists polygons. Any tag that is not here is a split without children. */
const SPLITS: readonly NodeKind[] = [
  { tag: "BPnN", front: true, back: true },
  { tag: "BPIN", front: true, back: true },
  { tag: "BPnn", front: true, back: false },
  { tag: "BPIn", front: true, back: false },
  { tag: "BpnN", front: false, back: true },
  { tag: "BpIN", front: false, back: true },
];
const CHILDLESS_DRAWING_TAG = "BPOL";
const CHILDLESS_CELL_TAG = "BPFL";

export function storedTag(tag: string): number {
  return [...tag].reduce((stored, letter) => stored * 256 + letter.charCodeAt(0), 0);
}

const childless = (tag: string): NodeKind => ({ tag, front: false, back: false });

const KINDS = new Map(
  [
    ...SPLITS,
    ...[LEAF_TAG, CHILDLESS_DRAWING_TAG, CHILDLESS_CELL_TAG].map(childless),
    { tag: PORTAL_TAG, front: true, back: true },
  ].map((kind) => [storedTag(kind.tag), kind]),
);

export function nodeKind(stored: number): NodeKind {
  return (
    KINDS.get(stored) ??
    childless(String.fromCharCode(...[24, 16, 8, 0].map((shift) => (stored >>> shift) & 0xff)))
  );
}

/** A split's own tag if that still suits its children, or else the one that retail would give it. */
export function splitTag(split: {
  tag?: string;
  front?: object;
  back?: object;
  polygons?: number[];
}): string {
  const { tag, front, back, polygons } = split;
  const suits = (kind: NodeKind): boolean => kind.front === !!front && kind.back === !!back;
  if (tag !== undefined && suits(nodeKind(storedTag(tag)))) return tag;
  const listsPolygons = polygons !== undefined && polygons.length > 0;
  const kind = SPLITS.find((each) => suits(each) && each.tag.includes("I") === listsPolygons);
  return kind?.tag ?? (polygons ? CHILDLESS_DRAWING_TAG : CHILDLESS_CELL_TAG);
}
