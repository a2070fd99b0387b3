import type { ComponentChild } from "preact";
import { useState } from "preact/hooks";
import { messageOf } from "../../common/errors.ts";
import { capitalised } from "../../common/text.ts";
import type { Creator, TrainingName } from "../../game/login/creator.ts";
import { createCharacter } from "../../game/login/enter.ts";
import { type Build, buildOf, readableName } from "../../game/login/heritages.ts";
import { previewOf } from "../../game/login/preview.ts";
import { LONGEST_NAME } from "../../game/text/sendable.ts";
import { ATTRIBUTE_NAMES } from "../../game/trait-formulas.ts";
import type { NewCharacter } from "../../protocol/messages/structures/new-character.ts";
import { useGame, useInterface } from "../kit/context.ts";
import { Figures } from "../kit/figures.tsx";
import { useLoaded } from "../kit/loading.ts";
import { Portrait } from "../kit/portrait.tsx";
import { Tabs } from "../kit/tabs.tsx";
import { ProfessionStep, SkillsStep, Vitals } from "./abilities.tsx";
import { Cards } from "./choosers.tsx";
import type { StepProps, Unfinished } from "./draft.ts";
import { ClothesStep, FaceStep } from "./looks.tsx";

function OriginStep({ creator, draft, change }: StepProps): ComponentChild {
  const { genders, primaryAreas } = creator.heritageOf(draft);
  return (
    <>
      <Cards
        label="Heritage"
        value={draft.heritage}
        choose={(heritage) => change(creator.withHeritage(draft, heritage, Math.random))}
        cards={[...creator.heritages].map(([value, each]) => ({
          value,
          name: readableName(each),
          icon: each.icon,
        }))}
      />
      <Cards
        label="Sex"
        value={draft.gender}
        choose={(gender) => change(creator.withGender(draft, gender, Math.random))}
        cards={[...genders].map(([value, { name }]) => ({ value, name }))}
      />
      <Cards
        label="Starting town"
        value={draft.startArea}
        choose={(startArea) => change({ ...draft, startArea })}
        cards={creator.townsOf(draft).map((value) => ({
          value,
          name: creator.nameOfTown(value),
          note: primaryAreas.includes(value) ? "Home of your people" : "",
        }))}
      />
    </>
  );
}

function Summary({ creator, draft }: Omit<StepProps, "change">): ComponentChild {
  const heritage = creator.heritageOf(draft);
  const origin = [
    ["Heritage", readableName(heritage)],
    ["Sex", creator.genderOf(draft).name],
    ["Town", creator.nameOfTown(draft.startArea)],
  ] as const;
  if (!buildOf(draft).choosesAbilities) {
    return (
      <>
        <Figures rows={origin} />
        <p class="aside">An Olthoi hatches with all its attributes and skills.</p>
      </>
    );
  }
  const skillsAt = (wanted: TrainingName): string => {
    const skills = creator.skillsOf(draft).filter(({ training }) => training === wanted);
    return skills.map(({ skill, level }) => `${skill.name} ${level}`).join(", ") || "None";
  };
  const unspent = creator.attributeCreditsLeft(draft);
  return (
    <>
      <div class="summary">
        <Figures rows={[...origin, ["Profession", heritage.professions[draft.template].name]]} />
        <Figures
          rows={ATTRIBUTE_NAMES.map((name) => [capitalised(name), draft.attributes[name]])}
        />
      </div>
      <Vitals creator={creator} draft={draft} />
      <Figures
        rows={[
          ["Specialised", skillsAt("specialised")],
          ["Trained", skillsAt("trained")],
        ]}
      />
      {unspent > 0 && <p class="bad">{unspent} attribute credits are unspent, and will be lost.</p>}
    </>
  );
}

function NameStep({ creator, draft, change }: StepProps): ComponentChild {
  return (
    <>
      <label>
        Name
        <input
          class="christening"
          autocomplete="off"
          spellcheck={false}
          maxLength={LONGEST_NAME}
          value={draft.name}
          onInput={({ currentTarget }) => change({ ...draft, name: currentTarget.value })}
        />
      </label>
      <h4 class="divider">In sum</h4>
      <Summary creator={creator} draft={draft} />
    </>
  );
}

interface CreationStep {
  readonly id: string;
  readonly label: string;
  Step(props: StepProps): ComponentChild;
}

function stepsFor({ isHumanlike, choosesAbilities }: Build): CreationStep[] {
  return [
    { id: "origin", label: "Origin", Step: OriginStep },
    isHumanlike && { id: "face", label: "Face", Step: FaceStep },
    isHumanlike && { id: "clothes", label: "Clothes", Step: ClothesStep },
    !isHumanlike && { id: "body", label: "Body", Step: FaceStep },
    choosesAbilities && { id: "profession", label: "Profession", Step: ProfessionStep },
    choosesAbilities && { id: "skills", label: "Skills", Step: SkillsStep },
    { id: "name", label: "Name", Step: NameStep },
  ].filter((step) => step !== false);
}

export interface CreationProps {
  readonly creator: Creator;
  readonly unfinished: Unfinished;
  /** With nothing, once it has been made or given up. */
  keep(unfinished: Unfinished | undefined): void;
}

export function Creation({ creator, unfinished, keep }: CreationProps): ComponentChild {
  const { page, commands } = useInterface();
  const game = useGame("session");
  const { draft } = unfinished;
  const change = (changed: NewCharacter): void => keep({ ...unfinished, draft: changed });
  const [problem, setProblem] = useState<string>();
  const gender = creator.genderOf(draft);
  const likeness = useLoaded(
    () => previewOf(game.assets.records, gender, draft),
    [gender, draft.face, draft.clothes, draft.shades],
  );
  const steps = stepsFor(buildOf(draft));
  const step = page.windows.tabOf("creation");
  const index = Math.max(
    0,
    steps.findIndex(({ id }) => id === step.value),
  );
  const isLast = index === steps.length - 1;
  function goTo(place: number): void {
    step.value = steps[place].id;
  }

  function goOn(event: Event): void {
    event.preventDefault();
    if (isLast) create();
    else goTo(index + 1);
  }

  function create(): void {
    const [obstacle] = creator.problemsOf(draft);
    setProblem(obstacle);
    if (obstacle) return;
    keep({ draft, elders: game.session.characters.map(({ id }) => id) });
    createCharacter(game, draft).then(
      ({ name }) => {
        commands.enter(name);
        keep(undefined);
      },
      (error) => setProblem(messageOf(error)),
    );
  }

  return (
    <main class="hall creation">
      <div class="alcove">
        <Portrait likeness={likeness} framing={steps[index].id === "face" ? "face" : "body"} />
        <button
          type="button"
          class="shuffle"
          onClick={() => change(creator.withRandomLooks(draft, Math.random))}
        >
          Random looks
        </button>
      </div>
      <form class="panel stack" aria-label="A new character" noValidate onSubmit={goOn}>
        <h1>A new character</h1>
        <Tabs
          group="creation"
          label="Steps"
          tabs={steps.map(({ id, label, Step }) => ({
            id,
            label,
            body: <Step creator={creator} draft={draft} change={change} />,
          }))}
        />
        <p role="alert" class="problem">
          {isLast && problem}
        </p>
        <div class="row">
          <button type="button" onClick={() => keep(undefined)}>
            Cancel
          </button>
          <span class="grow" />
          <button type="button" disabled={index === 0} onClick={() => goTo(index - 1)}>
            Back
          </button>
          <button type="submit" class="primary" disabled={game.session.stage.kind !== "choosing"}>
            {isLast ? "Begin the adventure" : "Next"}
          </button>
        </div>
      </form>
    </main>
  );
}
