import { ChatType } from "../../../protocol/messages/constants/chat.ts";
import { ModifierFlag, VITAE_SPELL } from "../../../protocol/messages/constants/magic.ts";
import type { Enchantment } from "../../../protocol/messages/structures/enchantments.ts";
import type { Basics } from "../../basics.ts";
import { type ContextOf, feature } from "../../feature.ts";
import {
  type ActiveEnchantment,
  Enchantments,
  isSpell,
  type Layer,
  precedenceOf,
} from "./state.ts";

type Context = ContextOf<[], { enchantments: Enchantments }>;

/** The spells on the player, its vitae, and its items' cooldowns. Only the server ends any of them. */
export const enchantments = feature({
  name: "enchantments",
  state: (game: Basics) => new Enchantments(game),
  hears: {
    PlayerDescription(game, { abilities }) {
      game.enchantments.all = [];
      add(
        game,
        Object.values(abilities.enchantments ?? {}).flatMap((some) => some ?? []),
      );
    },
    SetEnchantment: (game, { enchantment }) => add(game, [enchantment]),
    SetEnchantments: (game, { enchantments }) => add(game, enchantments),
    EnchantmentExpired: (game, layer) => expire(game, [layer]),
    EnchantmentsExpired: (game, { spells }) => expire(game, spells),
    EnchantmentDispelled: (game, layer) => remove(game, among([layer])),
    EnchantmentsDispelled: (game, { spells }) => remove(game, among(spells)),
    EnchantmentsPurged: (game) => remove(game, isTimedSpell),
    HarmfulEnchantmentsPurged: (game) =>
      remove(game, (each) => isTimedSpell(each) && !each.isBeneficial),
  },
});

/** Servers add vitae in one layer and remove it from another. */
function among(layers: readonly Layer[]): (enchantment: Layer) => boolean {
  return (each) =>
    layers.some(
      ({ spellId, layer }) => each.spellId === spellId && (each.layer === layer || !isSpell(each)),
    );
}

function isTimedSpell(enchantment: ActiveEnchantment): boolean {
  return isSpell(enchantment) && enchantment.endsAt < Infinity;
}

function add(game: Context, enchantments: readonly Enchantment[]): void {
  const added = enchantments.map((each): ActiveEnchantment => {
    const { spellId, layer, category, power, casterId, modifier, duration } = each;
    const startedAt = game.now + each.startTime;
    const endsAt = duration < 0 ? Infinity : startedAt + duration;
    const isBeneficial = (modifier.flags & ModifierFlag.beneficial) !== 0;
    const precedence = precedenceOf(spellId, game.assets.tables.setSpells);
    const sent = { spellId, layer, category, power, casterId, modifier };
    return { ...sent, startedAt, endsAt, isBeneficial, precedence };
  });
  remove(game, among(added));
  game.enchantments.all = [...game.enchantments.all, ...added];
}

function expire(game: Context, layers: readonly Layer[]): void {
  for (const { spellId } of game.enchantments.all.filter(among(layers))) {
    const name = game.assets.tables.spells.get(spellId)?.name;
    if (spellId === VITAE_SPELL) game.tell("Your vitae is restored.", ChatType.magic);
    else if (name) game.tell(`${name} has worn off.`, ChatType.magic);
  }
  remove(game, among(layers));
}

function remove({ enchantments }: Context, isOver: (each: ActiveEnchantment) => boolean): void {
  enchantments.all = enchantments.all.filter((each) => !isOver(each));
}
