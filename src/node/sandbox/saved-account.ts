// The form in which an account is stored. What a release has written must open in every later one.
import { z } from "zod";
import { decode, encode } from "../../codec/codec.ts";
import { cellId } from "../../geometry/cell-id.ts";
import { PlayerOptions } from "../../protocol/messages/structures/player-options.ts";
import { CLASSES_BY_ID } from "../../sandbox/content/objects/classes.ts";
import { SPELLS } from "../../sandbox/content/tables/spells.ts";
import { ATTRIBUTE_NAMES, VITAL_NAMES } from "../../sandbox/server/character/being.ts";
import type { Character } from "../../sandbox/server/character/character.ts";
import { JACK_OF_ALL_TRADES } from "../../sandbox/server/character/creation.ts";
import { Item } from "../../sandbox/server/character/item.ts";
import type { Account } from "../../sandbox/server/lobby/accounts.ts";

const FORMAT_VERSION = 1;

const whole = z.uint32();
const amount = z.int().nonnegative();
const share = z.number().min(0).max(1);
const text = z.string();

function setOf<Member>(member: z.ZodType<Member>) {
  return z.array(member).transform((members) => new Set(members));
}

/** An id, for the thing that it names. */
function oneOf<Thing>(noun: string, find: (id: number) => Thing | undefined) {
  return whole
    .refine((id) => find(id) !== undefined, `there is no such ${noun}`)
    .transform((id) => find(id) as Thing);
}

const point = { x: z.number(), y: z.number(), z: z.number() };
const position = z.object({
  cell: whole.transform(cellId),
  origin: z.object(point),
  orientation: z.object({ w: z.number(), ...point }),
});

const attribute = z.object({ ranks: whole, innate: whole, experience: whole });
const skill = attribute.extend({
  id: whole,
  training: whole,
  lastDifficulty: whole,
  lastUsed: z.number(),
});

/** All that an item can have of its own. */
const ownProperties = z
  .strictObject({
    ...{ stackSize: z.int().min(1).max(0xffff), slot: whole, dye: whole, shade: share },
    ...{ usesLeft: whole, value: whole, workmanship: whole, itemsInSalvage: whole },
    ...{ name: text, inscription: text, scribe: text },
  })
  .partial();

const item: z.ZodType<Item> = z.lazy(() =>
  z
    .object({
      id: whole,
      classId: oneOf("class of item", (id) => CLASSES_BY_ID.get(id)),
      own: ownProperties,
      contents: z.array(item).default([]),
      pages: z.array(z.object({ authorId: whole, author: text, text })).optional(),
    })
    .transform(({ id, classId, own, contents, pages }) => {
      const made = new Item(id, classId, own);
      made.contents.push(...contents);
      made.pages = pages ?? made.pages;
      return made;
    }),
);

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
    options: z.base64().transform((bytes) => decode(PlayerOptions, Buffer.from(bytes, "base64"))),
    friendIds: setOf(whole),
    squelches: z.array(z.object({ id: whole, name: text, wholeAccount: z.boolean() })),
    patronId: whole.optional(),
  })
  .transform((saved): Character => ({ ...saved, knack: JACK_OF_ALL_TRADES }));

const account = z.object({ name: text.min(1), digest: text, characters: z.array(character) });

function plainItem({ id, weenie, own, contents, pages }: Item): object {
  return {
    id,
    classId: weenie.classId,
    own,
    contents: contents.length > 0 ? contents.map(plainItem) : undefined,
    // A book that comes written cannot be changed.
    pages: weenie.pages?.length === 0 ? pages : undefined,
  };
}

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

export class LaterVersionError extends Error {}

/** Throws a LaterVersionError, or some other that says what is wrong with the text. */
export function parseAccount(source: string): Account {
  // An editor may have saved it with a byte-order mark.
  const saved: unknown = JSON.parse(source.trim());
  const versioned = z.object({ version: z.int().min(1) }).safeParse(saved);
  if (!versioned.success) throw new Error("it has no format version");
  const { version } = versioned.data;
  if (version > FORMAT_VERSION) {
    throw new LaterVersionError(
      `it has format ${version}, and this acdream reads ${FORMAT_VERSION}`,
    );
  }
  const { data, error } = account.safeParse(saved);
  if (data) return data;
  const [{ path, message }] = error.issues;
  throw new Error(`${path.join(".")}: ${message}`);
}
