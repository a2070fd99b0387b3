// What is drawn in place of a record that cannot be read.
import type { Material } from "../loading/look-plan.ts";
import type { MeshData } from "../loading/mesh-data.ts";

const GREY = [0.5, 0.5, 0.5];
const FAINT = 0.25;
const REACH = 0.2;

export const PLACEHOLDER_MATERIAL: Material = {
  colouring: undefined,
  colour: [...GREY, 1],
  blending: "opaque",
  isCut: false,
  detail: undefined,
  luminosity: 0,
  diffuse: 1,
};

/** Without its picture. What had holes or was blended is faint, or a spark would become a wall. */
export function unpainted({ blending, isCut, luminosity }: Material): Material {
  const plain = { ...PLACEHOLDER_MATERIAL, luminosity };
  if (blending === "opaque" && !isCut) return plain;
  return { ...plain, colour: [...GREY, FAINT], blending: "alpha" };
}

// biome-ignore format: east, north, west, south, up, down
const CORNERS = [[1, 0, 0], [0, 1, 0], [-1, 0, 0], [0, -1, 0], [0, 0, 1], [0, 0, -1]];
const FACES = [0, 1, 2, 3].flatMap((side) => [side, (side + 1) % 4, 4, (side + 1) % 4, side, 5]);

/** A small octahedron. */
export const PLACEHOLDER_MESH: MeshData = {
  vertices: Float32Array.from(
    CORNERS.flatMap((normal) => [...normal.map((along) => along * REACH), ...normal, 0, 0]),
  ),
  indices: Uint32Array.from(FACES),
  subsets: [{ surface: 0, mapping: "none", firstIndex: 0, indexCount: FACES.length }],
  reach: REACH,
};
