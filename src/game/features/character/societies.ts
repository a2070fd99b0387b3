/** In the order of their bits. */
export const SOCIETIES = [
  { name: "Celestial Hand", standing: "celestialHandStanding" },
  { name: "Eldrytch Web", standing: "eldrytchWebStanding" },
  { name: "Radiant Blood", standing: "radiantBloodStanding" },
] as const;

const RANKS = { Adept: 101, Knight: 301, Lord: 601, Master: 1001 };

export function societyRank(standing: number): string {
  return Object.entries(RANKS).findLast(([, least]) => standing >= least)?.[0] ?? "Initiate";
}
