import { cellIn, landblockAt, landblocksAround } from "../../src/geometry/cell-id.ts";
import { offsetBetween, positionAt, settleOutdoors } from "../../src/geometry/position.ts";
import { headingOf } from "../../src/geometry/quaternion.ts";
import { Mover } from "../../src/motion/mover.ts";
import { applyMovement } from "../../src/motion/orders.ts";
import { NO_CONTROLS, Pilot } from "../../src/motion/pilot.ts";
import { createBody } from "../../src/physics/body.ts";
import { placeOnFloor } from "../../src/physics/placement.ts";
import { Space } from "../../src/physics/space.ts";
import { figureModel, figureMotions } from "../support/figure.ts";

export const STEP = 1 / 30;

const MIDDLE = landblockAt(0x80, 0x80);

/** Metres east and north of the field's middle. */
export function spot(east, north, heading = 0, z = 0) {
  const position = positionAt({ cell: cellIn(MIDDLE, 1), x: 96 + east, y: 96 + north, z }, heading);
  settleOutdoors(position);
  return position;
}

/** Nine level landblocks, and the figures on them. */
export class Field {
  space = new Space();
  movers = [];

  constructor(statics = []) {
    for (const id of landblocksAround(MIDDLE, 1)) {
      const terrain = { landblock: id, heights: new Float32Array(81), words: new Uint16Array(81) };
      const bare = { scenery: [], buildings: [], cells: [], faults: [] };
      this.space.addLandblock({ ...bare, id, terrain, statics: id === MIDDLE ? statics : [] });
    }
  }

  /** A mover's object id is its place in `movers`, from 1. */
  add(position = spot(0, 0), { motions = figureMotions, ...traits } = {}) {
    const body = createBody({ model: figureModel, role: "creature", position, ...traits });
    placeOnFloor(this.space, body, position);
    this.movers.push(new Mover(this.space, body, motions));
    return this.movers.at(-1);
  }

  addPlayer(fitness = {}, position = spot(0, 0), traits = {}) {
    this.pilot = new Pilot(this.add(position, { role: "player", ...traits }));
    Object.assign(this.pilot.fitness, fitness);
    return this.pilot;
  }

  order(mover, movement) {
    applyMovement(
      mover,
      { flags: 0, stance: 0x3d, ...movement },
      (id) => this.movers[id - 1]?.body,
    );
  }

  /** The player holds `controls` meanwhile. Gives the refusals that it met. */
  play(seconds, controls = {}, { step = STEP, each } = {}) {
    const refusals = [];
    for (let count = Math.round(seconds / step); count > 0; count--) {
      refusals.push(this.pilot?.steer({ ...NO_CONTROLS, ...controls }, step));
      for (const mover of this.movers) mover.advance(step);
      each?.();
    }
    return refusals.filter(Boolean);
  }
}

export function whereIs({ body: { position } }) {
  return { ...offsetBetween(spot(0, 0), position), heading: headingOf(position.orientation) };
}

export function playing({ animator }) {
  return animator.playlist.entries.map(({ purpose }) => purpose);
}
