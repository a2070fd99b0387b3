import { signal, useComputed } from "@preact/signals";
import type { ComponentChild } from "preact";
import { useEffect } from "preact/hooks";
import type { ActiveEnchantment } from "../../../game/features/enchantments/state.ts";
import type { Seconds } from "../../../geometry/scalar.ts";
import { briefly } from "../../kit/briefly.ts";
import { useGame, useInterface, usePageState } from "../../kit/context.ts";
import { Icon } from "../../kit/icon.tsx";
import { LongList } from "../../kit/long-list.tsx";
import { Empty } from "../../kit/parts.tsx";
import { useSearch } from "../../kit/search.tsx";
import { Window } from "../../kit/window.tsx";

/** A buffed character has some sixty. The rest are in the list. */
const MOST_ICONS = 13;

/** Harmful ones first, and then the soonest to end. */
function byUrgency(a: ActiveEnchantment, b: ActiveEnchantment): number {
  return Number(a.isBeneficial) - Number(b.isBeneficial) || a.endsAt - b.endsAt || 0;
}

function TimeLeft({ endsAt }: { readonly endsAt: Seconds }): ComponentChild {
  const { watch } = useInterface().page;
  return useComputed(() => briefly(Math.max(0, endsAt - watch.follow(["seconds"]).now))).value;
}

function keyOf({ spellId, layer, endsAt }: ActiveEnchantment): string {
  return `${spellId} ${layer} ${endsAt}`;
}

function EnchantmentList(): ComponentChild {
  const { enchantments, assets } = useGame("enchantments");
  const inEffect = new Set(enchantments.inEffect);
  const found = useSearch(enchantments.spells.toSorted(byUrgency), {
    label: "Find an enchantment",
    textOf({ spellId }) {
      const { name = "", description = "" } = assets.tables.spells.get(spellId) ?? {};
      return `${name} ${description}`;
    },
  });
  if (enchantments.spells.length === 0) return <Empty>No spell is on you.</Empty>;
  return (
    <LongList label="Enchantments" class="enchantment-list" {...found} keyOf={keyOf}>
      {(each) => {
        const spell = assets.tables.spells.get(each.spellId);
        return (
          <>
            <Icon of={spell} />
            <p class="grow">
              {spell?.name ?? `Spell ${each.spellId}`}
              {!each.isBeneficial && <span class="bad"> (harmful)</span>}
              <span class="aside">
                {inEffect.has(each) ? spell?.description : "A stronger spell overshadows it."}
              </span>
            </p>
            <span class="number">
              {each.endsAt === Infinity ? "worn" : <TimeLeft endsAt={each.endsAt} />}
            </span>
          </>
        );
      }}
    </LongList>
  );
}

export class EnchantmentListing {
  readonly isListed = signal(false);
}

export function EnchantmentWindow(): ComponentChild {
  const { isListed } = usePageState(EnchantmentListing);
  function close(): void {
    isListed.value = false;
  }
  useEffect(() => close, []);
  if (!isListed.value) return null;
  return (
    <Window
      id="enchantments"
      title="Enchantments"
      placement={{ x: 0.3, y: 0.25, width: 26, height: 22 }}
      onClose={close}
    >
      <EnchantmentList />
    </Window>
  );
}

export function Enchantments(): ComponentChild {
  const { isListed } = usePageState(EnchantmentListing);
  const { enchantments, assets, options } = useGame("enchantments", "options");
  const all = enchantments.inEffect.sort(byUrgency);
  if (all.length === 0) return null;
  return (
    <button
      type="button"
      class="enchantments"
      aria-label={`Enchantments: ${all.length}`}
      aria-expanded={isListed.value}
      onClick={() => {
        isListed.value = !isListed.value;
      }}
    >
      {all.slice(0, MOST_ICONS).map((each) => {
        const spell = assets.tables.spells.get(each.spellId);
        const { name, description = "" } = spell ?? {};
        return (
          <span
            key={keyOf(each)}
            class={each.isBeneficial ? "slot" : "slot harmful"}
            data-tip={name && `${name}\n${description}`}
          >
            <Icon of={spell} />
            {!each.isBeneficial && <span class="key">▼</span>}
            <span class="count">
              {options.isOn("spellDurations") && <TimeLeft endsAt={each.endsAt} />}
            </span>
          </span>
        );
      })}
      {all.length > MOST_ICONS && <span class="slot more">+{all.length - MOST_ICONS}</span>}
    </button>
  );
}
