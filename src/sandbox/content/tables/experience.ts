/** Retail's caps, which ACE's commands take for granted. */
const HIGHEST = { attribute: 190, vital: 196, trained: 208, specialised: 226, level: 275 } as const;

/** What ACE gives a skill that is trained at creation, whatever the table says. */
export const HEAD_START = { ranks: 5, experience: 526 } as const;

function cubic(rank: number): number {
  return (rank * (rank + 1) * (rank + 2)) / 6;
}

function curve(highestRank: number, firstRankCost: number): number[] {
  return Array.from({ length: highestRank + 1 }, (_, rank) =>
    Math.round(firstRankCost * cubic(rank)),
  );
}

const FIRST_TRAINED_RANK = HEAD_START.experience / cubic(HEAD_START.ranks);

/** The total experience for each rank from zero. */
export const TOTALS = {
  attributes: curve(HIGHEST.attribute, 100),
  vitals: curve(HIGHEST.vital, 70),
  trainedSkills: curve(HIGHEST.trained, FIRST_TRAINED_RANK),
  specialisedSkills: curve(HIGHEST.specialised, FIRST_TRAINED_RANK / 2),
  // Characters start at level 1, with no experience.
  levels: [0, ...curve(HIGHEST.level - 1, 1000)],
} as const;
