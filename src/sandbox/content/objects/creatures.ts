import { DamageType } from "../../../protocol/messages/constants/combat.ts";
import { ItemType, PhysicsState, Usability } from "../../../protocol/messages/constants/objects.ts";
import { CREATURES, type CreatureName } from "../catalogue.ts";
import { SKILL, VITAL_FORMULAS } from "../tables/skills.ts";
import { ARMS } from "./items/arms.ts";
import { SPOILS } from "./items/spoils.ts";
import { coins, SUPPLIES } from "./items/supplies.ts";
import { ALWAYS_ON_RADAR, RadarColour, RETALIATES } from "./properties.ts";
import { classNameOf, type Lot, lot, type Weenie } from "./weenie.ts";

/** From a creature's death until another stands in its place. */
export const RESPAWN_SECONDS = 45;

const CreatureType = { rat: 10, undead: 14, wisp: 20, skeleton: 30 } as const;
const HAUNTS = 6;
/** Low, so that a beginner's blows and spells nearly always land. */
const ATTRIBUTES = {
  strength: 30,
  endurance: 10,
  quickness: 20,
  coordination: 10,
  focus: 10,
  self: 10,
};
const HEALTH_FROM_ENDURANCE = ATTRIBUTES.endurance / VITAL_FORMULAS.health.divisor;

interface Breed {
  readonly name: string;
  readonly look: CreatureName;
  readonly creatureType?: number;
  readonly level: number;
  readonly health: number;
  readonly damage: number;
  readonly damageType: number;
  readonly experience: number;
  /** Metres: how near it notices a player, if it attacks unprovoked. */
  readonly awareness?: number;
  /** Metres from home: how far it strolls, and how far it chases. */
  readonly roam?: number;
  readonly homeRadius: number;
  readonly goods: readonly Lot[];
}

export function ringOfHaunts(radius: number): Weenie["haunts"] {
  return Array.from({ length: HAUNTS }, (_, step) => {
    const bearing = (2 * Math.PI * step) / HAUNTS;
    return [radius * Math.sin(bearing), radius * Math.cos(bearing)];
  });
}

function creature(classId: number, breed: Breed): Weenie {
  const { look, health, damage, damageType, roam, goods, ...properties } = breed;
  const { edgeSlide, gravity, reportCollisions } = PhysicsState;
  return {
    classId,
    className: classNameOf(breed.name),
    type: "creature",
    properties: {
      ...CREATURES[look],
      ...properties,
      tolerance: breed.awareness ? undefined : RETALIATES,
      itemType: ItemType.creature,
      physicsState: edgeSlide | gravity | reportCollisions,
      usability: Usability.no,
      stuck: true,
      attackable: true,
      radarBehaviour: ALWAYS_ON_RADAR,
      radarColour: RadarColour.gold,
      healthRate: 0.2,
      staminaRate: 5,
      manaRate: 1,
    },
    attributes: ATTRIBUTES,
    vitals: { health: health - HEALTH_FROM_ENDURANCE, stamina: 200, mana: 0 },
    skills: { [SKILL.lightWeapons]: 25 + 3 * breed.level },
    anatomy: { armour: breed.level, damage, variance: 0.5, damageType },
    haunts: roam ? ringOfHaunts(roam) : undefined,
    goods,
  };
}

const { bludgeoning, lightning, piercing, slashing } = DamageType;

export const BEASTS = {
  rat: creature(100_900, {
    name: "Barrow Rat",
    look: "rat",
    creatureType: CreatureType.rat,
    level: 1,
    health: 10,
    damage: 1,
    damageType: piercing,
    experience: 300,
    awareness: 4,
    roam: 0.9,
    homeRadius: 9,
    goods: [lot(SPOILS.ratTail)],
  }),
  gaoler: creature(100_901, {
    name: "Skeleton Gaoler",
    look: "skeleton",
    creatureType: CreatureType.skeleton,
    level: 4,
    health: 28,
    damage: 2,
    damageType: slashing,
    experience: 1200,
    awareness: 5,
    homeRadius: 11,
    goods: [lot(SPOILS.key), lot(ARMS.axe), lot(SPOILS.skull), lot(coins, 25)],
  }),
  king: creature(100_902, {
    name: "Barrow King",
    look: "barrowKing",
    creatureType: CreatureType.undead,
    level: 8,
    health: 60,
    damage: 4,
    damageType: bludgeoning,
    experience: 3000,
    // Too short to reach through the door.
    awareness: 5,
    homeRadius: 14,
    goods: [lot(SPOILS.crown), lot(SPOILS.ring), lot(coins, 120)],
  }),
  spider: creature(100_903, {
    name: "Crypt Spider",
    look: "spider",
    level: 3,
    health: 18,
    damage: 2,
    damageType: piercing,
    experience: 600,
    homeRadius: 8,
    goods: [lot(SPOILS.silk)],
  }),
  wolf: creature(100_904, {
    name: "Grey Wolf",
    look: "wolf",
    level: 4,
    health: 30,
    damage: 3,
    damageType: piercing,
    experience: 900,
    awareness: 8,
    roam: 5,
    homeRadius: 35,
    goods: [lot(SPOILS.pelt)],
  }),
  boar: creature(100_905, {
    name: "Wild Boar",
    look: "boar",
    level: 3,
    health: 35,
    damage: 3,
    damageType: slashing,
    experience: 700,
    roam: 5,
    homeRadius: 35,
    goods: [lot(SPOILS.fang), lot(SUPPLIES.meat, 2)],
  }),
  wisp: creature(100_906, {
    name: "Marsh Wisp",
    look: "wisp",
    creatureType: CreatureType.wisp,
    level: 2,
    health: 14,
    damage: 2,
    damageType: lightning,
    experience: 500,
    roam: 4,
    homeRadius: 35,
    goods: [lot(SUPPLIES.manaPotion)],
  }),
} as const;

const FIRST_TAME_CLASS = 100_950;
export const TAME_ROAM = 6;

/** For crowds: one of each breed, which attacks nobody unprovoked and is mostly on the move. */
export const TAME_BEASTS: readonly Weenie[] = Object.values(BEASTS).map((beast, index) => ({
  ...beast,
  classId: FIRST_TAME_CLASS + index,
  className: `${beast.className}-tame`,
  properties: {
    ...beast.properties,
    tolerance: RETALIATES,
    homeRadius: 40,
    heartbeatInterval: 0.5,
  },
  haunts: ringOfHaunts(TAME_ROAM),
  goods: [],
}));

export function isBeast({ properties }: Weenie): boolean {
  return properties.experience !== undefined;
}
