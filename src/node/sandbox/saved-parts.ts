// What the stored forms have in common. What a release has written must open in every later one.
import { z } from "zod";
import { cellId } from "../../geometry/cell-id.ts";
import { CLASSES_BY_ID } from "../../sandbox/content/objects/classes.ts";
import { Item } from "../../sandbox/server/character/item.ts";

export const whole = z.uint32();
export const amount = z.int().nonnegative();
export const share = z.number().min(0).max(1);
export const text = z.string();

export function setOf<Member>(member: z.ZodType<Member>) {
  return z.array(member).transform((members) => new Set(members));
}

/** An id, for the thing that it names. */
export function oneOf<Thing>(noun: string, find: (id: number) => Thing | undefined) {
  return whole
    .refine((id) => find(id) !== undefined, `there is no such ${noun}`)
    .transform((id) => find(id) as Thing);
}

const point = { x: z.number(), y: z.number(), z: z.number() };
export const position = z.object({
  cell: whole.transform(cellId),
  origin: z.object(point),
  orientation: z.object({ w: z.number(), ...point }),
});

/** All that an item can have of its own. */
const ownProperties = z
  .strictObject({
    ...{ stackSize: z.int().min(1).max(0xffff), slot: whole, dye: whole, shade: share },
    ...{ usesLeft: whole, value: whole, workmanship: whole, itemsInSalvage: whole },
    ...{ name: text, inscription: text, scribe: text },
  })
  .partial();

export const item: z.ZodType<Item> = z.lazy(() =>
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

export function plainItem({ id, weenie, own, contents, pages }: Item): object {
  return {
    id,
    classId: weenie.classId,
    own,
    contents: contents.length > 0 ? contents.map(plainItem) : undefined,
    // A book that comes written cannot be changed.
    pages: weenie.pages?.length === 0 ? pages : undefined,
  };
}

export class LaterVersionError extends Error {}

/** Throws a LaterVersionError, or some other that says what is wrong with the text. */
export function parseSaved<Saved>(source: string, schema: z.ZodType<Saved>, latest: number): Saved {
  // An editor may have saved it with a byte-order mark.
  const saved: unknown = JSON.parse(source.trim());
  const versioned = z.object({ version: z.int().min(1) }).safeParse(saved);
  if (!versioned.success) throw new Error("it has no format version");
  const { version } = versioned.data;
  if (version > latest) {
    throw new LaterVersionError(`it has format ${version}, and this acdream reads ${latest}`);
  }
  const { success, data, error } = schema.safeParse(saved);
  if (success) return data;
  const [{ path, message }] = error.issues;
  throw new Error(`${path.join(".")}: ${message}`);
}
