import { hex } from "../../src/common/hex.ts";
import { decodeRecord, recordTypeOf } from "../../src/dat/record-types.ts";
import { motionKey } from "../../src/dat/records/models/motion-table.ts";
import { STATE } from "../../src/motion/commands.ts";
import { addInhabitants } from "../../src/sandbox/content/inhabitants.ts";
import { RecordSet } from "../../src/sandbox/content/record-set.ts";

export function generate() {
  const records = new RecordSet();
  addInhabitants(records);
  return records.archives;
}

export const archives = generate();
const decoded = new Map();

/** A record, decoded from its bytes. */
export function read(id) {
  const bytes = archives.portal.get(id);
  if (!bytes) throw new Error(`No record ${hex(id)}`);
  if (!decoded.has(id)) decoded.set(id, decodeRecord(recordTypeOf("portal", id), id, bytes));
  return decoded.get(id);
}

export function every(type) {
  return [...archives.portal.keys()].filter((id) => recordTypeOf("portal", id) === type).map(read);
}

export function animationsOf({ cycles, links }) {
  const motions = [...cycles.values(), ...[...links.values()].flatMap((to) => [...to.values()])];
  return [...new Set(motions.flatMap(({ clips }) => clips.map((clip) => clip.animation)))].map(
    read,
  );
}

export function linkOf(table, stance, to, from = STATE.ready) {
  const clip = table.links.get(motionKey(stance, from))?.get(to)?.clips[0];
  return clip && read(clip.animation);
}

export function cycleOf(table, stance, state) {
  return table.cycles.get(motionKey(stance, state));
}

/** A part's frame in one frame of an animation. */
export function frameIn({ partCount, poses }, frame, part) {
  const [x, y, z, w, qx, qy, qz] = poses.partFrames.subarray((frame * partCount + part) * 7);
  return { origin: { x, y, z }, orientation: { w, x: qx, y: qy, z: qz } };
}

export const allHooks = [
  ...every("Animation").flatMap(({ poses }) => poses.hooks.flat()),
  ...every("PhysicsScript").flatMap(({ steps }) => steps.map(({ hook }) => hook)),
];
