import type { Position } from "../../geometry/position.ts";
import { AttributeId } from "../../protocol/messages/constants/character.ts";
import { PROPERTY_IDS, type PropertyKind } from "../content/objects/properties.ts";
import { type Instance, WEENIE_TYPES, type Weenie } from "../content/objects/weenie.ts";
import { emoteTables } from "./emote-rows.ts";
import type { Row, SqlValue, Tables } from "./sql.ts";

const DESTINATION = 2;
/** The database, like the wire, counts palette entries in eights. */
const PALETTE_UNIT = 8;

function positionColumns({ cell, origin, orientation }: Position): Row {
  return {
    obj_Cell_Id: cell,
    origin_X: origin.x,
    origin_Y: origin.y,
    origin_Z: origin.z,
    angles_W: orientation.w,
    angles_X: orientation.x,
    angles_Y: orientation.y,
    angles_Z: orientation.z,
  };
}

/** The values that `ids` has a number for, each with that number. */
function numbered<Value>(
  ids: Readonly<Record<string, number>>,
  values: Readonly<Record<string, Value | undefined>>,
): { type: number; value: Value }[] {
  return Object.entries(ids).flatMap(([name, type]) => {
    const value = values[name];
    return value === undefined ? [] : [{ type, value }];
  });
}

function attributeRows({ attributes }: Weenie): Row[] {
  return numbered(AttributeId, attributes ?? {}).map(({ type, value }) => ({
    type,
    init_Level: value,
    level_From_C_P: 0,
    c_P_Spent: 0,
  }));
}

function paletteRows({ recolourings = [] }: Weenie): Row[] {
  return recolourings.map(({ palette, first, count }) => ({
    sub_Palette_Id: palette,
    offset: first / PALETTE_UNIT,
    length: count / PALETTE_UNIT,
  }));
}

function positionRows({ destination }: Weenie): Row[] {
  return destination ? [{ position_Type: DESTINATION, ...positionColumns(destination) }] : [];
}

export function weenieTables(weenies: readonly Weenie[]): Tables {
  const each = (rowsOf: (weenie: Weenie) => Row[]): Row[] =>
    weenies.flatMap((weenie) =>
      rowsOf(weenie).map((row) => ({ object_Id: weenie.classId, ...row })),
    );
  const propertyRows = (kind: PropertyKind): Row[] =>
    each(({ properties }) => numbered<SqlValue>(PROPERTY_IDS[kind], { ...properties }));
  return {
    weenie: weenies.map(({ classId, className, type }) => ({
      class_Id: classId,
      class_Name: className,
      type: WEENIE_TYPES[type],
    })),
    weenie_properties_int: propertyRows("integer"),
    weenie_properties_bool: propertyRows("flag"),
    weenie_properties_float: propertyRows("real"),
    weenie_properties_string: propertyRows("text"),
    weenie_properties_d_i_d: propertyRows("record"),
    weenie_properties_attribute: each(attributeRows),
    weenie_properties_palette: each(paletteRows),
    weenie_properties_position: each(positionRows),
    ...emoteTables(weenies),
  };
}

export function instanceRow({ id, weenie, position }: Instance): Row {
  return {
    guid: id,
    weenie_Class_Id: weenie.classId,
    ...positionColumns(position),
    is_Link_Child: false,
  };
}
