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

/** What the renderer keeps for a cell. Its doorways work whether or not it has anything to draw. */
export class DrawnCell {
  readonly cell: Cell;
  readonly landblock: Landblock;
  readonly doorways: readonly Doorway[];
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
  #lights: readonly Light[] | undefined;

  constructor(cell: Cell, landblock: Landblock) {
    this.cell = cell;
    this.landblock = landblock;
    const { centre, radius } = cell.structure.collision.bounds;
    this.bounds = { centre: toParent(cell.frame, centre), radius };
    this.doorways = cell.portals.map((portal) => doorwayOf(portal, cell.frame));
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
    this.#lights ??= lightsReaching(this);
    table.push(this.#lights.length, Number(this.cell.seenOutside), 0, 0);
    for (const { origin, colour, intensity, falloff } of this.#lights) {
      table.push(origin.x + offset.x, origin.y + offset.y, origin.z, falloff * LIGHT_REACH);
      table.push(
        (colour >> 16) / 0xff,
        ((colour >> 8) & 0xff) / 0xff,
        (colour & 0xff) / 0xff,
        intensity,
      );
    }
    return this.#lighting;
  }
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
