// The ways in which the character could fight a monster.
import type { Item, Report } from "../../../../bot/index.ts";
import type { Macro } from "../../../macro.ts";
import { PRISMATIC } from "../../crafting/arrowheads.ts";
import { type Batch, Fletching } from "../../crafting/fletching.ts";
import { ATTACKS, LIFE_ATTACKS, type Line } from "../../magic/lines.ts";
import { Magic } from "../../magic/magic.ts";
import type { DamageChoice } from "../../settings/monster-rules.ts";
import { type Arm, Armoury, keyOf } from "./armoury.ts";
import { ELEMENT_BITS, ELEMENTS, type Element, elementsIn } from "./elements.ts";

/** One weapon with one element, or one line of spells with one wand. */
export interface Means {
  readonly key: string;
  readonly style: "melee" | "missile" | "magic";
  /** What is in the main hand. Fists are nothing. */
  readonly item: Item | undefined;
  readonly ammunition?: Item | undefined;
  /** Ammunition that has to be made first. */
  readonly batch?: Batch;
  readonly line?: Line;
  readonly element: Element | undefined;
  /** The choice in a rule that asks for just this. */
  readonly choice: DamageChoice;
  readonly skill: number;
  /** Its damage before a monster's defences, to be compared within one style. */
  readonly strength: number;
  /** Whether it makes its own vulnerability, so that a cast one adds nothing. */
  readonly rends: boolean;
  /** The most power that it may be swung with. */
  readonly mostPower?: number;
}

export const RENDING_GAIN = 2;
/** Of ammunition that is still to be made. */
const USUAL_VARIANCE = 0.3;
/** Critical strike, crippling blow and armour rending. */
const OTHER_IMBUES = { bits: 0x7, gain: 1.3 };
/** A blade that does both thrusts below a third of the bar, and so for less. */
const THRUST = { power: 0.3, gain: 0.8 };
const LIGHT_WEAPONS = 45;
/** Many who never fight by Life Magic have much of it. */
const LIFE_DISCOUNT = 0.7;
const TUSKER_FISTS: Line = { name: "Tusker Fists", families: [230], ids: [2934] };

export const isLauncher = ({ item, role }: Arm): boolean =>
  role === "missile" && item.ammunitionType > 0;

function rends({ properties }: Report, element: Element | undefined): boolean {
  const { imbues = 0, cleavedResistance = 0 } = properties;
  const bits = element && ELEMENT_BITS[element];
  return bits !== undefined && (imbues & bits.rending || cleavedResistance & bits.damage) !== 0;
}

function gainOf({ properties }: Report, species: number): number {
  const isSlayer = species !== 0 && properties.slays === species;
  return (
    (isSlayer ? 2 : 1) * ((properties.imbues ?? 0) & OTHER_IMBUES.bits ? OTHER_IMBUES.gain : 1)
  );
}

function meanDamage({ weapon }: Report): number {
  return weapon ? weapon.damage * (1 - weapon.variance / 2) : 0;
}

export class MeansLister {
  readonly #magic: Magic;
  readonly #armoury: Armoury;
  readonly #fletching: Fletching;
  readonly #species: number;

  constructor(macro: Macro, species: number) {
    this.#magic = macro.stateOf(Magic);
    this.#armoury = macro.stateOf(Armoury);
    this.#fletching = macro.stateOf(Fletching);
    this.#species = species;
  }

  get fists(): Means {
    const skill = this.#magic.skill(LIGHT_WEAPONS)?.level ?? 0;
    const bare = { item: undefined, strength: 1, rends: false, skill };
    return { ...bare, key: "fists", style: "melee", element: "bludgeoning", choice: "bludgeoning" };
  }

  /** It and its ammunition must have been examined. */
  of(arm: Arm, ammunition: readonly Item[]): Means[] {
    const report = this.#armoury.reportOn(arm.item);
    if (!report) return [];
    if (arm.role === "caster") return this.#ofWand(arm.item, report);
    if (!isLauncher(arm)) return this.#ofWeapon(arm, report);
    return this.#ofLauncher(arm.item, report, ammunition);
  }

  #skillWith({ weapon }: Report): number {
    return this.#magic.skill(weapon?.skill ?? 0)?.level ?? 0;
  }

  #ofWeapon({ item, role }: Arm, report: Report): Means[] {
    const elements = elementsIn(report.weapon?.damageType ?? 0, "damage");
    const isTwofold =
      role === "melee" && elements.includes("slashing") && elements.includes("piercing");
    return (elements.length > 0 ? elements : [undefined]).map((element) => {
      const isThrust = isTwofold && element === "piercing";
      return {
        key: `${keyOf(item)} ${element}`,
        style: role === "melee" ? "melee" : "missile",
        item,
        element,
        choice: element ?? "auto",
        skill: this.#skillWith(report),
        strength: meanDamage(report) * gainOf(report, this.#species) * (isThrust ? THRUST.gain : 1),
        rends: rends(report, element),
        ...(isThrust && { mostPower: THRUST.power }),
      };
    });
  }

  /** What is carried of an element is used up before more is made. */
  #ofLauncher(item: Item, report: Report, stacks: readonly Item[]): Means[] {
    const carried = stacks.flatMap((ammunition) => {
      const shot = this.#armoury.reportOn(ammunition);
      if (!shot || ammunition.ammunitionType !== item.ammunitionType) return [];
      const means = this.#shooting(item, report, shot.weapon?.damageType ?? 0, meanDamage(shot));
      return { ...means, key: `${keyOf(item)} ${keyOf(ammunition)}`, ammunition };
    });
    const toBeMade = this.#fletching.batchesFor(item).flatMap((batch) => {
      const damage = batch.damage * (1 - USUAL_VARIANCE / 2);
      const means = this.#shooting(item, report, batch.damageType, damage);
      if (carried.some(({ element }) => element === means.element)) return [];
      return { ...means, key: `${keyOf(item)} ${keyOf(batch.tool)}`, batch };
    });
    return [...carried, ...toBeMade];
  }

  #shooting(item: Item, report: Report, bits: number, shotDamage: number): Omit<Means, "key"> {
    const [own] = elementsIn(report.weapon?.damageType ?? 0, "damage");
    const [element] = bits & PRISMATIC ? [own ?? "piercing"] : elementsIn(bits, "damage");
    const bonus = element === own ? (report.properties.elementalDamage ?? 0) : 0;
    const damage = (shotDamage + bonus) * (report.weapon?.damageModifier || 1);
    return {
      style: "missile",
      item,
      element,
      choice: bits & PRISMATIC ? "prismatic" : (element ?? "auto"),
      skill: this.#skillWith(report),
      strength: damage * gainOf(report, this.#species),
      rends: rends(report, element),
    };
  }

  #ofWand(item: Item, report: Report): Means[] {
    const { damageType = 0, elementalSpellDamage = 1 } = report.properties;
    const lines: [DamageChoice, Element | undefined, readonly Line[]][] = [
      ...ELEMENTS.map((element): [Element, Element, Line[]] => {
        const { bolt, arc, streak, blast } = ATTACKS[element];
        return [element, element, [bolt, arc, streak, blast]];
      }),
      ["harm", undefined, [LIFE_ATTACKS.harm, LIFE_ATTACKS.hecatomb]],
      ["drain", undefined, [LIFE_ATTACKS.drain]],
      ["fists", "bludgeoning", [TUSKER_FISTS]],
    ];
    return lines.flatMap(([choice, element, choices]) => {
      // As for a buff, since mana that is short now will come back.
      const line = choices.find((each) => this.#magic.best(each, "buff"));
      const spell = line && this.#magic.best(line, "buff");
      if (!spell) return [];
      const bonus = element && damageType & ELEMENT_BITS[element].damage ? elementalSpellDamage : 1;
      return {
        key: `${keyOf(item)} ${spell.id}`,
        style: "magic",
        item,
        line,
        element,
        choice,
        skill: this.#magic.skillIn(spell.school) * (element ? 1 : LIFE_DISCOUNT),
        strength: (spell.power + 50) * bonus * gainOf(report, this.#species),
        rends: rends(report, element),
      };
    });
  }
}
