import type { ComponentChild, ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { capitalised } from "../../../common/text.ts";
import type { TraitKey } from "../../../game/features/character/advancement.ts";
import {
  attributeOf,
  type Bonuses,
  healthBonusesOf,
  type SkillTrait,
  skillBonusesOf,
  skillsOf,
  standingOf,
  type Trait,
  VITAL_IDS,
  vitalOf,
} from "../../../game/features/character/sheet.ts";
import type { Game } from "../../../game/game.ts";
import {
  ATTRIBUTE_NAMES,
  type AttributeName,
  describeFormula,
  VITAL_NAMES,
  type VitalName,
} from "../../../game/trait-formulas.ts";
import { AttributeId } from "../../../protocol/messages/constants/character.ts";
import { ModifierFlag } from "../../../protocol/messages/constants/magic.ts";
import { useAttempt } from "../../kit/attempt.ts";
import { useGame } from "../../kit/context.ts";
import { Icon } from "../../kit/icon.tsx";
import { once } from "../../kit/once.ts";
import { Changed, grouped } from "../../kit/parts.tsx";
import { chooseByArrows } from "../../kit/roving.ts";
import { PURPOSES } from "../../trait-purposes.ts";

interface Line {
  readonly key: TraitKey;
  readonly group: string;
  readonly name: string;
  readonly icon?: number | undefined;
  readonly trait: Trait | SkillTrait;
  /** In place of its level. */
  readonly reading?: string;
  readonly description: string;
  readonly formula?: string;
  readonly bonuses?: Bonuses;
  /** How an enchantment names it. */
  readonly stat: readonly [flag: number, key: number];
}

function attributeLines(game: Game): Line[] {
  const common = (key: AttributeName | VitalName): Pick<Line, "key" | "name" | "description"> => ({
    key,
    name: capitalised(key),
    description: PURPOSES[key],
  });
  return [
    ...ATTRIBUTE_NAMES.map(
      (name): Line => ({
        ...common(name),
        group: "Attributes",
        trait: attributeOf(game, name),
        stat: [ModifierFlag.attribute, AttributeId[name]],
      }),
    ),
    ...VITAL_NAMES.map((name): Line => {
      const trait = vitalOf(game, name);
      return {
        ...common(name),
        group: "Vitals",
        trait,
        reading: `${trait.current} / ${trait.level}`,
        formula: describeFormula(game.assets.tables.vitals[name]),
        bonuses: name === "health" ? healthBonusesOf(game.character) : {},
        stat: [ModifierFlag.vital, VITAL_IDS[name]],
      };
    }),
  ];
}

const SKILL_GROUPS = ["Specialised", "Trained", "Untrained", "Unusable"];

function skillLines(game: Game): Line[] {
  const lines = skillsOf(game).map((trait): Line => {
    const rules = game.assets.tables.skills.get(trait.id);
    return {
      key: trait.id,
      group: trait.isUsable ? capitalised(trait.training) : "Unusable",
      name: trait.name,
      icon: rules?.icon,
      trait,
      description: rules?.description ?? "",
      formula: rules && describeFormula(rules.formula),
      bonuses: skillBonusesOf(game.character, trait.id),
      stat: [ModifierFlag.skill, trait.id],
    };
  });
  return SKILL_GROUPS.flatMap((name) => lines.filter(({ group }) => group === name));
}

function influencesOn(
  { enchantments, assets }: Game,
  { stat: [flag, key], bonuses = {} }: Line,
): string[] {
  const spells = enchantments.inEffect
    .filter(({ modifier }) => modifier.flags & flag && modifier.key === key)
    .map(({ spellId, modifier: { flags, value } }) => {
      const sign = value < 0 ? "" : "+";
      const effect =
        flags & ModifierFlag.multiplying ? `× ${value.toFixed(2)}` : sign + Math.trunc(value);
      return `${assets.tables.spells.get(spellId)?.name ?? "A spell"} ${effect}`;
    });
  const penalty = flag === ModifierFlag.attribute ? 0 : Math.round(100 * (1 - enchantments.vitae));
  const gifts = Object.entries(bonuses).flatMap(([source, bonus]) =>
    bonus ? `${source} +${bonus}` : [],
  );
  return [...spells, ...gifts, ...(penalty ? [`Vitae −${penalty}%`] : [])];
}

function Purchase(props: {
  readonly cost: number;
  readonly funds: number;
  readonly unit: string;
  buy(game: Game): Promise<void>;
  readonly children: ComponentChildren;
}): ComponentChild {
  const attempt = useAttempt();
  // A disabled button would drop the keyboard's focus just as the last point is spent.
  return (
    <button
      type="button"
      class="grow"
      aria-disabled={props.cost > props.funds}
      {...once(() => attempt(props.buy))}
    >
      {props.children}{" "}
      <span class="aside beneath">
        {grouped(props.cost)} {props.unit}
      </span>
    </button>
  );
}

function Purchases({ line: { key, trait } }: { readonly line: Line }): ComponentChild {
  const game = useGame("character", "enchantments");
  const { unspentExperience, skillCredits } = standingOf(game);
  if ("training" in trait && trait.training === "untrained") {
    const { id, trainingCost } = trait;
    return (
      <Purchase
        cost={trainingCost}
        funds={skillCredits}
        unit="credits"
        buy={() => game.character.train(id)}
      >
        Train
      </Purchase>
    );
  }
  if (trait.nextCost === undefined) return <p class="aside">It is as high as it goes.</p>;
  return [1, 10].map((ranks) => (
    <Purchase
      key={ranks}
      cost={game.character.costToRaise(key, ranks) ?? 0}
      funds={unspentExperience}
      unit="xp"
      buy={() => game.character.raise(key, { ranks })}
    >
      Raise by {ranks}
    </Purchase>
  ));
}

function Row(props: { line: Line; isChosen: boolean; choose(): void }): ComponentChild {
  const { icon, name, trait, reading } = props.line;
  const difference = trait.level - trait.base;
  return (
    <button
      type="button"
      role="option"
      aria-selected={props.isChosen}
      tabIndex={props.isChosen ? 0 : -1}
      onClick={props.choose}
    >
      {icon !== undefined && <Icon of={icon} />}
      <span class="grow">{name}</span>
      <Changed change={(["worse", undefined, "better"] as const)[Math.sign(difference) + 1]}>
        {reading ?? trait.level}
      </Changed>
    </button>
  );
}

function Traits({
  label,
  linesOf,
}: {
  label: string;
  linesOf(game: Game): Line[];
}): ComponentChild {
  const game = useGame("character", "enchantments");
  const [chosenKey, choose] = useState<TraitKey>();
  const lines = linesOf(game);
  const chosen = lines.find(({ key }) => key === chosenKey) ?? lines.at(0);
  if (!chosen) return null;
  const { base, ranks } = chosen.trait;
  const workings = [
    `Base ${base}${chosen.formula ? `, from ${chosen.formula}` : ""}`,
    ...(ranks > 0 ? [`${ranks} ${ranks === 1 ? "rank" : "ranks"} bought`] : []),
    ...influencesOn(game, chosen),
  ];
  return (
    <>
      <div class="list grow traits" role="listbox" aria-label={label} onKeyDown={chooseByArrows}>
        {lines.flatMap((line, index) => [
          line.group !== lines[index - 1]?.group && (
            <h4 key={line.group} class="divider">
              {line.group}
            </h4>
          ),
          <Row
            key={line.key}
            line={line}
            isChosen={line === chosen}
            choose={() => choose(line.key)}
          />,
        ])}
      </div>
      <section class="particulars" aria-label={chosen.name}>
        <h3>{chosen.name}</h3>
        <p class="lore">{chosen.description}</p>
        <p class="aside grow">{workings.join(" · ")}</p>
        <div class="row">
          <Purchases line={chosen} />
        </div>
      </section>
    </>
  );
}

export function Attributes(): ComponentChild {
  return <Traits label="Attributes and vitals" linesOf={attributeLines} />;
}

export function Skills(): ComponentChild {
  return <Traits label="Skills" linesOf={skillLines} />;
}
