import { toLocal, toParent } from "../../geometry/frame.ts";
import { distanceToPlane, type Sphere } from "../../geometry/shapes.ts";
import { distance, scale, type Vec3 } from "../../geometry/vector.ts";
import type { Cell } from "../../world/cell.ts";
import { cellOf, type Landblock } from "../../world/landblock.ts";
import type { Light } from "../../world/model.ts";
import type { FloatTable } from "../gpu/float-textures.ts";
import type { Looks } from "../looks/looks.ts";
import { Props } from "../props.ts";
import { ScreenRect } from "../screen-rect.ts";
import { type Doorway, doorwayOf } from "./doorway.ts";

/** Retail's: a light reaches this many times its falloff. */
const LIGHT_REACH = 1.3;
/** Retail's limit for walls. Furniture and people get the same here, and not just eight. */
const MOST_LIGHTS = 40;
const FLOATS_PER_LIGHT = 8;

/** What the renderer keeps for a cell. Its doorways work whether or not it has anything to draw. */
export class DrawnCell {
  readonly cell: Cell;
  readonly landblock: Landblock;
  readonly doorways: readonly Doorway[];
  /** Those that lead to another room. */
  readonly innerDoorways: readonly Doorway[];
  /** Its walls, and then its furniture. */
  readonly props: Props[] = [];
  /** Round its walls, in the landblock's coordinates. */
  readonly bounds: Sphere;

  /** The number of the last frame that saw it. */
  seenIn = 0;
  /** The rest hold for that frame. Where on the screen it can be seen. */
  readonly window = new ScreenRect();
  /** Whether it is seen from outdoors, and not from the camera's own building or dungeon. */
  isAcrossOutdoors = false;
  #lighting = 0;
  #litIn = 0;
  #lights: Float32Array | undefined;

  constructor(cell: Cell, landblock: Landblock) {
    this.cell = cell;
    this.landblock = landblock;
    const { centre, radius } = cell.structure.collision.bounds;
    this.bounds = { centre: toParent(cell.frame, centre), radius };
    this.doorways = cell.portals.map((portal) => doorwayOf(portal, cell.frame));
    this.innerDoorways = this.doorways.filter(({ portal }) => portal.otherCell !== undefined);
  }

  get isFurnished(): boolean {
    return this.props.length > 1;
  }

  raiseWalls(looks: Looks): void {
    if (this.props.length === 0) this.props.push(Props.walls(looks, this.cell));
  }

  furnish(looks: Looks): void {
    if (this.isFurnished) return;
    this.raiseWalls(looks);
    this.props.push(Props.of(looks, this.cell.statics, "part"));
  }

  /** Where its lights are in this frame's table, as shaders/meshes.frag reads them. */
  lighting(table: FloatTable, offset: Vec3, frame: number): number {
    if (this.#litIn === frame) return this.#lighting;
    this.#litIn = frame;
    this.#lighting = table.length / 4;
    this.#lights ??= packLights(lightsReaching(this), this.cell);
    const start = table.reserve(this.#lights.length);
    const { values, length } = table;
    values.set(this.#lights, start);
    for (let at = start + 4; at < length; at += FLOATS_PER_LIGHT) {
      values[at] += offset.x;
      values[at + 1] += offset.y;
    }
    return this.#lighting;
  }
}

/** A texel for the room, and then two for each light. */
function packLights(lights: readonly Light[], { seenOutside }: Cell): Float32Array {
  const texels = lights.flatMap(({ origin, colour, intensity, falloff }) => {
    const channels = [16, 8, 0].map((shift) => ((colour >> shift) & 0xff) / 0xff);
    return [origin.x, origin.y, origin.z, falloff * LIGHT_REACH, ...channels, intensity];
  });
  return Float32Array.of(lights.length, Number(seenOutside), 0, 0, ...texels);
}

/** The nearest lights of the cell and of those that it can see, in landblock coordinates. */
function lightsReaching({ cell, landblock, bounds }: DrawnCell): Light[] {
  const { centre: middle, radius } = bounds;
  const sources = new Set([cell, ...cell.visibleCells.map((id) => cellOf(landblock, id))]);
  const gap = ({ origin, falloff }: Light): number =>
    distance(origin, middle) - falloff * LIGHT_REACH;
  // Every pixel of the room pays for each light, so its walls rule out more than its sphere does.
  const reaches = (light: Light): boolean => {
    const spot = toLocal(cell.frame, light.origin);
    const reach = light.falloff * LIGHT_REACH;
    const { boundary } = cell.structure;
    return gap(light) < radius && boundary.every((wall) => distanceToPlane(wall, spot) > -reach);
  };
  return [...sources]
    .flatMap((source) => source?.statics ?? [])
    .flatMap((placed) =>
      placed.model.lights.map((light) => ({
        ...light,
        origin: toParent(placed.frame, scale(light.origin, placed.scale)),
      })),
    )
    .filter(reaches)
    .sort((a, b) => gap(a) - gap(b))
    .slice(0, MOST_LIGHTS);
}
