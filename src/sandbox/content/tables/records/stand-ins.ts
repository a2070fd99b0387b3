import {
  BOLTS,
  CHEST,
  CLOTHING,
  CREATURES,
  EMBLEM_ICONS,
  GEAR,
  ORRERY,
  PEOPLE,
  SPELL_ICONS,
  skillIcon,
} from "../../catalogue.ts";
import { DOOR_MOTION_TABLE, SETUPS } from "../../model-ids.ts";
import { CLASSES } from "../../objects/classes.ts";
import type { RecordSet } from "../../record-set.ts";
import { SKILLS } from "../skills.ts";

/** Until the catalogue's own records are all made, each that is missing is a copy of another. */
export function addStandIns({ archives: { portal } }: RecordSet): void {
  const copy = (id: number, original: number): void => {
    const bytes = portal.get(original)?.slice();
    if (!bytes || portal.has(id)) return;
    new DataView(bytes.buffer).setUint32(0, id, true);
    portal.set(id, bytes);
  };
  const { male, female } = PEOPLE;
  for (const body of [female, ...Object.values(CREATURES)]) {
    for (const key of ["setup", "motionTable", "combatTable"] as const) copy(body[key], male[key]);
  }
  // ACE stops if a missile has no sphere.
  for (const { setup } of [GEAR.arrow, ...Object.values(BOLTS)]) copy(setup, male.setup);
  const things = [GEAR, CLOTHING].flatMap(Object.values<{ setup: number }>);
  for (const { setup } of [...things, CHEST, ORRERY]) copy(setup, SETUPS.sack);
  for (const each of Object.values(CLOTHING))
    copy(each.clothingTable, CLOTHING.shirt.clothingTable);
  const [picture = 0] = [...portal.keys()]
    .filter((id) => id >>> 24 === 6)
    .sort((a, b) => (portal.get(a)?.length ?? 0) - (portal.get(b)?.length ?? 0));
  const icons = [
    ...[EMBLEM_ICONS, SPELL_ICONS].flatMap(Object.values<number>),
    ...Object.values(GEAR).map(({ icon }) => icon),
    ...SKILLS.map(({ id }) => skillIcon(id)),
  ];
  for (const icon of icons) copy(icon, picture);
  for (const { properties } of CLASSES) {
    copy(properties.icon ?? picture, picture);
    copy(properties.soundTable ?? male.soundTable, male.soundTable);
    copy(properties.scriptTable ?? male.scriptTable, male.scriptTable);
  }
  copy(CHEST.motionTable, DOOR_MOTION_TABLE);
}
