// ACE makes Olthoi players from classes of these names, and takes their attributes and skills from there.
import { SkillId } from "../../../protocol/messages/constants/character.ts";
import { CREATURES } from "../catalogue.ts";
import { human } from "../objects/people.ts";
import type { Weenie } from "../objects/weenie.ts";

const OLTHOI_CREATURE = 1;
const FIRST_CLASS = 43480;
const FIRST_HERITAGE = 12;
const { meleeDefence, lightWeapons, warMagic, run, jump } = SkillId;

const OLTHOI = ["olthoiplayer", "olthoiacidplayer"].map(
  (className, index): Weenie => ({
    ...human,
    classId: FIRST_CLASS + index,
    className,
    attributes: {
      strength: 200,
      endurance: 200,
      coordination: 150,
      quickness: 150,
      focus: 90,
      self: 90,
    },
    skills: { [meleeDefence]: 100, [index ? warMagic : lightWeapons]: 150, [run]: 50, [jump]: 10 },
    properties: {
      ...human.properties,
      ...CREATURES.spider,
      name: `Hatchling ${index + 1}`,
      creatureType: OLTHOI_CREATURE,
      heritage: FIRST_HERITAGE + index,
    },
  }),
);

/** Without these, ACE throws when one of its staff asks for an Olthoi, and never answers. */
const STAFF = Object.entries({ admin: 4, sentinel: 3648 }).map(
  ([className, classId]): Weenie => ({ ...human, classId, className }),
);

export const CLASSES_FOR_OLTHOI = [...OLTHOI, ...STAFF];
