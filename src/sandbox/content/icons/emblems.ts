/** The framed icons of spells, skills and professions. */
import {
  EMBLEM_ICONS,
  eachOf,
  FIXTURE_ICONS,
  type GearName,
  SPELL_ICONS,
  skillIcon,
} from "../catalogue.ts";
import { PIECES } from "../gear/pieces.ts";
import type { RecordSet } from "../record-set.ts";
import type { Mesh } from "../shapes/mesh.ts";
import { SKILL } from "../tables/skills.ts";
import { addPixels, type Icon, inked } from "./icon.ts";
import * as sign from "./signs.ts";
import { ICON_SIZE, sketch } from "./sketch.ts";
import { insetOf, tile } from "./tile.ts";

const SIGNS = {
  flame: sign.flame,
  snowflake: sign.snowflake,
  eye: sign.eye,
  spark: () => sign.lightning(0xfff080),
  acid: () => sign.drop(0x88f030),
  blood: () => sign.drop(0xe02828),
  mana: () => sign.drop(0x68b0ff),
  heart: () => sign.heart(0xf04048),
  sun: () => sign.sun(0xffd040),
  star: () => sign.star(0xe8f0ff),
  up: () => sign.arrow(0x88f068),
  down: () => sign.falling(0xff6848),
  speed: () => sign.chevrons(0xf8f0c0),
  ward: () => sign.kite(0xb8d0f0),
  whirl: () => sign.spiral(0xe0b8ff),
  time: () => sign.hourglass(0xe8d8a0),
} satisfies Record<string, () => Mesh>;

type Subject = GearName | keyof typeof SIGNS;
/** A ground of 0xRRGGBB, what is shown on it, and what is shown small in its corner. */
type Emblem = readonly [ground: number, subject: Subject, badge?: Subject];

const [WAR, LIFE, CREATURE, ITEM, BANE] = [0x8c2c20, 0x287848, 0x2c58a0, 0x6c3c9c, 0x443848];
const [ARMS, CRAFT, LORE] = [0x5e6878, 0x5c7040, 0x484c94];

const SPELLS: Readonly<Record<keyof typeof SPELL_ICONS, Emblem>> = {
  flameBolt: [WAR, "flame"],
  frostBolt: [0x245c8c, "snowflake"],
  lightningBolt: [0x54308c, "spark"],
  acidBolt: [0x3c5820, "acid"],
  heal: [LIFE, "heart", "up"],
  harm: [BANE, "heart", "down"],
  stamina: [LIFE, "sun", "up"],
  mana: [LIFE, "mana", "up"],
  regeneration: [LIFE, "heart", "time"],
  vitae: [BANE, "skull"],
  strength: [CREATURE, "mace", "up"],
  weakness: [BANE, "mace", "down"],
  run: [CREATURE, "speed"],
  slow: [BANE, "time", "down"],
  jump: [CREATURE, "up"],
  focus: [CREATURE, "eye", "up"],
  ward: [LIFE, "ward"],
  vulnerability: [BANE, "ward", "down"],
  fireWard: [LIFE, "ward", "flame"],
  blade: [ITEM, "sword", "star"],
  recall: [ITEM, "whirl"],
};

const CALLINGS: Readonly<Record<keyof typeof EMBLEM_ICONS, Emblem>> = {
  heritage: [CRAFT, "sun"],
  adventurer: [CRAFT, "pack"],
  soldier: [ARMS, "sword", "shield"],
  archer: [ARMS, "bow"],
  mage: [LORE, "wand", "flame"],
  healer: [LIFE, "herb", "heart"],
  rogue: [BANE, "dagger", "key"],
};

const FIXTURES: Readonly<Record<keyof typeof FIXTURE_ICONS, Emblem>> = {
  portal: [0x481c88, "whirl"],
  lifestone: [CREATURE, "star"],
  door: [ARMS, "key"],
  sign: [CRAFT, "scroll"],
  corpse: [BANE, "skull"],
};

/** By the game's number for each. */
// biome-ignore format: a table reads best as one

const SKILLS: Readonly<Record<keyof typeof SKILL, Emblem>> = {
meleeDefence: [ARMS, "ward", "dagger"],
missileDefence: [ARMS, "ward", "arrow"],
twoHanded: [ARMS, "axe"],
heavyWeapons: [ARMS, "mace"],
lightWeapons: [ARMS, "sword"],
finesseWeapons: [ARMS, "dagger"],
missileWeapons: [ARMS, "bow"],
shield: [ARMS, "shield"],
dualWield: [ARMS, "sword", "dagger"],
recklessness: [ARMS, "axe", "flame"],
sneakAttack: [ARMS, "dagger", "eye"],
dirtyFighting: [ARMS, "dagger", "blood"],
itemTinkering: [CRAFT, "ring", "salvageTool"],
assessPerson: [CRAFT, "eye", "crown"],
deception: [CRAFT, "eye", "whirl"],
healing: [CRAFT, "healingKit"],
jump: [CRAFT, "up"],
lockpick: [CRAFT, "lockpick", "key"],
run: [CRAFT, "speed"],
assessCreature: [CRAFT, "eye", "fang"],
weaponTinkering: [CRAFT, "sword", "salvageTool"],
armourTinkering: [CRAFT, "shield", "salvageTool"],
magicItemTinkering: [CRAFT, "wand", "salvageTool"],
leadership: [CRAFT, "crown"],
loyalty: [CRAFT, "heart"],
fletching: [CRAFT, "arrow"],
alchemy: [CRAFT, "staminaPotion"],
cooking: [CRAFT, "meat"],
salvaging: [CRAFT, "salvageBag"],
arcaneLore: [LORE, "book"],
magicDefence: [LORE, "ward", "star"],
manaConversion: [LORE, "mana"],
creatureMagic: [LORE, "star"],
itemMagic: [LORE, "sword", "star"],
lifeMagic: [LORE, "heart"],
warMagic: [LORE, "flame"],
voidMagic: [LORE, "skull"],
summoning: [LORE, "whirl"],
};

const BADGE_FILL = 0.44;
/** Texels right and down from the middle. */
const BADGE_SHIFT = 7;

/** A client shows the spell's background round the tile, and tints the white line between them. */
function mounted(icon: Icon): Icon {
  return icon.map((byte, at) => {
    const inset = insetOf((at >> 2) % ICON_SIZE, Math.floor((at >> 2) / ICON_SIZE));
    return [0, 0, 0xff][inset] ?? byte;
  });
}

function stamp(onto: Icon, icon: Icon, shift: number): void {
  const offset = 4 * shift * (ICON_SIZE + 1);
  for (let at = 0; at + offset < onto.length; at += 4) {
    if (icon[at + 3] > 0) onto.set(icon.subarray(at, at + 4), at + offset);
  }
}

export function addEmblems(records: RecordSet): void {
  const drawn = new Map<string, Icon>();
  function drawing(subject: Subject, fill: number): Icon {
    const key = `${subject} ${fill}`;
    if (!drawn.has(key)) {
      const { mesh, view } =
        subject in SIGNS
          ? { mesh: SIGNS[subject as keyof typeof SIGNS], view: {} }
          : PIECES[subject as GearName];
      drawn.set(key, inked(sketch(mesh(), { ...view, fill })));
    }
    return drawn.get(key) as Icon;
  }
  function iconOf([ground, subject, badge]: Emblem): Icon {
    const icon = tile(ground);
    stamp(icon, drawing(subject, 0.76), 0);
    if (badge) stamp(icon, drawing(badge, BADGE_FILL), BADGE_SHIFT);
    return icon;
  }
  const add = (emblem: Emblem, id: number): number => addPixels(records, iconOf(emblem), id);
  for (const [name, id] of eachOf(SPELL_ICONS))
    addPixels(records, mounted(iconOf(SPELLS[name])), id);
  for (const [name, id] of eachOf(EMBLEM_ICONS)) add(CALLINGS[name], id);
  for (const [name, id] of eachOf(FIXTURE_ICONS)) add(FIXTURES[name], id);
  for (const [name, skill] of eachOf(SKILL)) add(SKILLS[name], skillIcon(skill));
}
