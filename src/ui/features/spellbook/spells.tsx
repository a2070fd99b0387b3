import type { ComponentChild } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Spell } from "../../../dat/records/tables/spells.ts";
import { levelOf } from "../../../game/features/casting/formulas.ts";
import {
  chanceToCast,
  componentsOf,
  needsComponents,
} from "../../../game/features/casting/requirements.ts";
import { School } from "../../../protocol/messages/constants/magic.ts";
import { ItemType } from "../../../protocol/messages/constants/objects.ts";
import { useAttempt } from "../../kit/attempt.ts";
import { useGame, useInterface, usePageState } from "../../kit/context.ts";
import { claim, draggable } from "../../kit/dragging.ts";
import { GuardedButton } from "../../kit/guarded-button.tsx";
import { Icon } from "../../kit/icon.tsx";
import { LongList, type RowAttributes } from "../../kit/long-list.tsx";
import { once } from "../../kit/once.ts";
import { Empty } from "../../kit/parts.tsx";
import { useSearch } from "../../kit/search.tsx";
import { SpellBarChoice } from "../casting/spell-bar-choice.ts";
import { castAtSelection } from "../casting/targets.ts";

export const BOOK_GLYPH = {
  path: "M5 19V5a2 2 0 0 1 2-2h12v14H7a2 2 0 0 0 0 4h12M12 6l1 3 3 1-3 1-1 3-1-3-3-1 3-1z",
};

/** Each with its bit among the filters that a server keeps. */
const SCHOOLS = new Map<number, { name: string; bit: number }>([
  [School.creature, { name: "Creature", bit: 0x1 }],
  [School.item, { name: "Item", bit: 0x2 }],
  [School.life, { name: "Life", bit: 0x4 }],
  [School.war, { name: "War", bit: 0x8 }],
  [School.void, { name: "Void", bit: 0x2000 }],
]);

const LEVELS = ["I", "II", "III", "IV", "V", "VI", "VII", "VIII"].map((name, index) => ({
  name,
  bit: 0x10 << index,
}));

function passes(spell: Spell, filters: number): boolean {
  const bits = (SCHOOLS.get(spell.school)?.bit ?? 0) | LEVELS[levelOf(spell) - 1].bit;
  return (filters & bits) === bits;
}

function rankOf(spell: Spell): string {
  return `${SCHOOLS.get(spell.school)?.name ?? ""} ${LEVELS[levelOf(spell) - 1].name}`;
}

function Filters(props: { label: string; choices: typeof LEVELS }): ComponentChild {
  const { options } = useGame("options");
  const attempt = useAttempt();
  return (
    <fieldset class="row filters" aria-label={props.label}>
      {props.choices.map(({ name, bit }) => (
        <button
          key={name}
          type="button"
          class="grow"
          aria-pressed={(options.spellbookFilters & bit) !== 0}
          onClick={() => attempt(() => options.setSpellbookFilters(options.spellbookFilters ^ bit))}
        >
          {name}
        </button>
      ))}
    </fieldset>
  );
}

function Particulars({ spell }: { readonly spell: Spell }): ComponentChild {
  const game = useGame("inventory", "character", "enchantments", "options");
  const attempt = useAttempt();
  const bar = usePageState(SpellBarChoice).bar.value;
  const { id, name, description, mana, enchantment } = spell;
  const isOnBar = game.options.spellBars[bar].includes(id);
  const seconds = enchantment?.duration ?? 0;
  const facts = [
    `${mana} mana`,
    seconds > 0 && (seconds < 120 ? `${seconds} s` : `${Math.round(seconds / 60)} min`),
    `${Math.round(100 * chanceToCast(game, spell))}% chance to cast`,
  ];
  return (
    <section class="particulars" aria-label={name}>
      <h3>{name}</h3>
      <p class="lore">{description}</p>
      <p class="aside">{facts.filter(Boolean).join(" · ")}</p>
      {!needsComponents(game) && <p class="aside">You need no components here.</p>}
      <ul class="formula grow" aria-label="Components">
        {componentsOf(game, spell).map(({ id, name, icon, needed, carried }) => (
          <li key={id} class="slot" data-tip={`${name}\nIt takes ${needed}. You have ${carried}.`}>
            <Icon of={{ icon, itemType: ItemType.spellComponent }} />
            <span class="unseen">{name}</span>
            <span class={carried < needed ? "count bad" : "count"}>
              {carried}/{needed}
            </span>
          </li>
        ))}
      </ul>
      <div class="row">
        <button
          type="button"
          class="primary"
          {...once(() => void attempt(() => castAtSelection(game, id)))}
        >
          Cast
        </button>
        <button
          type="button"
          class="grow one-line"
          onClick={() =>
            attempt(({ options }) =>
              isOnBar ? options.removeFromSpellBar(bar, id) : options.addToSpellBar(bar, id),
            )
          }
        >
          {isOnBar ? "Take off bar" : "Add to bar"}
        </button>
        <GuardedButton
          verb="Forget"
          question={`Forget ${name}? You would have to learn it again.`}
          onConfirm={() => attempt(() => game.spellbook.forget(id))}
        />
      </div>
    </section>
  );
}

export function Spells(): ComponentChild {
  const { page } = useInterface();
  const { spellbook, options } = useGame("spellbook", "options");
  const attempt = useAttempt();
  const [chosenId, choose] = useState<number>();
  const { spells } = spellbook;
  const filters = options.spellbookFilters;
  const shown = useMemo(() => spells.filter((spell) => passes(spell, filters)), [spells, filters]);
  const found = useSearch(shown, { label: "Find a spell", textOf: ({ name }) => name, fewest: 0 });
  if (spells.length === 0)
    return <Empty glyph={BOOK_GLYPH}>You know no spells. Scrolls teach them.</Empty>;
  const chosen = found.rows.find(({ id }) => id === chosenId) ?? found.rows.at(0);

  function gesturesOf({ id, name }: Spell): RowAttributes {
    const drag = draggable(page, { kind: "spell", id }, name);
    const cast = (): void => void attempt((game) => castAtSelection(game, id));
    return {
      onPointerDown: drag.onPointerDown,
      onDblClick: cast,
      onKeyDown(event) {
        drag.onKeyDown(event);
        if (event.key !== "Enter") return;
        claim(event);
        if (!event.repeat) cast();
      },
    };
  }

  return (
    <>
      <Filters label="Schools to show" choices={[...SCHOOLS.values()]} />
      <Filters label="Levels to show" choices={LEVELS} />
      <LongList
        label="Spells"
        class="spells"
        {...found}
        keyOf={({ id }) => id}
        choice={{ chosen, choose: ({ id }) => choose(id) }}
        attributesOf={gesturesOf}
      >
        {(spell) => (
          <>
            <Icon of={spell} />
            <span class="grow">{spell.name}</span>
            <span class="aside">{rankOf(spell)}</span>
          </>
        )}
      </LongList>
      {chosen && <Particulars spell={chosen} />}
    </>
  );
}
