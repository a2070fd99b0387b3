import type { ComponentChild } from "preact";
import { useState } from "preact/hooks";
import { capitalised } from "../../../common/text.ts";
import {
  type Augmentation,
  augmentationsOf,
} from "../../../game/features/character/augmentations.ts";
import { informationOf } from "../../../game/features/character/information.ts";
import { standingOf } from "../../../game/features/character/sheet.ts";
import { ATTRIBUTE_NAMES } from "../../../game/trait-formulas.ts";
import { useGame } from "../../kit/context.ts";
import { Figures } from "../../kit/figures.tsx";
import { Check, Empty, grouped } from "../../kit/parts.tsx";

type Row = readonly [label: string, value: string | number | false | undefined];

/** Leaves out the rows that have no value, and itself if none has. */
function Section({ name, rows }: { name: string; rows: readonly Row[] }): ComponentChild {
  const filled = rows.filter(([, value]) => value);
  if (filled.length === 0) return null;
  return (
    <section aria-label={name}>
      <h4 class="divider">{name}</h4>
      <Figures rows={filled} />
    </section>
  );
}

function percent(share: number): string {
  return `${Math.round(100 * share)}%`;
}

export function InformationTab(): ComponentChild {
  const game = useGame("character", "enchantments");
  const about = informationOf(game);
  const { society, masteries, enlightenment } = about;
  const minutes = Math.floor(about.secondsPlayed / 60);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keys must be able to scroll it.
    <div class="stack grow scroll" tabIndex={0}>
      <Section
        name="Life"
        rows={[
          ["Born", about.born?.toLocaleDateString("en-GB", { dateStyle: "long" })],
          ["Began as", about.profession],
          ["Time played", minutes && `${grouped(Math.floor(minutes / 60))} h ${minutes % 60} min`],
          ["Deaths", grouped(about.deaths)],
          ["Experience in all", grouped(standingOf(game).experience)],
          [
            "Enlightenment",
            enlightenment &&
              `${enlightenment}: +${enlightenment} skills, +${2 * enlightenment} health`,
          ],
          ["Society", society && `${society.rank} of the ${society.name}`],
          ["Aetheria", capitalised(about.aetheria.join(", "))],
          ["Chess rank", grouped(about.chessRank)],
          ["Fishing skill", about.fishingSkill],
        ]}
      />
      <Section
        name="Masteries"
        rows={Object.entries(masteries).map(([kind, name]) => [capitalised(kind), name])}
      />
      <Section
        name="From Strength and Endurance"
        rows={[
          ["Resistance to damage and drains", percent(about.naturalResistance)],
          ["Faster healing", percent(about.regenerationBonus)],
        ]}
      />
      <Section
        name="Innate attributes"
        rows={ATTRIBUTE_NAMES.map((name) => [capitalised(name), about.innate[name]])}
      />
    </div>
  );
}

const HEADINGS = { aura: "Luminance auras", gem: "Augmentations" };

function Entry({ name, count, most, effect }: Augmentation): ComponentChild {
  return (
    <li class={count ? "" : "aside"}>
      <span class="grow">
        {name} <span class="aside beneath">{effect}</span>
      </span>
      <span class="number">
        {count} / {most}
      </span>
    </li>
  );
}

export function AugmentationsTab(): ComponentChild {
  const { character } = useGame("character");
  const [showsAll, showAll] = useState(false);
  const shown = augmentationsOf(character).filter(({ count }) => showsAll || count > 0);
  return (
    <>
      {shown.length === 0 ? (
        <Empty>You have no augmentations or luminance auras.</Empty>
      ) : (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keys must be able to scroll it.
        <ul class="list grow augmentations" aria-label="Augmentations" tabIndex={0}>
          {shown.flatMap((each, index) => [
            each.kind !== shown[index - 1]?.kind && (
              <li key={each.kind} class="divider">
                {HEADINGS[each.kind]}
              </li>
            ),
            <Entry key={each.name} {...each} />,
          ])}
        </ul>
      )}
      <Check isOn={showsAll} onChange={showAll}>
        Show those that you lack
      </Check>
    </>
  );
}
