/** What a client lays under and over the icons of items and spells, and the maps that name it all. */
import type { EnumIdMap } from "../../../dat/records/tables/enum-maps.ts";
import { ItemType } from "../../../protocol/messages/constants/objects.ts";
import type { RecordSet } from "../record-set.ts";
import { BUCKET_INDEX } from "../tables/ids.ts";
import { addPixels, type Icon } from "./icon.ts";
import { ICON_SIZE } from "./sketch.ts";
import { painted, tile } from "./tile.ts";

const MASTER_MAP = 0x25000000;
/** The row for an item of no type, or with no effect that has a row. */
const DEFAULT_ROW = 0x21;

type Rows = readonly (readonly [row: number, icon: Icon])[];

const PLAIN_GROUND = 0x3c3832;
const GROUNDS = new Map<number, number>([
  [ItemType.meleeWeapon, 0x5a3430],
  [ItemType.missileWeapon, 0x5a4428],
  [ItemType.caster, 0x463462],
  [ItemType.armour, 0x34445a],
  [ItemType.clothing, 0x305450],
  [ItemType.jewellery, 0x5a3452],
  [ItemType.gem, 0x4a3458],
  [ItemType.food, 0x3c5230],
  [ItemType.money, 0x565028],
  [ItemType.container, 0x4c3c2a],
  [ItemType.spellComponent, 0x30405c],
]);

/** By bit: magical, poisoned, health, mana, stamina, then fire and the other kinds of damage. */
const AURAS = [
  0x4f8cff, 0x58c84a, 0xf0483c, 0x4fc0ff, 0xf0d040, 0xff8a28, 0xc070ff, 0xbfeaff, 0x8cf03c,
  0xb8b8b8, 0xc8b8a0, 0xa0b0c0, 0x8a3cc8,
];

/** By the power of a spell's scarab. */
const POWERS = [
  0x70747c, 0x8c6c48, 0xb0683c, 0x9ca8b8, 0xc8a438, 0x48a060, 0x48a8c0, 0x5868d0, 0x9048b8,
  0xc84058,
];

/** Only shows through an icon's white. It pales towards the top left. */
function wash(colour: number): Icon {
  return painted(colour, (x, y) => 1.25 - (0.25 * (x + y)) / ICON_SIZE);
}

/** Dots with dark rims in the top left corner, and nothing elsewhere. */
function badge(colour: number, ...dots: [x: number, y: number][]): Icon {
  return painted(colour, (x, y) => {
    const nearest = Math.min(...dots.map((dot) => Math.hypot(x - dot[0], y - dot[1])));
    return [1, 1, 1, 0.1][Math.round(nearest)];
  });
}

function fromOne(icons: readonly Icon[]): Rows {
  return icons.map((icon, index) => [index + 1, icon]);
}

/** Each has retail's key in the master map, and retail's id. */
function layers(): { name: string; key: number; id: number; rows: Rows }[] {
  const types = Array.from({ length: 32 }, (_, bit) => GROUNDS.get(2 ** bit) ?? PLAIN_GROUND);
  const [reversed, usual] = [wash(0xc03028), wash(0x90c0e8)];
  const self = badge(0xffe070, [4, 4]);
  const fellowship = badge(0x80f090, [4, 4], [10, 4], [4, 10]);
  const maps: Record<string, Rows> = {
    ItemBackgrounds: fromOne([...types, PLAIN_GROUND].map(tile)),
    ItemEffects: [...fromOne(AURAS.map(wash)), [DEFAULT_ROW, wash(0x000000)]],
    SpellBackgrounds: fromOne(POWERS.map(tile)),
    SpellOverlays: fromOne([reversed, usual, self, fellowship]),
  };
  return Object.entries(maps).map(([name, rows], index) => ({
    name,
    rows,
    key: 0x10000004 + index,
    id: 0x25000008 + index,
  }));
}

function mapOf(ids: [number, number][], names: [number, string][] = []): EnumIdMap {
  const buckets = { idBuckets: BUCKET_INDEX, nameBuckets: BUCKET_INDEX };
  return {
    client: { ...buckets, ids: new Map(ids), names: new Map(names) },
    server: { ...buckets, ids: new Map(), names: new Map() },
  };
}

export function addIconLayers(records: RecordSet): void {
  const all = layers();
  for (const { id, rows } of all) {
    const map = mapOf(rows.map(([row, icon]) => [row, addPixels(records, icon)]));
    records.add("EnumIdMap", map, id);
  }
  const master = mapOf(
    all.map(({ key, id }) => [key, id]),
    all.map(({ key, name }) => [key, name]),
  );
  records.add("EnumIdMap", master, MASTER_MAP);
}
