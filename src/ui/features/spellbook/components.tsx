import type { ComponentChild } from "preact";
import type { Spell } from "../../../dat/records/tables/spells.ts";
import { formulaOf } from "../../../game/features/casting/requirements.ts";
import { MOST_WANTED_COMPONENTS } from "../../../game/features/options/state.ts";
import type { Game } from "../../../game/game.ts";
import { ItemType } from "../../../protocol/messages/constants/objects.ts";
import { useAttempt } from "../../kit/attempt.ts";
import { useGame } from "../../kit/context.ts";
import { Icon } from "../../kit/icon.tsx";
import { LongList } from "../../kit/long-list.tsx";
import { Amount, Empty, grouped } from "../../kit/parts.tsx";
import { useSearch } from "../../kit/search.tsx";

const needs = new WeakMap<readonly Spell[], { foci: string; ids: ReadonlySet<number> }>();

/** Kept until the book or a focus changes, since it takes the formula of every spell. */
function neededComponents(game: Game): ReadonlySet<number> {
  const { spells } = game.spellbook;
  // A focus, carried or infused, changes a whole school's needs, so one spell of each shows it.
  const samples = [...new Map(spells.map((spell) => [spell.school, spell])).values()];
  const foci = samples.map((spell) => formulaOf(game, spell)).join(";");
  const last = needs.get(spells);
  if (last?.foci === foci) return last.ids;
  const ids = new Set(spells.flatMap((spell) => formulaOf(game, spell)));
  needs.set(spells, { foci, ids });
  return ids;
}

/** Those that the character carries, wants, or needs for a spell that it knows. */
export function Components(): ComponentChild {
  const game = useGame("character", "enchantments", "inventory", "options", "spellbook");
  const attempt = useAttempt();
  const { inventory, options, assets } = game;
  const neededIds = neededComponents(game);
  const rows = [...assets.tables.components]
    .map(([id, { name, icon, role }]) => {
      const classId = assets.tables.componentClasses.get(id) ?? 0;
      const wanted = options.wantedComponents.get(classId) ?? 0;
      return { id, name, icon, role, classId, wanted, carried: inventory.count(classId) };
    })
    .filter(
      ({ id, classId, carried, wanted }) => classId && (carried || wanted || neededIds.has(id)),
    )
    .sort((a, b) => a.role - b.role || a.name.localeCompare(b.name));
  const found = useSearch(rows, { label: "Find a component", textOf: ({ name }) => name });
  if (rows.length === 0)
    return <Empty glyph="magic">You carry no components, and need none.</Empty>;
  return (
    <>
      <LongList
        label="Components"
        class="spells"
        {...found}
        keyOf={({ id }) => id}
        heading={
          <p class="row divider columns" aria-hidden="true">
            <span class="grow">Component</span>
            <span>Carried</span>
            <span class="amount number">Wanted</span>
          </p>
        }
      >
        {({ name, icon, classId, carried, wanted }) => (
          <>
            <Icon of={{ icon, itemType: ItemType.spellComponent }} />
            <span class="grow">{name}</span>
            <span class={carried > 0 ? "number" : "bad"}>
              {carried > 0 ? grouped(carried) : "none"}
            </span>
            <Amount
              label={`${name} wanted`}
              value={wanted}
              least={0}
              most={MOST_WANTED_COMPONENTS}
              onChange={(amount) => attempt(() => options.wantComponents(classId, amount))}
            />
          </>
        )}
      </LongList>
      <p class="aside">A vendor who sells them can bring you up to the numbers that you want.</p>
    </>
  );
}
