import type { ComponentChild } from "preact";
import { capitalised } from "../../common/text.ts";
import {
  HIGHEST_ATTRIBUTE,
  LOWEST_ATTRIBUTE,
  type SkillChoice,
  type TrainingName,
} from "../../game/login/creator.ts";
import { ATTRIBUTE_NAMES, describeFormula, VITAL_NAMES } from "../../game/trait-formulas.ts";
import { Icon } from "../kit/icon.tsx";
import { Meter } from "../kit/meter.tsx";
import { Amount } from "../kit/parts.tsx";
import { PURPOSES } from "../trait-purposes.ts";
import { Cards } from "./choosers.tsx";
import type { StepProps } from "./draft.ts";

function Credits({
  label,
  left,
  all,
}: {
  label: string;
  left: number;
  all: number;
}): ComponentChild {
  return <Meter label={label} value={left} max={all} text={`${left} of ${all} left`} />;
}

export function Vitals({ creator, draft }: Omit<StepProps, "change">): ComponentChild {
  return (
    <div class="row vitals-to-be">
      {VITAL_NAMES.map((name) => (
        <Meter
          key={name}
          label={capitalised(name)}
          tone={name}
          value={1}
          text={String(creator.vitalOf(draft, name))}
        />
      ))}
    </div>
  );
}

export function ProfessionStep({ creator, draft, change }: StepProps): ComponentChild {
  const { professions, attributeCredits } = creator.heritageOf(draft);
  return (
    <>
      <Cards
        label="Profession"
        value={draft.template}
        choose={(template) => change(creator.withProfession(draft, template))}
        cards={professions.map(({ name, icon }, value) => ({ value, name, icon }))}
      />
      <h4 class="divider">Attributes</h4>
      <Credits
        label="Attribute credits"
        left={creator.attributeCreditsLeft(draft)}
        all={attributeCredits}
      />
      {ATTRIBUTE_NAMES.map((name) => (
        <div key={name} class="attribute">
          <span>
            {capitalised(name)} <span class="aside beneath">{PURPOSES[name]}</span>
          </span>
          <input
            type="range"
            aria-label={capitalised(name)}
            min={LOWEST_ATTRIBUTE}
            max={HIGHEST_ATTRIBUTE}
            value={draft.attributes[name]}
            onInput={({ currentTarget }) =>
              change(creator.withAttribute(draft, name, currentTarget.valueAsNumber))
            }
          />
          <Amount
            label={`${capitalised(name)} points`}
            value={draft.attributes[name]}
            least={LOWEST_ATTRIBUTE}
            most={HIGHEST_ATTRIBUTE}
            onChange={(level) => change(creator.withAttribute(draft, name, level))}
          />
        </div>
      ))}
      <Vitals creator={creator} draft={draft} />
    </>
  );
}

const TRAININGS: readonly TrainingName[] = ["untrained", "trained", "specialised"];

function SkillLine({
  creator,
  draft,
  change,
  choice,
}: StepProps & { choice: SkillChoice }): ComponentChild {
  const { id, skill, training, costs, level } = choice;
  const tip = [skill.name, skill.description, describeFormula(skill.formula)];
  return (
    <li data-tip={tip.filter(Boolean).join("\n")}>
      <Icon of={skill.icon} />
      <span class="grow one-line">{skill.name}</span>
      <span class="number">{level || "–"}</span>
      <fieldset class="trainings" aria-label={skill.name}>
        {TRAININGS.map((each) => (
          <label key={each} class="card">
            <input
              type="radio"
              name={`skill-${id}`}
              checked={each === training}
              disabled={each !== training && !creator.canTrain(draft, id, each)}
              onChange={() => change(creator.withTraining(draft, id, each))}
            />
            {capitalised(each)} {costs[each] ? <b>{costs[each]}</b> : null}
          </label>
        ))}
      </fieldset>
    </li>
  );
}

export function SkillsStep(props: StepProps): ComponentChild {
  const { creator, draft } = props;
  return (
    <>
      <Credits
        label="Skill credits"
        left={creator.skillCreditsLeft(draft)}
        all={creator.heritageOf(draft).skillCredits}
      />
      <ul class="list grow traits" aria-label="Skills">
        {creator.skillsOf(draft).map((choice) => (
          <SkillLine key={choice.id} choice={choice} {...props} />
        ))}
      </ul>
      <p class="aside">
        A specialised skill starts higher and is cheaper to raise. You can train more as you gain
        levels.
      </p>
    </>
  );
}
