import { each, fields, ifFlag, keyed, onlyIf, same, sphere } from "./translate.ts";

const xyz = ({ x, y, z }) => [x, y, z];
const unsignedShorts = each((value) => value & 0xffff);

function vertices({ vertices: byId }) {
  return Object.entries(byId).map(([id, { origin, normal, uVs }]) => ({
    id: Number(id),
    position: xyz(origin),
    normal: xyz(normal),
    uvs: uVs.flatMap(({ u, v }) => [u, v]),
  }));
}

const polygon = fields({
  stippling: "stippling",
  sides: "sidesType",
  frontSurface: "posSurface",
  backSurface: "negSurface",
  vertices: ["vertexIds", unsignedShorts],
  frontUvs: onlyIf(({ stippling }) => !(stippling & 4), "posUVIndices"),
  backUvs: onlyIf(
    ({ stippling, sidesType }) => sidesType === 2 && !(stippling & 8),
    "negUVIndices",
  ),
});

const polygons = (byId) =>
  Object.entries(byId).map(([id, theirs]) => ({ id: Number(id), ...polygon(theirs) }));

function tree(tails) {
  const node = (theirs) => {
    if (theirs === null) return undefined;
    const tag = Buffer.from(theirs.type.toString(16), "hex").toString();
    if (tag === "LEAF")
      return { type: "leaf", index: theirs.leafIndex, ...fields(tails.leaf)(theirs) };
    const { normal, d } = theirs.splittingPlane;
    const inner = {
      plane: { normal, offset: d },
      front: node(theirs.posNode),
      back: node(theirs.negNode),
    };
    if (tag === "PORT") return { type: "portal", ...inner, ...fields(tails.portal)(theirs) };
    return { type: "split", tag, ...inner, ...fields(tails.split)(theirs) };
  };
  return (theirs) => (theirs === null ? undefined : node(theirs.root));
}

const bounds = ["boundingSphere", sphere];
const cellBsp = tree({ leaf: {}, split: {} });
const physicsBsp = tree({
  leaf: { bounds, solid: ["solid", Boolean], polygons: "polygons" },
  split: { bounds },
});
const drawingBsp = tree({
  leaf: {},
  split: { bounds, polygons: "polygons" },
  portal: {
    bounds,
    polygons: "polygons",
    portals: ["portals", each(fields({ polygon: "polyId", portal: "portalIndex" }))],
  },
});

export const meshes = {
  GfxObj: fields({
    ...same("flags surfaces"),
    vertices: ["vertexArray", vertices],
    physics: ifFlag(
      1,
      fields({ polygons: ["physicsPolygons", polygons], bsp: ["physicsBSP", physicsBsp] }),
    ),
    sortCentre: "sortCenter",
    drawing: ifFlag(
      2,
      fields({ polygons: ["polygons", polygons], bsp: ["drawingBSP", drawingBsp] }),
    ),
    degradeInfo: ifFlag(8, "dIDDegrade"),
  }),
  Environment: fields({
    structures: [
      "cells",
      keyed(
        fields({
          vertices: ["vertexArray", vertices],
          polygons: ["polygons", polygons],
          portals: "portals",
          cellBsp: ["cellBSP", cellBsp],
          physicsPolygons: ["physicsPolygons", polygons],
          physicsBsp: ["physicsBSP", physicsBsp],
          drawingBsp: ["drawingBSP", drawingBsp],
        }),
      ),
    ],
  }),
};
