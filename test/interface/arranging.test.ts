import fc from "fast-check";
import { expect, test } from "vitest";
import { arrange, boxAt } from "../../src/ui/kit/arranging.ts";

const box = (left, top, width, height) => ({ left, top, width, height });

/** The main screen at 1280 by 720, in a fight. */
const room = { width: 90.4, height: 50.4 };
const fixed = [
  box(0, 0, 17, 7.8),
  box(34.2, 0, 22, 3.7),
  box(78.9, 0, 11.5, 12.8),
  box(0, 36.4, 28.5, 14),
  box(29.5, 41.3, 31.4, 9.1),
  box(69.2, 47.3, 21.2, 3.1),
];
const screen = { viewport: room, fixed, placed: [] };

const wish = (x, y, width, height) => ({ wanted: boxAt({ x, y }, { width, height }, room) });
const inventory = wish(1, 0.5, 24.6, 43);
const vendor = wish(0.42, 0.22, 25, 32);
const examination = wish(0, 0.28, 20, 23);

function meet(a, b) {
  const across = Math.min(a.left + a.width, b.left + b.width) - Math.max(a.left, b.left);
  const down = Math.min(a.top + a.height, b.top + b.height) - Math.max(a.top, b.top);
  return across > 0.11 && down > 0.11;
}

function openInTurn(requests) {
  return requests.reduce((boxes, _, count) => {
    const open = requests.slice(0, count + 1).map((each, at) => ({ ...each, present: boxes[at] }));
    return arrange(open, screen);
  }, []);
}

test("a pack, a vendor and an examination lie apart, whichever opens first", () => {
  fc.assert(
    fc.property(
      fc.shuffledSubarray([inventory, vendor, examination], { minLength: 3 }),
      (order) => {
        const [a, b, c] = openInTurn(order);
        expect([meet(a, b), meet(a, c), meet(b, c)]).toEqual([false, false, false]);
      },
    ),
    { seed: 1, numRuns: 30 },
  );
});

test("a question moves no window, and a bar that grows moves only the one over it", () => {
  const boxes = openInTurn([examination, vendor]);
  const open = [examination, vendor].map((each, at) => ({ ...each, present: boxes[at] }));
  const question = { ...wish(0.5, 0.2, 60, 20), isPassing: true };
  expect(arrange([...open, question], screen).slice(0, 2)).toEqual(boxes);

  const taller = box(29.5, 30, 31.4, 20.4);
  expect(meet(boxes[1], taller)).toBe(true);
  const [kept, moved] = arrange(open, { ...screen, fixed: [...fixed, taller] });
  expect(kept).toEqual(boxes[0]);
  expect(meet(moved, taller)).toBe(false);
});

test("however many are open, each is on screen, clear of the fixed parts, and fit to work in", () => {
  const share = fc.integer({ min: 0, max: 10 }).map((tenths) => tenths / 10);
  const length = fc.integer({ min: 8, max: 48 });
  const wishes = fc.array(fc.tuple(share, share, length, length), { minLength: 1, maxLength: 7 });
  fc.assert(
    fc.property(wishes, (all) => {
      const requests = all.map((each) => wish(...each));
      for (const [at, found] of openInTurn(requests).entries()) {
        const { wanted } = requests[at];
        expect(fixed.filter((part) => meet(part, found))).toEqual([]);
        expect(Math.min(found.left, found.top)).toBeGreaterThan(-0.01);
        expect(found.left + found.width).toBeLessThan(room.width + 0.01);
        expect(found.top + found.height).toBeLessThan(room.height + 0.01);
        expect(found.width).toBeGreaterThan(Math.min(wanted.width, 24) - 0.11);
        expect(found.height).toBeGreaterThan(wanted.height / 2 - 0.11);
      }
    }),
    { seed: 1, numRuns: 40 },
  );
});
