const AREAS = [
  "session",
  "character",
  "enchantments",
  "spellbook",
  "inventory",
  "vendor",
  "trade",
  "book",
  "questions",
  "selection",
  "combat",
  "options",
  "chat",
  "fellowship",
  "allegiance",
  "friends",
] as const;

export type Area = (typeof AREAS)[number];

/** A number for each area of the game's state, which rises whenever anything in that area changes. */
export type Revisions = Record<Area, number>;

export function firstRevisions(): Revisions {
  return Object.fromEntries(AREAS.map((area) => [area, 0])) as Revisions;
}

export function reviseAll(revisions: Revisions): void {
  for (const area of AREAS) revisions[area]++;
}
