import type { Position } from "../../geometry/position.ts";
import { AttributeId, Training, VitalId } from "../../protocol/messages/constants/character.ts";
import { RESPAWN_SECONDS } from "../content/objects/creatures.ts";
import {
  numbered,
  PROPERTY_IDS,
  type Properties,
  type PropertyKind,
} from "../content/objects/properties.ts";
import {
  BOOK,
  type Instance,
  type Lot,
  pageLimit,
  WEENIE_TYPES,
  type Weenie,
} from "../content/objects/weenie.ts";
import { emoteTables } from "./emote-rows.ts";
import type { Row, SqlValue, Tables } from "./sql.ts";

const DESTINATION = 2;
const UNRAISED = { level_From_C_P: 0, c_P_Spent: 0 };
const Destination = { contain: 1, wield: 2, shop: 4 } as const;
const After = { destruction: 1, pickUp: 2 } as const;
const Where = { onTop: 1, within: 8 } as const;
const ENDLESS = -1;
const ALWAYS = -1;

const BodyPart = { chest: 1, hand: 5, foot: 8 } as const;
const MIDDLE_HEIGHT = 2;
const ARMOUR_COLUMNS = [
  "Slash",
  "Pierce",
  "Bludgeon",
  "Cold",
  "Fire",
  "Acid",
  "Electric",
  "Nether",
].map((damage) => `armor_Vs_${damage}`);
const ZONE_COLUMNS = ["h", "m", "l"].flatMap((height) =>
  ["l_f", "r_f", "l_b", "r_b"].map((side) => `${height}_${side}`),
);

export function positionColumns({ cell, origin, orientation }: Position): Row {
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

function attributeRows({ attributes }: Weenie): Row[] {
  return [...numbered<number>(AttributeId, { ...attributes })].map(([type, level]) => ({
    type,
    init_Level: level,
    ...UNRAISED,
  }));
}

function vitalRows({ vitals }: Weenie): Row[] {
  const ids = {
    health: VitalId.maximumHealth,
    stamina: VitalId.maximumStamina,
    mana: VitalId.maximumMana,
  };
  return [...numbered<number>(ids, { ...vitals })].map(([type, level]) => ({
    type,
    init_Level: level,
    ...UNRAISED,
    current_Level: level,
  }));
}

function skillRows({ skills = {} }: Weenie): Row[] {
  return Object.entries(skills).map(([id, level]) => ({
    type: Number(id),
    init_Level: level,
    s_a_c: Training.trained,
    level_From_P_P: 0,
    p_p: 0,
    resistance_At_Last_Check: 0,
    last_Used_Time: 0,
  }));
}

/** One part takes every blow, from any height and side. A bare player strikes with hand or foot. */
function bodyPartRows({ anatomy }: Weenie): Row[] {
  if (!anatomy) return [];
  const all = (columns: string[], value: number) => columns.map((column) => [column, value]);
  return Object.values(BodyPart).map((key) => ({
    key,
    d_Type: anatomy.damageType,
    d_Val: anatomy.damage,
    d_Var: anatomy.variance,
    base_Armor: anatomy.armour,
    b_h: MIDDLE_HEIGHT,
    ...Object.fromEntries([
      ...all(ARMOUR_COLUMNS, anatomy.armour),
      ...all(ZONE_COLUMNS, key === BodyPart.chest ? 1 : 0),
    ]),
  }));
}

function createListRows({ type, goods = [], wears = [] }: Weenie): Row[] {
  const rows = (lots: readonly Lot[], destination: number): Row[] =>
    lots.map(({ weenie, count, dye = 0 }) => ({
      destination_Type: destination,
      weenie_Class_Id: weenie.classId,
      stack_Size: destination === Destination.shop ? ENDLESS : count,
      palette: dye,
      shade: 0,
      try_To_Bond: false,
    }));
  return [
    ...rows(wears, Destination.wield),
    ...(type === "vendor" ? rows(goods, Destination.shop) : []),
    ...(type === "creature" ? rows(goods, Destination.contain) : []),
  ];
}

/** A chest makes its goods within itself, and anything else on top of itself. */
function generatorRows(weenie: Weenie): Row[] {
  return generated(weenie).map(({ weenie: { classId, properties }, count }) => ({
    probability: ALWAYS,
    weenie_Class_Id: classId,
    delay: weenie.type === "chest" ? 0 : RESPAWN_SECONDS,
    when_Create: weenie.type === "chest" ? After.pickUp : After.destruction,
    where_Create: weenie.type === "chest" ? Where.within : Where.onTop,
    ...(properties.maximumStackSize && { stack_Size: count }),
  }));
}

function generated({ type, goods = [] }: Weenie): readonly Lot[] {
  return type === "chest" || type === "generic" ? goods : [];
}

function propertiesOf(weenie: Weenie): Properties {
  const count = generated(weenie).length || undefined;
  // ACE dresses a creature from its pack, and destroys what does not fit there.
  const itemCapacity = weenie.wears?.length;
  return { itemCapacity, ...weenie.properties, firstGenerated: count, mostGenerated: count };
}

function pageRows({ pages = [] }: Weenie): Row[] {
  return pages.map((text, index) => ({
    page_Id: index,
    author_Id: BOOK.nobody,
    ignore_Author: false,
    page_Text: text,
  }));
}

function bookRows({ pages }: Weenie): Row[] {
  if (!pages) return [];
  return [{ max_Num_Pages: pageLimit(pages), max_Num_Chars_Per_Page: BOOK.charactersPerPage }];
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
    each((weenie) =>
      [...numbered<SqlValue>(PROPERTY_IDS[kind], propertiesOf(weenie))].map(([type, value]) => ({
        type,
        value,
      })),
    );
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
    weenie_properties_attribute_2nd: each(vitalRows),
    weenie_properties_skill: each(skillRows),
    weenie_properties_body_part: each(bodyPartRows),
    weenie_properties_create_list: each(createListRows),
    weenie_properties_generator: each(generatorRows),
    weenie_properties_book: each(bookRows),
    weenie_properties_book_page_data: each(pageRows),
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
