import type { GearName } from "../catalogue.ts";
import type { Emitter } from "../effects/emitter.ts";
import { flames } from "../effects/scenery.ts";
import { sprite } from "../effects/sprites.ts";
import type { View } from "../icons/sketch.ts";
import type { Mesh } from "../shapes/mesh.ts";
import * as arms from "./arms.ts";
import * as food from "./food.ts";
import * as kit from "./kit.ts";
import * as potions from "./potions.ts";
import * as reagents from "./reagents.ts";
import * as treasure from "./treasure.ts";
import * as trophies from "./trophies.ts";

interface Piece {
  /** It stands on the origin, with its best side to the south. */
  readonly mesh: () => Mesh;
  /** Whether it topples when it is dropped. */
  readonly lies?: boolean;
  /** How its icon shows it. */
  readonly view: View;
  /** What it gives off, and how far up it. */
  readonly emits?: readonly (readonly [Emitter, height: number])[];
  /** 0xRRGGBB. */
  readonly light?: number;
}

function long(mesh: () => Mesh, fatten = 1): Piece {
  return { mesh, lies: true, view: { roll: 45, fatten } };
}

function flat(mesh: () => Mesh): Piece {
  return { mesh, lies: true, view: { turn: 12 } };
}

function standing(mesh: () => Mesh, tip = 18): Piece {
  return { mesh, view: { turn: 20, tip } };
}

const GLINT: Emitter = {
  sprite: sprite("star", 0x70b8ff),
  motion: "drift",
  a: [0, 0, 0.12],
  size: [0.16, 0.05],
  life: 0.9,
  from: [0.02, 0.06],
  rate: { every: 0.3 },
};
const LICK = flames(0.07);
const FIRELIGHT = 0xffa860;

export const PIECES: Readonly<Record<GearName, Piece>> = {
  sword: long(arms.sword, 1.7),
  dagger: long(arms.dagger, 1.3),
  axe: long(arms.axe, 1.3),
  mace: long(arms.mace, 1.4),
  bow: { ...long(arms.bow), view: { roll: -45, fatten: 2 } },
  arrow: long(arms.arrow, 3),
  wand: { ...long(arms.wand, 1.6), emits: [[GLINT, 0.41]] },
  shield: flat(arms.shield),
  flamingSword: {
    ...long(arms.flamingSword, 1.7),
    emits: [0.3, 0.55, 0.8].map((height) => [LICK, height]),
    light: FIRELIGHT,
  },
  torch: { ...long(arms.torch, 1.4), emits: [[flames(0.12), 0.47]], light: FIRELIGHT },
  key: long(kit.key),
  coins: standing(treasure.coins, 28),
  pack: standing(kit.pack),
  book: standing(kit.book, 55),
  scroll: long(kit.scroll, 1.2),
  healingKit: standing(kit.healingKit),
  salvageTool: long(arms.hammer, 1.1),
  salvageBag: standing(kit.salvageBag),
  lockpick: long(kit.lockpick, 1.5),
  healthPotion: standing(potions.healthPotion),
  staminaPotion: standing(potions.staminaPotion),
  manaPotion: standing(potions.manaPotion),
  bread: standing(food.bread, 45),
  apple: standing(food.apple),
  cheese: standing(food.cheese, 30),
  meat: long(food.meat),
  scarab: flat(reagents.scarab),
  herb: flat(reagents.herb),
  powder: standing(reagents.powder),
  tincture: standing(potions.tincture),
  talisman: flat(reagents.talisman),
  taper: { ...long(reagents.taper), view: { roll: 15, fatten: 1.4 } },
  crown: standing(treasure.crown),
  gem: standing(treasure.gem),
  ring: flat(treasure.fingerRing),
  amulet: flat(treasure.amulet),
  pelt: flat(trophies.pelt),
  fang: flat(trophies.fang),
  ratTail: long(trophies.ratTail),
  skull: standing(trophies.skull, 5),
  silk: long(trophies.silk),
};
