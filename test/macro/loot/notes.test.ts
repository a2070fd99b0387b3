import { expect, test } from "vitest";
import { Spoils } from "../../../src/macro/features/loot/spoils.ts";
import { gainedOf } from "../../../src/macro/features/shopping/selling.ts";

const notes = (id, amount, classId = 20630) => ({
  ...{ id, amount, classId },
  ...{ objectClass: "TradeNote", stackLimit: 250 },
});
const lotOf = (item) => ({ item, amount: item.amount });

test.each([
  ["those of the start", [notes(1, 10)], [], []],
  ["the same, split", [notes(1, 4), notes(2, 6)], [], []],
  ["three more in their stack", [notes(1, 13)], [], [3]],
  ["five more, in two stacks", [notes(2, 2), notes(1, 13)], [], [2, 3]],
  ["more, that are being sold as loot", [notes(1, 11)], [notes(2, 2)], [1]],
  ["another sort", [notes(1, 10), notes(2, 2, 2627)], [], [2]],
])(
  "of ten trade notes at the start, only what is gained is cashed: %s",
  (_, named, marked, amounts) => {
    const packs = {
      all: [notes(1, 10)],
      count: (matches) => packs.all.filter(matches).reduce((sum, { amount }) => sum + amount, 0),
    };
    const spoils = new Spoils({ starts: 1, stateOf: () => packs });
    spoils.noteStart();
    packs.all = [...named, ...marked];
    const lots = gainedOf(spoils, named.map(lotOf), marked.map(lotOf));
    expect(lots.map(({ amount }) => amount)).toEqual(amounts);
  },
);
