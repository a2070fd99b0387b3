import { type Codec, recursive } from "../../../codec/codec.ts";
import { list } from "../../../codec/collections.ts";
import { elements, lengthOf } from "../../../codec/fields.ts";
import { bool32, i32, u16, u32 } from "../../../codec/numbers.ts";
import { planeLayout, sphereLayout } from "../../../codec/spatial.ts";
import { type Fields, type Struct, struct, type Values } from "../../../codec/struct.ts";
import type { Plane, Sphere } from "../../../geometry/shapes.ts";

/** An inner node. `front` is the side that the plane's normal points to. */
interface Split<Node> {
  type: "split";
  /** The stored letters, which say what children there are. Leave it out, and writing chooses. */
  tag?: string;
  /** In a drawing node without children, retail leaves rubbish here. */
  plane: Plane;
  front?: Node;
  back?: Node;
}

interface Leaf {
  type: "leaf";
  index: number;
}

/** A cell's extent. Retail's is a chain of front children: inside is in front of every plane. */
export type CellBsp = CellSplit | Leaf;
export interface CellSplit extends Split<CellBsp> {}

/** What collides. In retail's, every split has both children. */
export type PhysicsBsp = PhysicsSplit | PhysicsLeaf;
export interface PhysicsSplit extends Split<PhysicsBsp> {
  bounds: Sphere;
}
export interface PhysicsLeaf extends Leaf {
  solid: boolean;
  /** May be rubbish in a leaf that is not solid. */
  bounds: Sphere;
  polygons: number[];
}

/** Retail's order of drawing, and where a building's shell opens into its cells. */
export type DrawingBsp = DrawingSplit | DrawingPortal | Leaf;
export interface DrawingSplit extends Split<DrawingBsp> {
  bounds: Sphere;
  polygons: number[];
}
export interface DrawingPortal {
  type: "portal";
  plane: Plane;
  front: DrawingBsp;
  back: DrawingBsp;
  bounds: Sphere;
  polygons: number[];
  /** Each opening's polygon, and its index among the building's portals. */
  portals: { polygon: number; portal: number }[];
}

/** Four letters, which lie backwards in the file. */
function tagValue(letters: string): number {
  return [...letters].reduce((value, letter) => value * 256 + letter.charCodeAt(0), 0);
}

function tagLetters(value: number): string {
  return String.fromCharCode(value >>> 24, (value >> 16) & 0xff, (value >> 8) & 0xff, value & 0xff);
}

interface SplitKind {
  tag: string;
  front: boolean;
  back: boolean;
}

/** "I" marks a node that lists polygons. Any other tag is a split without children. */
const SPLIT_KINDS: readonly SplitKind[] = [
  { tag: "BPnN", front: true, back: true },
  { tag: "BPIN", front: true, back: true },
  { tag: "BPnn", front: true, back: false },
  { tag: "BPIn", front: true, back: false },
  { tag: "BpnN", front: false, back: true },
  { tag: "BpIN", front: false, back: true },
];
const KIND_BY_VALUE = new Map(SPLIT_KINDS.map((kind) => [tagValue(kind.tag), kind]));
const LEAF = tagValue("LEAF");
const PORTAL = tagValue("PORT");

function kindOf(value: number): SplitKind {
  return KIND_BY_VALUE.get(value) ?? { tag: tagLetters(value), front: false, back: false };
}

function tagFor({ tag, front, back, polygons }: Split<unknown> & { polygons?: number[] }): number {
  const fits = (kind: SplitKind): boolean => kind.front === !!front && kind.back === !!back;
  if (tag !== undefined && fits(kindOf(tagValue(tag)))) return tagValue(tag);
  const listsPolygons = polygons !== undefined && polygons.length > 0;
  const kind = SPLIT_KINDS.find((each) => fits(each) && each.tag.includes("I") === listsPolygons);
  return tagValue(kind?.tag ?? (polygons ? "BPOL" : "BPFL"));
}

/** What each kind of node holds after its plane and children. The file does not say which tree it is. */
interface Tails {
  leaf: Fields;
  split: Fields;
  portal?: Fields;
}

function tree<Node extends CellBsp | PhysicsBsp | DrawingBsp>(tails: Tails): Codec<Node> {
  const leaf = struct<Fields>(tails.leaf);
  const split = struct<Fields>(tails.split);
  const portal: Struct<Fields> | undefined = tails.portal && struct<Fields>(tails.portal);
  const child: Codec<Values> = recursive(() => node);
  const node: Codec<Values> = {
    read(reader) {
      const value = reader.u32();
      if (value === LEAF) return leaf.readInto(reader, { type: "leaf" });
      const plane = planeLayout.read(reader);
      if (value === PORTAL) {
        if (!portal) return reader.fail("has a portal node, which only a drawing tree may");
        const start = {
          type: "portal",
          plane,
          front: child.read(reader),
          back: child.read(reader),
        };
        return portal.readInto(reader, start);
      }
      const kind = kindOf(value);
      const front = kind.front ? child.read(reader) : undefined;
      const back = kind.back ? child.read(reader) : undefined;
      return split.readInto(reader, { type: "split", tag: kind.tag, plane, front, back });
    },
    write(writer, values) {
      const given = values as unknown as Node;
      if (given.type === "leaf") {
        writer.u32(LEAF);
        return leaf.write(writer, values);
      }
      writer.u32(given.type === "portal" ? PORTAL : tagFor(given));
      planeLayout.write(writer, given.plane);
      if (given.front) child.write(writer, values.front as Values);
      if (given.back) child.write(writer, values.back as Values);
      (given.type === "portal" ? portal : split)?.write(writer, values);
    },
  };
  return node as unknown as Codec<Node>;
}

const polygons = list(u32, u16);

export const CellBsp = tree<CellBsp>({ leaf: { index: i32 }, split: {} });

export const PhysicsBsp = tree<PhysicsBsp>({
  leaf: { index: i32, solid: bool32, bounds: sphereLayout, polygons },
  split: { bounds: sphereLayout },
});

export const DrawingBsp = tree<DrawingBsp>({
  leaf: { index: i32 },
  split: { bounds: sphereLayout, polygons },
  portal: {
    bounds: sphereLayout,
    polygonCount: lengthOf("polygons", u32),
    portalCount: lengthOf("portals", u32),
    polygons: elements(u16),
    portals: elements(struct({ polygon: u16, portal: u16 })),
  },
});
