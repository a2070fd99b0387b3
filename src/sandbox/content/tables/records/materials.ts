import type { EnumIdMap } from "../../../../dat/records/tables/enum-maps.ts";
import { SALVAGE_BAGS } from "../../objects/items/supplies.ts";
import { MaterialType } from "../../objects/properties.ts";
import type { RecordSet } from "../../record-set.ts";
import { BUCKET_INDEX } from "../ids.ts";

const MATERIAL_TABLE = 0x27000000;

function classesOf(materials: readonly [name: string, id: number][]): EnumIdMap["client"] {
  return {
    idBuckets: BUCKET_INDEX,
    ids: new Map(materials.map(([, id]) => [id, SALVAGE_BAGS.get(id)?.classId ?? 0])),
    nameBuckets: BUCKET_INDEX,
    names: new Map(materials.map(([name, id]) => [id, name[0].toUpperCase() + name.slice(1)])),
  };
}

/** ACE puts a material's name before an item's, and finds it here. */
export function addMaterials(records: RecordSet): void {
  const table: EnumIdMap = {
    client: classesOf(Object.entries(MaterialType)),
    server: classesOf([]),
  };
  records.add("DualEnumIdMap", table, MATERIAL_TABLE);
}
