import { type Codec, recursive } from "../../../codec/codec.ts";
import { list } from "../../../codec/collections.ts";
import { elements, lengthOf } from "../../../codec/fields.ts";
import { bool32, u16, u32 } from "../../../codec/numbers.ts";
import type { Reader } from "../../../codec/reader.ts";
import { planeLayout, sphereLayout } from "../../../codec/spatial.ts";
import { struct } from "../../../codec/struct.ts";
import type { Writer } from "../../../codec/writer.ts";
import type { Plane, Sphere } from "../../../geometry/shapes.ts";
import { LEAF_TAG, nodeKind, PORTAL_TAG, splitTag, storedTag } from "./bsp-tags.ts";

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

/** What one kind of tree stores after a leaf's index, and after a split's plane and children. */
interface Tails<Node> {
  readLeaf(reader: Reader, index: number): Node;
  readSplit(reader: Reader, start: Split<Node>): Node;
  write(writer: Writer, node: Node): void;
}

type Branching<Node> = Split<Node> | { type: "portal"; plane: Plane; front: Node; back: Node };

/** The file does not say which kind a tree is: that follows from its place in the record. */
function tree<Node extends Leaf | Branching<Node>>(tails: Tails<Node>): Codec<Node> {
  const child: Codec<Node> = recursive(() => layout);

  function writeStart(writer: Writer, node: Leaf | Branching<Node>): void {
    if (node.type === "leaf") {
      writer.u32(storedTag(LEAF_TAG));
      writer.i32(node.index);
      return;
    }
    writer.u32(storedTag(node.type === "portal" ? PORTAL_TAG : splitTag(node)));
    planeLayout.write(writer, node.plane);
    if (node.front) child.write(writer, node.front);
    if (node.back) child.write(writer, node.back);
  }

  const layout: Codec<Node> = {
    read(reader) {
      const { tag, front, back } = nodeKind(reader.u32());
      if (tag === LEAF_TAG) return tails.readLeaf(reader, reader.i32());
      return tails.readSplit(reader, {
        type: "split",
        tag,
        plane: planeLayout.read(reader),
        front: front ? child.read(reader) : undefined,
        back: back ? child.read(reader) : undefined,
      });
    },
    write(writer, node) {
      writeStart(writer, node);
      tails.write(writer, node);
    },
  };
  return layout;
}

const PolygonIndices = list(u32, u16);

const PortalLists = struct({
  polygonCount: lengthOf("polygons", u32),
  portalCount: lengthOf("portals", u32),
  polygons: elements(u16),
  portals: elements(struct({ polygon: u16, portal: u16 })),
});

export const CellBsp = tree<CellBsp>({
  readLeaf: (_, index) => ({ type: "leaf", index }),
  readSplit: (_, start) => start,
  write() {},
});

export const PhysicsBsp = tree<PhysicsBsp>({
  readLeaf: (reader, index) => ({
    type: "leaf",
    index,
    solid: bool32.read(reader),
    bounds: sphereLayout.read(reader),
    polygons: PolygonIndices.read(reader),
  }),
  readSplit(reader, { type, tag, plane, front, back }) {
    if (tag === PORTAL_TAG) reader.fail("has a portal node, which only a drawing tree may");
    return { type, tag, plane, front, back, bounds: sphereLayout.read(reader) };
  },
  write(writer, node) {
    if (node.type === "leaf") bool32.write(writer, node.solid);
    sphereLayout.write(writer, node.bounds);
    if (node.type === "leaf") PolygonIndices.write(writer, node.polygons);
  },
});

export const DrawingBsp = tree<DrawingBsp>({
  readLeaf: (_, index) => ({ type: "leaf", index }),
  readSplit(reader, { type, tag, plane, front, back }) {
    const bounds = sphereLayout.read(reader);
    if (tag === PORTAL_TAG && front && back) {
      return { type: "portal", plane, front, back, bounds, ...PortalLists.read(reader) };
    }
    return { type, tag, plane, front, back, bounds, polygons: PolygonIndices.read(reader) };
  },
  write(writer, node) {
    if (node.type === "leaf") return;
    sphereLayout.write(writer, node.bounds);
    if (node.type === "portal") PortalLists.write(writer, node);
    else PolygonIndices.write(writer, node.polygons);
  },
});
