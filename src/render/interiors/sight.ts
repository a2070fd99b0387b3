import type { CellId } from "../../geometry/cell-id.ts";
import type { Sphere } from "../../geometry/shapes.ts";
import { add, subtract, vec3 } from "../../geometry/vector.ts";
import { FrameList } from "../frame-list.ts";
import { ScreenRect, WHOLE_SCREEN } from "../screen-rect.ts";
import type { Site, Sites } from "../sites.ts";
import { Frustum, type View } from "../view.ts";
import { type Doorway, outline } from "./doorway.ts";
import type { DrawnCell } from "./drawn-cell.ts";
import type { Frontage } from "./frontage.ts";

/** An eye this little on the wrong side of a doorway still sees through it. */
const SIDE_TOLERANCE = 0.01;

/** Doorways in view, each with the room that it belongs to. */
export class Openings {
  readonly doorways = new FrameList<Doorway>();
  readonly rooms = new FrameList<DrawnCell>();

  clear(): void {
    this.doorways.clear();
    this.rooms.clear();
  }

  add(doorway: Doorway, room: DrawnCell): void {
    if (this.doorways.includes(doorway)) return;
    this.doorways.push(doorway);
    this.rooms.push(room);
  }
}

/**
 * What the camera can see. It walks from room to room through doorways, narrowing its window at
 * each; then, if it has come outdoors, in again through the entrances of the buildings in view.
 * Only a shell at full detail has any: a simpler one has them painted on.
 */
export class Sight {
  /** The number of this frame. */
  frame = 0;
  /** The room that the camera is in. */
  home: DrawnCell | undefined;
  readonly rooms = new FrameList<DrawnCell>();
  /** Where on the screen the outdoors can be seen. */
  readonly outdoors = new ScreenRect();
  readonly wholeView = new Frustum();
  readonly outdoorView = new Frustum();
  /** The ways out of the camera's building, and into the others. */
  readonly exits = new Openings();
  readonly entrances = new Openings();

  readonly #view: View;
  readonly #sites: Sites;
  readonly #unexplored = new FrameList<DrawnCell>();
  readonly #window = new ScreenRect();
  readonly #offset = vec3();
  readonly #eye = vec3();
  readonly #bounds: Sphere = { centre: vec3(), radius: 0 };
  #allowed: readonly CellId[] = [];

  constructor(view: View, sites: Sites) {
    this.#view = view;
    this.#sites = sites;
  }

  get seesOutdoors(): boolean {
    return !this.outdoors.isEmpty;
  }

  look(from: CellId): void {
    this.frame++;
    this.rooms.clear();
    this.exits.clear();
    this.entrances.clear();
    this.outdoors.clear();
    this.wholeView.set(this.#view, WHOLE_SCREEN);

    const site = this.#sites.of(from);
    this.home = site?.room(from);
    if (site && this.home) {
      this.#turnTo(site);
      this.#window.clear().cover(WHOLE_SCREEN);
      this.#explore(site, this.home, this.home.cell.visibleCells);
    } else {
      this.outdoors.cover(WHOLE_SCREEN);
    }
    if (!this.seesOutdoors) return;
    this.outdoorView.set(this.#view, this.outdoors);
    const { all } = this.#sites;
    for (let index = 0; index < all.length; index++) this.#lookIntoBuildings(all[index]);
  }

  #turnTo(site: Site): void {
    this.#view.offsetOf(site.landblock.id, this.#offset);
    subtract(this.#view.eye, this.#offset, this.#eye);
  }

  #lookIntoBuildings(site: Site): void {
    const { buildings } = site.landblock;
    const shells = site.outdoors[0];
    if (buildings.length === 0 || !shells) return;
    this.#turnTo(site);
    if (!this.#isInOutdoorView(site.bounds)) return;
    for (let index = 0; index < buildings.length; index++) {
      if (shells.isAtFullDetail(index, this.#eye)) this.#lookIn(site, site.frontage(index));
    }
  }

  #isInOutdoorView({ centre, radius }: Sphere): boolean {
    add(centre, this.#offset, this.#bounds.centre);
    this.#bounds.radius = radius;
    return this.outdoorView.touches(this.#bounds);
  }

  #lookIn(site: Site, frontage: Frontage): void {
    const { ways } = frontage;
    for (let way = 0; way < ways.length; way++) {
      if (!frontage.faces(way, this.#eye)) continue;
      if (!this.outdoorView.touches(frontage.boundsOf(way, this.#offset, this.#bounds))) continue;
      const { room, doorway, visibleCells } = ways[way];
      if (this.#narrow(doorway, this.outdoors).isEmpty) continue;
      this.entrances.add(doorway, room);
      this.#explore(site, room, visibleCells);
    }
  }

  #narrow(doorway: Doorway, within: ScreenRect): ScreenRect {
    return outline(doorway, this.#view, this.#offset, this.#window).intersect(within);
  }

  /** Spreads from `first`, which is seen through the current window, among the rooms allowed. */
  #explore(site: Site, first: DrawnCell, allowed: readonly CellId[]): void {
    this.#allowed = allowed;
    const isAcrossOutdoors = first !== this.home;
    const unexplored = this.#unexplored;
    this.#enter(first, isAcrossOutdoors);
    while (unexplored.count > 0) {
      const room = unexplored.pop();
      const doorways = isAcrossOutdoors ? room.innerDoorways : room.doorways;
      for (let index = 0; index < doorways.length; index++) {
        this.#lookThrough(site, room, doorways[index], isAcrossOutdoors);
      }
    }
  }

  #lookThrough(site: Site, room: DrawnCell, doorway: Doorway, isAcrossOutdoors: boolean): void {
    const { normal, offset } = doorway.plane;
    const { x, y, z } = this.#eye;
    if (normal.x * x + normal.y * y + normal.z * z + offset < -SIDE_TOLERANCE) return;
    const { otherCell } = doorway.portal;
    const leadsOn = otherCell === undefined || this.#allowed.includes(otherCell);
    if (!leadsOn || this.#narrow(doorway, room.window).isEmpty) return;
    if (otherCell === undefined) {
      this.outdoors.cover(this.#window);
      this.exits.add(doorway, room);
      return;
    }
    const next = site.room(otherCell);
    if (next) this.#enter(next, isAcrossOutdoors);
  }

  /** A room is explored again whenever more of it comes into view. */
  #enter(room: DrawnCell, isAcrossOutdoors: boolean): void {
    if (room.seenIn !== this.frame) {
      room.seenIn = this.frame;
      room.isAcrossOutdoors = isAcrossOutdoors;
      room.window.clear();
      this.rooms.push(room);
    }
    if (room.window.cover(this.#window)) this.#unexplored.push(room);
  }
}
