// The form in which an account is stored. What a release has written must open in every later one.
import { z } from "zod";
import { decode, encode } from "../../codec/codec.ts";
import { Training } from "../../protocol/messages/constants/character.ts";
import { PlayerOptions } from "../../protocol/messages/structures/player-options.ts";
import { TOTALS } from "../../sandbox/content/tables/experience.ts";
import { SPELLS } from "../../sandbox/content/tables/spells.ts";
import { ATTRIBUTE_NAMES, VITAL_NAMES } from "../../sandbox/server/character/being.ts";
import type { Character } from "../../sandbox/server/character/character.ts";
import { ALL_CHAT } from "../../sandbox/server/character/chat-types.ts";
import { JACK_OF_ALL_TRADES } from "../../sandbox/server/character/creation.ts";
import type { Account } from "../../sandbox/server/lobby/accounts.ts";
import {
  amount,
  item,
  oneOf,
  parseSaved,
  plainItem,
  position,
  setOf,
  share,
  text,
  whole,
} from "./saved-parts.ts";

/** Format 1 lacks `filters`, a squelch's `chatTypes` and `lastOutdoorDeath`. */
const FORMAT_VERSION = 2;

const attribute = z.object({ ranks: whole, innate: whole, experience: whole });
const skill = attribute
  .extend({
    id: whole,
    training: whole,
    lastDifficulty: whole,
    lastUsed: z.number(),
  })
  .transform((saved) => {
    // Ranks cost more when format 1 was written, so what was spent then buys more of them now.
    const totals =
      saved.training === Training.specialised ? TOTALS.specialisedSkills : TOTALS.trainedSkills;
    const paidFor = totals.findLastIndex((total) => total <= saved.experience);
    return { ...saved, ranks: Math.max(saved.ranks, paidFor) };
  });

const character = z
  .object({
    ...{ id: whole, name: text.min(1), heritage: whole, gender: whole, profession: text },
    face: z.object({
      ...{ eyes: whole, nose: whole, mouth: whole },
      ...{ hairColour: whole, eyeColour: whole, hairStyle: whole },
    }),
    shades: z.object({ skin: share, hair: share }),
    ...{ createdAt: amount, deleteAt: z.number().optional(), age: amount },
    ...{ logins: whole, deaths: whole, level: whole.min(1), skillCredits: whole },
    ...{ totalExperience: amount, unspentExperience: amount },
    ...{ vitae: share, deathLevel: whole, vitaeExperience: amount },
    attributes: z.record(z.enum(ATTRIBUTE_NAMES), attribute),
    vitals: z.record(z.enum(VITAL_NAMES), attribute.extend({ current: whole })),
    skills: z
      .array(skill)
      .transform((skills) => new Map(skills.map(({ id, ...rest }) => [id, rest]))),
    enchantments: z.array(
      z.object({
        spell: oneOf("spell", (id) => SPELLS.find((spell) => spell.id === id)),
        casterId: whole,
        layer: whole,
        age: amount,
      }),
    ),
    ...{
      spells: setOf(whole),
      finishedQuests: setOf(text),
      titles: setOf(whole),
      shownTitle: whole,
    },
    ...{ contents: z.array(item), equipment: z.array(item), position, sanctuary: position },
    lastOutdoorDeath: position.optional(),
    options: z.base64().transform((bytes) => decode(PlayerOptions, Buffer.from(bytes, "base64"))),
    friendIds: setOf(whole),
    squelches: z.array(
      z.object({
        id: whole,
        name: text,
        wholeAccount: z.boolean(),
        chatTypes: whole.default(ALL_CHAT),
      }),
    ),
    filters: whole.default(0),
    patronId: whole.optional(),
  })
  .transform((saved): Character => ({ ...saved, knack: JACK_OF_ALL_TRADES }));

const account = z.object({ name: text.min(1), digest: text, characters: z.array(character) });

function plainCharacter({ knack: _, ...character }: Character): object {
  return {
    ...character,
    skills: [...character.skills].map(([id, figures]) => ({ id, ...figures })),
    enchantments: character.enchantments.map((each) => ({ ...each, spell: each.spell.id })),
    contents: character.contents.map(plainItem),
    equipment: character.equipment.map(plainItem),
    // As on the wire, whose layout will never change.
    options: Buffer.from(encode(PlayerOptions, character.options)).toString("base64"),
  };
}

export function formatAccount({ name, digest, characters }: Account): string {
  const saved = {
    version: FORMAT_VERSION,
    name,
    digest,
    characters: characters.map(plainCharacter),
  };
  return `${JSON.stringify(saved, (_, value) => (value instanceof Set ? [...value] : value))}\n`;
}

export function parseAccount(source: string): Account {
  return parseSaved(source, account, FORMAT_VERSION);
}
