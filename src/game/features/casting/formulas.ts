// Which components a spell takes. The table has one formula, and each account has its own tapers.
import { hashText, type Spell } from "../../../dat/records/tables/spells.ts";

const FIRST_TAPER = 63;
const TAPER_COUNT = 12;
const PRISMATIC_TAPER = 188;
const CHORIZITE = 111;
const FORMULA_SLOTS = 8;

/** By the scarab that begins a formula: the spell's level, and the tapers that go with a focus. */
const SCARABS: ReadonlyMap<number, { level: number; tapers: number }> = new Map([
  [1, { level: 1, tapers: 1 }],
  [2, { level: 2, tapers: 2 }],
  [3, { level: 3, tapers: 3 }],
  [4, { level: 4, tapers: 3 }],
  [5, { level: 5, tapers: 4 }],
  [6, { level: 6, tapers: 4 }],
  [110, { level: 6, tapers: 3 }],
  [112, { level: 7, tapers: 4 }],
  [192, { level: 7, tapers: 4 }],
  [193, { level: 8, tapers: 4 }],
]);

/** From 1 to 8. */
export function levelOf({ formula }: Spell): number {
  return SCARABS.get(formula[0])?.level ?? 1;
}

/** A school's focus stands in for all but the scarabs and some prismatic tapers. */
export function focusFormula({ formula }: Spell): number[] {
  const kept = formula.filter((id) => SCARABS.has(id) || id === CHORIZITE);
  const tapers = Array(SCARABS.get(formula[0])?.tapers ?? 0).fill(PRISMATIC_TAPER);
  return [...kept, ...tapers].slice(0, FORMULA_SLOTS);
}

/** The sums wrap at 32 bits. */
function taper(sum: number): number {
  return FIRST_TAPER + ((sum >>> 0) % TAPER_COUNT);
}

/** Gives the tapers for slots 1, 3 and 6, from the table's components and the account's key. */
type Scramble = (components: readonly number[], key: number) => (number | undefined)[];

const TAPER_SLOTS = [1, 3, 6];
const SEED_MODULUS = 0x13d573;

function share(key: number, divisor: number): number {
  return Math.floor((key % SEED_MODULUS) / Math.max(divisor, 1));
}

const SCRAMBLES: Readonly<Record<number, Scramble>> = {
  1(components, key) {
    const slots = TAPER_SLOTS.slice(0, Math.max(0, components.length - 5));
    const [scarab, herb, powder, potion, talisman] = components.filter(
      (_, slot) => !slots.includes(slot),
    );
    const sum = scarab + herb + powder + potion + talisman;
    return [
      sum + herb,
      (sum + powder + potion) * share(key, scarab + powder + potion),
      (sum + talisman) * share(key, scarab + talisman),
    ].slice(0, slots.length);
  },
  2: ([a, b, c, , e, f, , h], key) => [
    undefined,
    3 * a + b + c + 2 * e * f + h,
    (3 * a * c + e + 2 * f + h) * share(key, b * h + 2 * e),
  ],
  3([first, second, third, , fifth, sixth, , eighth = 0], key) {
    const mixed = (component: number, modulus: number): number =>
      ((key % modulus) + component) % TAPER_COUNT;
    const [a, b, c] = [mixed(first, SEED_MODULUS), mixed(second, 0x4aefd), mixed(third, 0x96a7f)];
    const [e, f, h] = [mixed(fifth, 0x100a03), mixed(sixth, 0xeb2ef), mixed(eighth, 0x121e7d)];
    const sum = a + b + c + e + f;
    return [
      undefined,
      sum + a * b + c * f + h * (e + 1),
      sum + mixed(0, 0x65039) + 5 * a * b + 11 * c * f + h * (e * (a * b * c * f + 7) + 1),
    ];
  },
};

export function accountFormula({ formula, formulaVersion }: Spell, account: string): number[] {
  const components = formula.filter((id) => id !== 0);
  const sums = SCRAMBLES[formulaVersion]?.(components, hashText(account)) ?? [];
  return components.map((id, slot) => {
    const sum = sums[TAPER_SLOTS.indexOf(slot)];
    return sum === undefined ? id : taper(sum);
  });
}
