import type { Seconds } from "../../../../geometry/scalar.ts";
import { ChatType } from "../../../../protocol/messages/constants/chat.ts";
import { EffectType, SoundType } from "../../../../protocol/messages/constants/effects.ts";
import { ACE_LINES } from "../../../../protocol/messages/wording/ace-wording.ts";
import type { Spell } from "../../../content/tables/spells.ts";
import { ranked } from "../../character/being.ts";
import { describeEnchantment } from "../../descriptions/character.ts";
import type { Player } from "../../realm/player.ts";
import type { Realm } from "../../realm/realm.ts";
import { placeSpell } from "../preferences.ts";

export function findSpell({ facts }: Realm, id: number): Spell | undefined {
  return facts.spells.find((spell) => spell.id === id && spell.effect.type !== "vitae");
}

export function learnSpell(realm: Realm, player: Player, spellId: number): void {
  const { spells } = player.character;
  const spell = findSpell(realm, spellId);
  if (!spell || spells.has(spellId)) {
    player.inform(spell ? "That spell is in your book already." : "There is no such spell.");
    return;
  }
  spells.add(spellId);
  player.sendEvent({ type: "SpellLearned", spellId, layer: 0 });
  player.playEffect(EffectType.skillUp);
  player.inform(`${spell.name} is now in your spellbook.`);
}

export function forgetSpell(player: Player, spellId: number): void {
  const { spells, options } = player.character;
  if (!spells.delete(spellId)) {
    player.inform("You do not know that spell.");
    return;
  }
  for (const bar of options.spellBars.keys()) placeSpell(player, spellId, bar);
  player.sendEvent({ type: "SpellForgotten", spellId, layer: 0 });
}

/** How a new casting stands to the strongest of its category that is already there. */
function standing(spell: Spell, rival: Spell | undefined): string {
  if (!rival) return "";
  if (rival === spell) return ACE_LINES.refreshing(rival.name);
  return rival.power <= spell.power
    ? ACE_LINES.surpassing(rival.name)
    : ACE_LINES.surpassedBy(rival.name);
}

/** A surpassed enchantment stays, and counts again if it outlasts the stronger. */
export function enchant(caster: Player, player: Player, spell: Spell): void {
  const { character } = player;
  const casterId = caster.id;
  const rivals = ranked(character.enchantments, spell.category);
  const same = rivals.find((each) => each.spell === spell && each.casterId === casterId);
  const layer = same?.layer ?? 1 + Math.max(0, ...rivals.map((each) => each.layer));
  const enchantment = { spell, casterId, layer, age: 0 };
  character.enchantments = [...character.enchantments.filter((each) => each !== same), enchantment];
  const outcome = standing(spell, rivals[0]?.spell);
  const whom = caster === player ? "yourself" : player.name;
  caster.inform(ACE_LINES.enchanted(spell.name, whom, outcome), ChatType.magic);
  if (caster !== player)
    player.inform(ACE_LINES.enchantedBy(caster.name, spell.name, outcome), ChatType.magic);
  player.sendEvent({
    type: "SetEnchantment",
    enchantment: describeEnchantment(character, enchantment),
  });
}

export function ageEnchantments(player: Player, time: Seconds): void {
  const { character } = player;
  for (const enchantment of character.enchantments) {
    const { spell, layer } = enchantment;
    enchantment.age += time;
    if (spell.effect.type !== "enchant" || enchantment.age < spell.effect.seconds) continue;
    character.enchantments = character.enchantments.filter((each) => each !== enchantment);
    player.sendEvent({ type: "EnchantmentExpired", spellId: spell.id, layer });
    player.hear(SoundType.spellExpired);
  }
}
