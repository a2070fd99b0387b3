import type { Feature } from "./feature.ts";
import type { Incoming } from "./incoming.ts";

function needsFirst(features: readonly Feature[]): Feature[] {
  const withNeeds = (feature: Feature): Feature[] => [
    ...(feature.needs ?? []).flatMap(withNeeds),
    feature,
  ];
  return [...new Set(features.flatMap(withNeeds))];
}

/** What follows from the declarations, worked out once for all the games in a process. */
export class FeatureList {
  /** Each after its needs: the order in which they are made, hear a message and advance. */
  readonly ordered: readonly Feature[];
  /** By message: the places in `ordered` of those that hear it. */
  readonly hearers = new Map<Incoming["type"], number[]>();
  /** The `advance` of each that has one, in that order. */
  readonly advances: readonly ((game: never) => void)[];

  constructor(features: readonly Feature[]) {
    this.ordered = needsFirst(features);
    this.advances = this.ordered.flatMap(({ advance }) => advance ?? []);
    for (const [place, { hears = {} }] of this.ordered.entries()) {
      for (const type of Object.keys(hears) as Incoming["type"][]) {
        this.hearers.set(type, [...(this.hearers.get(type) ?? []), place]);
      }
    }
  }
}
