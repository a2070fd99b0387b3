import { positionOf } from "../scenarios/rig/whereabouts.ts";

export const ROUTE_TYPES = { circular: 1, linear: 2, follow: 3, once: 4 };

/** East-west, north-south and height, worked out apart from the code under test. */
export function coordinatesOf(where) {
  const { cell, origin } = positionOf(where);
  const along = (block, local) => (block * 192 + local) / 240 - 101.95;
  return [along(cell >>> 24, origin.x), along((cell >>> 16) & 0xff, origin.y), origin.z / 240];
}

/** As in real files, the nodes that are not walked to lie somewhere else entirely. */
const ANYWHERE = [83.18, -39.06, 0.13, 0];

export const node = {
  point: (where) => [0, ...coordinatesOf(where), 0],
  portal: (id) => [1, ...ANYWHERE, id | 0],
  recall: (spellId) => [2, ...ANYWHERE, spellId],
  pause: (milliseconds) => [3, ...ANYWHERE, milliseconds],
  chat: (text) => [4, ...ANYWHERE, text],
  vendor: (id, name) => [5, ...ANYWHERE, id | 0, name],
  use: (name, where, objectClass = 14) => [
    6,
    ...ANYWHERE,
    name,
    objectClass,
    "True",
    ...coordinatesOf(where),
  ],
  talk: (name, where) => [7, ...ANYWHERE, name, 37, "True", ...coordinatesOf(where)],
  checkpoint: (where) => [8, ...coordinatesOf(where), 0],
  jump: (heading, walk, milliseconds) => [
    9,
    ...ANYWHERE,
    heading,
    walk ? "True" : "False",
    milliseconds,
  ],
};

export const fileOf = (values) => `${["uTank2 NAV 1.2", ...values].join("\r\n")}\r\n`;

export const navText = (type, ...nodes) =>
  fileOf([ROUTE_TYPES[type], nodes.length, ...nodes.flat()]);
