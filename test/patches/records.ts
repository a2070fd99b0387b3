import { decodeRecord, encodeRecord, recordTypeOf } from "../../src/dat/record-types.ts";
import { SKILL_TABLE_ID } from "../../src/dat/records/tables/advancement.ts";
import { spots } from "../../src/sandbox/content/places.ts";

export const TOWN_GROUND = (spots.town.cell | 0xffff) >>> 0;
export const RUN = 24;

/** An `[id, bytes]` pair: one of the folder's records, as `change` leaves its fields. */
export async function altered(folder, archive, id, change) {
  const type = recordTypeOf(archive, id);
  const fields = decodeRecord(type, id, (await folder.read(archive, [id]))[0]);
  change(fields);
  return [id, encodeRecord(type, id, fields)];
}

export const runNamed = (folder, name) =>
  altered(folder, "portal", SKILL_TABLE_ID, ({ skills }) => {
    skills.get(RUN).name = name;
  });

/** The town's ground, so many steps of the height table higher. */
export const raisedTown = (folder, steps) =>
  altered(folder, "cell", TOWN_GROUND, (ground) => {
    ground.heights = ground.heights.map((height) => height + steps);
  });

export function palette(number, colour) {
  const id = 0x0400f000 + number;
  return [id, encodeRecord("Palette", id, { colours: Uint32Array.of(colour) })];
}
