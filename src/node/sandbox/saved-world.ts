// The form in which what players have left in chests and on the ground is stored.
import { z } from "zod";
import type { Hoard } from "../../sandbox/server/character/item.ts";
import { item, parseSaved, plainItem, position, whole } from "./saved-parts.ts";

const FORMAT_VERSION = 1;

const world = z.object({
  hoards: z.array(z.object({ chestClassId: whole.optional(), position, items: z.array(item) })),
});

export function formatWorld(hoards: readonly Hoard[]): string {
  const plain = hoards.map((hoard) => ({ ...hoard, items: hoard.items.map(plainItem) }));
  return `${JSON.stringify({ version: FORMAT_VERSION, hoards: plain })}\n`;
}

export function parseWorld(source: string): Hoard[] {
  return parseSaved(source, world, FORMAT_VERSION).hoards;
}
