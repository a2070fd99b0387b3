import type { PhysicsBsp, PhysicsLeaf } from "../../../dat/records/models/bsp.ts";
import type { Plane, Sphere } from "../../../geometry/shapes.ts";
import { dot, UP, type Vec3, vec3 } from "../../../geometry/vector.ts";
import { type Hull, trim } from "../shapes/hull.ts";
import type { Solid } from "../shapes/mesh.ts";
import {
  clip,
  flipped,
  hasArea,
  type Polygon,
  planeOf,
  reachesBehind,
  reachesInFront,
  sphereAround,
} from "../shapes/polygon.ts";

/** What is left of a solid within one node's region. */
interface Lump {
  readonly hull: Hull;
  /** Faces that no ancestor's plane holds. When none remain, the lump fills the region. */
  readonly unsplit: readonly Polygon[];
  readonly firstPolygon: number;
}

/** What is left of a colliding polygon within one node's region. */
interface Patch {
  readonly outline: Polygon;
  readonly polygon: number;
}

interface Region {
  readonly lumps: readonly Lump[];
  readonly patches: readonly Patch[];
}

interface Subtree {
  readonly node: PhysicsBsp;
  /** Everything that the node's sphere must hold. */
  readonly extent: readonly Vec3[];
}

/** Trying every face would make better trees, and take minutes. */
const CANDIDATE_PLANES = 8;
const NOWHERE: Sphere = { centre: vec3(), radius: 0 };

function liesIn(polygon: Polygon, plane: Plane): boolean {
  return !reachesInFront(polygon, plane) && !reachesBehind(polygon, plane);
}

function behind({ lumps, patches }: Region, plane: Plane): Region {
  const back = flipped(plane);
  const trimmed = lumps.map((lump) => ({
    ...lump,
    hull: trim(lump.hull, plane),
    unsplit: lump.unsplit
      .filter((face) => reachesBehind(face, plane))
      .map((face) => clip(face, back)),
  }));
  // A patch in the plane goes with the matter that it covers.
  const covered = patches.filter(({ outline }) =>
    liesIn(outline, plane)
      ? dot(planeOf(outline).normal, plane.normal) > 0
      : reachesBehind(outline, plane),
  );
  return {
    lumps: trimmed.filter(({ hull }) => hull.length > 0),
    patches: covered.map((patch) => ({ ...patch, outline: clip(patch.outline, back) })),
  };
}

/** Prefers a plane that cuts few lumps and parts the rest evenly. */
function choosePlane(lumps: readonly Lump[]): Plane {
  const faces = lumps.flatMap((lump) => lump.unsplit).filter(hasArea);
  const corners = lumps.map((lump) => lump.hull.flat());
  const cost = (plane: Plane): number => {
    const front = corners.filter((points) => reachesInFront(points, plane)).length;
    const back = corners.filter((points) => reachesBehind(points, plane)).length;
    return 3 * (front + back) + Math.abs(front - back);
  };
  const stride = Math.ceil(faces.length / CANDIDATE_PLANES);
  const planes = faces.filter((_, i) => i % stride === 0).map(planeOf);
  const costs = planes.map(cost);
  return planes[costs.indexOf(Math.min(...costs))];
}

/**
 * A tree whose solid leaves are exactly the solids' matter. As in retail's, every split has both
 * children, and a polygon is listed in the solid leaves that lie just behind it.
 */
export function physicsTree(solids: readonly Solid[]): { polygons: Polygon[]; bsp: PhysicsBsp } {
  const polygons = solids.flatMap((solid) => solid.skin);
  let leafCount = 0;

  const leaf = (contents: Omit<PhysicsLeaf, "type" | "index">): PhysicsLeaf => ({
    type: "leaf",
    index: leafCount++,
    ...contents,
  });
  const grow = (region: Region): Subtree => {
    if (region.lumps.length === 0) {
      return { node: leaf({ solid: false, bounds: NOWHERE, polygons: [] }), extent: [] };
    }
    const filler = region.lumps.find((lump) => !lump.unsplit.some(hasArea));
    if (!filler) return split(region, choosePlane(region.lumps));
    // A leaf counts as solid only if it lists a polygon, so one deep inside borrows any.
    const touching = region.patches.map((patch) => patch.polygon);
    const listed = touching.length > 0 ? touching : [filler.firstPolygon];
    const extent = [...filler.hull.flat(), ...listed.flatMap((index) => polygons[index])];
    return { node: leaf({ solid: true, bounds: sphereAround(extent), polygons: listed }), extent };
  };
  const split = (region: Region, plane: Plane): Subtree => {
    const front = grow(behind(region, flipped(plane)));
    const back = grow(behind(region, plane));
    const extent = [...new Set([...front.extent, ...back.extent])];
    const bounds = extent.length > 0 ? sphereAround(extent) : NOWHERE;
    return { node: { type: "split", plane, front: front.node, back: back.node, bounds }, extent };
  };

  const lumps = solids.map(({ hull, skin }) => ({
    hull,
    unsplit: hull,
    firstPolygon: polygons.indexOf(skin[0]),
  }));
  const patches = polygons.map((outline, polygon) => ({ outline, polygon }));
  // ACE needs the root to be a split, even when there is nothing to part.
  const first = lumps.length > 0 ? choosePlane(lumps) : { normal: UP, offset: 0 };
  return { polygons, bsp: split({ lumps, patches }, first).node };
}
