import { distanceBetween } from "../../../../geometry/position.ts";
import { between } from "../../../../geometry/random.ts";
import type { Seconds } from "../../../../geometry/scalar.ts";
import { STATE } from "../../../../motion/commands.ts";
import { ChatType } from "../../../../protocol/messages/constants/chat.ts";
import { CombatMode } from "../../../../protocol/messages/constants/combat.ts";
import { EffectType, SoundType } from "../../../../protocol/messages/constants/effects.ts";
import type { ActionOf } from "../../../../protocol/messages/message.ts";
import { ACE_LINES } from "../../../../protocol/messages/wording/ace-wording.ts";
import { componentItem } from "../../../content/objects/items/supplies.ts";
import { SKILL } from "../../../content/tables/skills.ts";
import { COMPONENT_LOSS, type Spell, type SpellEffect } from "../../../content/tables/spells.ts";
import { chanceOf, skillLevel } from "../../character/being.ts";
import { stacksOf } from "../../character/character.ts";
import { holding } from "../../descriptions/motions.ts";
import type { Entity } from "../../realm/entity.ts";
import { Player } from "../../realm/player.ts";
import type { Chain, Realm } from "../../realm/realm.ts";
import { speak } from "../chat.ts";
import { Code } from "../codes.ts";
import { Beast } from "../creatures/beast.ts";
import { timeToPlay } from "../durations.ts";
import { spend } from "../items/packs.ts";
import { busyWith, face, finishUse } from "../move-to.ts";
import { changeVital } from "../vitals.ts";
import { launch } from "./missiles.ts";
import { enchant, findSpell } from "./spellbook.ts";
import { wound } from "./wounds.ts";

const GESTURE_SPEED = 2;
const RECOIL: Seconds = 1;
const CASTING_STEEPNESS = 0.07;
const FIZZLE_MANA = 5;
/** What ACE gives the effects of a first-level spell. */
const LOWEST_INTENSITY = 0.05;

function skillFor({ being }: Player, { school }: Spell): number {
  return skillLevel(being, SKILL[`${school}Magic`]);
}

function incantation({ formula }: Spell): string {
  const [first, ...rest] = formula.flatMap(({ syllable }) => syllable ?? []);
  return `${first} ${rest.join("")}`;
}

function burnComponents({ random }: Realm, player: Player, { formula }: Spell): void {
  const burnt = formula.filter(() => random() < COMPONENT_LOSS);
  if (burnt.length === 0) return;
  for (const component of burnt) spend(player, componentItem(component).classId, 1);
  player.inform(`The spell used up: ${burnt.map(({ name }) => name).join(", ")}`, ChatType.magic);
}

function throwBolt(
  realm: Realm,
  player: Player,
  spell: Spell,
  { bolt, least, most }: SpellEffect & { type: "bolt" },
  target: Beast,
): void {
  const onHit = (): void => {
    const defence = skillLevel(target.being, SKILL.magicDefence);
    if (realm.random() >= chanceOf(skillFor(player, spell), defence)) {
      player.inform(ACE_LINES.resisted(target.name), ChatType.magic);
      player.hear(SoundType.resistSpell);
      target.provoke(player);
      return;
    }
    const damage = Math.round(between(realm.random, least, most));
    if (!wound(player, target, damage)) return;
    player.inform(
      `You blast ${target.name} for ${damage} points with ${spell.name}.`,
      ChatType.magic,
    );
  };
  launch(realm, player, { weenie: bolt, speed: bolt.properties.launchSpeed ?? 0, target, onHit });
}

function takeEffect(realm: Realm, player: Player, spell: Spell, target: Beast | Player): void {
  const { effect, name } = spell;
  if (effect.type === "bolt" && target instanceof Beast)
    throwBolt(realm, player, spell, effect, target);
  if (effect.type === "enchant" && target instanceof Player) enchant(player, target, spell);
  if (effect.type === "heal" && target instanceof Player && target.isAlive) {
    const gain = changeVital(
      target,
      "health",
      between(realm.random, effect.least, effect.most + 1),
    );
    const whose = target === player ? "your" : `${target.name}'s`;
    player.inform(ACE_LINES.healedBySpell(name, gain, whose), ChatType.magic);
    if (target !== player) {
      target.inform(ACE_LINES.restored(player.name, gain, "health"), ChatType.magic);
    }
  }
  if (spell.show) target.playEffect(spell.show, LOWEST_INTENSITY);
}

function release(realm: Realm, player: Player, spell: Spell, target: Beast | Player): void {
  const works = realm.random() < chanceOf(skillFor(player, spell), spell.power, CASTING_STEEPNESS);
  changeVital(player, "mana", works ? -spell.mana : -FIZZLE_MANA);
  burnComponents(realm, player, spell);
  if (!works) {
    player.playEffect(EffectType.fizzle, 0.5);
    player.sendCode(Code.fizzled);
  } else {
    takeEffect(realm, player, spell, target);
  }
}

function* weave(realm: Realm, player: Player, spell: Spell, target: Beast | Player): Chain {
  if (target !== player) yield* face(player, target);
  speak(realm, player, incantation(spell), ChatType.spellcasting);
  for (const gesture of spell.formula.flatMap((component) => component.gesture ?? [])) {
    player.order(holding(gesture, player.stance, GESTURE_SPEED));
    yield timeToPlay(player, gesture) / GESTURE_SPEED;
  }
  if (realm.has(target)) release(realm, player, spell, target);
  else player.sendCode(Code.noTarget);
  player.order(holding(STATE.ready, player.stance));
  yield RECOIL;
}

function suits({ effect, range }: Spell, player: Player, target: Entity): target is Beast | Player {
  if (range === 0) return target === player;
  return effect.type === "bolt" ? target instanceof Beast : target instanceof Player;
}

/** Gives a weenie error, or zero. */
function* tryCasting(
  realm: Realm,
  player: Player,
  spellId: number,
  targetId: number,
): Chain<number> {
  const { character } = player;
  const spell = character.spells.has(spellId) ? findSpell(realm, spellId) : undefined;
  const target = realm.findKnown(player, targetId);
  if (player.combatMode !== CombatMode.magic) {
    player.notify("You are not ready to cast.");
    return Code.none;
  }
  if (!player.isFree) return Code.busy;
  if (!player.onGround) return Code.inTheAir;
  if (!spell) return Code.unknownSpell;
  if (!target) return Code.noTarget;
  const lacking = spell.formula.some(
    (each) => !stacksOf(character, componentItem(each).classId)[0],
  );
  if (lacking) return Code.lacksComponents;
  if (!suits(spell, player, target)) {
    player.notify(ACE_LINES.wrongTarget(spell.name, target.name));
    return Code.none;
  }
  if (distanceBetween(player.position, target.position) > spell.range) return Code.outOfRange;
  if (character.vitals.mana.current < spell.mana) return Code.lacksMana;
  yield* busyWith(player, weave(realm, player, spell, target));
  return Code.none;
}

export function* cast(realm: Realm, player: Player, action: ActionOf<"Cast" | "CastAt">): Chain {
  const targetId = action.type === "CastAt" ? action.targetId : player.id;
  finishUse(player, yield* tryCasting(realm, player, action.spellId, targetId));
}
