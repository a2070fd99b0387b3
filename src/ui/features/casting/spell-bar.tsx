import type { ComponentChild } from "preact";
import { ownSpellOf, wandWithSpell } from "../../../game/features/casting/cast.ts";
import { chanceToCast } from "../../../game/features/casting/requirements.ts";
import { useKeys } from "../../keys/use-keys.ts";
import { attempt } from "../../kit/attempt.ts";
import { useGame, useInterface, usePageState } from "../../kit/context.ts";
import { type DropZone, draggable, dropZone } from "../../kit/dragging.ts";
import { Icon } from "../../kit/icon.tsx";
import { once } from "../../kit/once.ts";
import { removable } from "../../kit/removable.ts";
import { chooseByArrows, roveFocus } from "../../kit/roving.ts";
import { SPELLS_WITH_KEYS, SpellBarChoice, spellAction } from "./spell-bar-choice.ts";

const NUMERALS = ["I", "II", "III", "IV", "V", "VI", "VII", "VIII"];

function useSpellDrop(bar: number, place?: number): DropZone {
  const { page } = useInterface();
  return dropZone(["spell"], ({ id }) =>
    attempt(page, ({ options }) => options.addToSpellBar(bar, id, place)),
  );
}

function BarButton({ bar }: { readonly bar: number }): ComponentChild {
  const choice = usePageState(SpellBarChoice);
  const isShown = choice.bar.value === bar;
  return (
    <button
      {...useSpellDrop(bar)}
      type="button"
      role="tab"
      aria-label={`Spell bar ${bar + 1}`}
      aria-selected={isShown}
      tabIndex={isShown ? 0 : -1}
      onClick={() => choice.showBar(bar)}
    >
      {NUMERALS[bar]}
    </button>
  );
}

function SpellSlot(props: { bar: number; place: number; id: number }): ComponentChild {
  const { bar, place, id } = props;
  const { page } = useInterface();
  const game = useGame("spellbook", "casting", "character", "enchantments", "options", "combat");
  const choice = usePageState(SpellBarChoice);
  const keys = useKeys();
  const spell = game.assets.tables.spells.get(id);
  const name = spell?.name ?? `Spell ${id}`;
  const odds =
    spell && `${spell.mana} mana, ${Math.round(100 * chanceToCast(game, spell))}% to cast`;
  const isChosen = choice.chosenSpell(game) === id;
  const hasKey = place < SPELLS_WITH_KEYS && game.combat.mode === "magic";
  return (
    <button
      {...useSpellDrop(bar, place)}
      {...removable(draggable(page, { kind: "spell", id }, name), () =>
        game.options.removeFromSpellBar(bar, id),
      )}
      type="button"
      class={game.casting.spellId === id ? "slot casting" : "slot"}
      aria-label={`Cast ${name}`}
      aria-current={isChosen}
      tabIndex={isChosen ? 0 : -1}
      data-tip={`${name}\n${odds ?? ""}\nRight-click to remove.`}
      {...once(() => void attempt(page, () => choice.castAt(game, place)))}
    >
      <Icon of={spell} />
      {hasKey && <span class="key">{keys.of(spellAction(place))}</span>}
    </button>
  );
}

/** It heads every bar, for as long as the wand is in hand. */
function WandSlot(): ComponentChild {
  const { page } = useInterface();
  const game = useGame("inventory", "casting");
  const choice = usePageState(SpellBarChoice);
  const key = useKeys().of("wandSpell");
  const wand = wandWithSpell(game);
  if (!wand) return null;
  const id = ownSpellOf(wand.weenie) ?? 0;
  const spell = game.assets.tables.spells.get(id);
  const name = spell?.name ?? `Spell ${id}`;
  return (
    <button
      type="button"
      class={game.casting.spellId === id ? "slot worn casting" : "slot worn"}
      aria-label={`Cast ${name} from the wand`}
      data-tip={`${name}\nThe wand's own spell, cast with its mana.${key && `\nKey: ${key}`}`}
      {...once(() => void attempt(page, () => choice.castFromWand(game)))}
    >
      <Icon of={spell} />
    </button>
  );
}

function ShownBar(): ComponentChild {
  const choice = usePageState(SpellBarChoice);
  const game = useGame("options", "spellbook", "casting");
  const bar = choice.bar.value;
  const spells = game.options.spellBars[bar];
  const castingId = game.casting.spellId;
  const named = game.assets.tables.spells.get(castingId ?? choice.chosenSpell(game) ?? 0);
  return (
    <div class="spell-bar panel" {...useSpellDrop(bar)}>
      <div class="row">
        <div role="tablist" aria-label="Spell bars" onKeyDown={chooseByArrows}>
          {NUMERALS.map((numeral, index) => (
            <BarButton key={numeral} bar={index} />
          ))}
        </div>
        <p class="grow name">{castingId ? `Casting ${named?.name}…` : named?.name}</p>
      </div>
      <div class="slots" role="toolbar" aria-label="Spells" onKeyDown={roveFocus}>
        <WandSlot />
        {spells.map((id, place) => (
          <SpellSlot key={id} bar={bar} place={place} id={id} />
        ))}
        {spells.length === 0 && <p class="aside">Drag spells here from your spellbook.</p>}
      </div>
    </div>
  );
}

export function SpellBar(): ComponentChild {
  const { mode } = useGame("combat", "inventory").combat;
  const isReading = useInterface().page.windows.open.value.includes("spellbook");
  return (mode === "magic" || isReading) && <ShownBar />;
}
