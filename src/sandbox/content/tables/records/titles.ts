import type { EnumMapper } from "../../../../dat/records/tables/enum-maps.ts";
import { hashText } from "../../../../dat/records/tables/spells.ts";
import type { StringTable } from "../../../../dat/records/tables/string-table.ts";
import type { RecordSet } from "../../record-set.ts";
import { BUCKET_INDEX } from "../ids.ts";
import { PROFESSIONS, TITLES } from "../professions.ts";

const TITLE_KEYS = 0x22000041;
const TITLE_STRINGS = 0x2300000e;
const ENGLISH = 1;

/** A title's number leads to a key in the portal file, and the key's hash to its text. */
export function addTitles(records: RecordSet): void {
  const titles = [...PROFESSIONS, ...Object.values(TITLES)].map(({ title, name }) => ({
    title,
    name,
    key: `Title_${title}`,
  }));
  const enumMapper: EnumMapper = {
    base: 0,
    buckets: BUCKET_INDEX,
    names: new Map(titles.map(({ title, key }) => [title, key])),
  };
  records.add("EnumMapper", enumMapper, TITLE_KEYS);
  const stringTable: StringTable = {
    version: ENGLISH,
    buckets: BUCKET_INDEX,
    phrases: new Map(
      titles.map(({ key, name }) => [
        hashText(key),
        { table: 0, pieces: [name], variables: [], hasVariableNames: false },
      ]),
    ),
  };
  records.add("StringTable", stringTable, TITLE_STRINGS);
}
