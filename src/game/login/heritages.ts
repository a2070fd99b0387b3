// What the table of heritages does not say.

/** Where the table has a programmer's name for a heritage or a town. */
const READABLE_NAMES: ReadonlyMap<string, string> = new Map([
  ["Gear", "Gear Knight"],
  ["Olthoi", "Olthoi Soldier"],
  ["OlthoiAcid", "Olthoi Spitter"],
  ["OlthoiLair", "Olthoi Lair"],
]);

export function readableName({ name }: { readonly name: string }): string {
  return READABLE_NAMES.get(name) ?? name;
}

/** The table lists faces, garments and professions for every heritage, even where a server uses none. */
export interface Build {
  /** Without that, it has no clothes, nose, mouth or shape of eye, and its hair styles are whole bodies. */
  readonly isHumanlike: boolean;
  /** Otherwise a server gives it attributes and skills, whatever is asked for. */
  readonly choosesAbilities: boolean;
  /** What it has for skin. */
  readonly hide: string;
}

const HUMAN: Build = { isHumanlike: true, choosesAbilities: true, hide: "Skin" };
const GEAR_KNIGHT: Build = { isHumanlike: false, choosesAbilities: true, hide: "Plating" };
const OLTHOI: Build = { isHumanlike: false, choosesAbilities: false, hide: "Shell" };

/** Servers go by these ids. */
const BUILDS: Readonly<Record<number, Build>> = { 6: GEAR_KNIGHT, 12: OLTHOI, 13: OLTHOI };

export function buildOf({ heritage }: { readonly heritage: number }): Build {
  return BUILDS[heritage] ?? HUMAN;
}
