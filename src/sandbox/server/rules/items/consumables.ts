import { between } from "../../../../geometry/random.ts";
import type { Seconds } from "../../../../geometry/scalar.ts";
import { type Command, STANCE, STATE } from "../../../../motion/commands.ts";
import { VitalId } from "../../../../protocol/messages/constants/character.ts";
import { CombatMode } from "../../../../protocol/messages/constants/combat.ts";
import { SoundType } from "../../../../protocol/messages/constants/effects.ts";
import { ACE_LINES } from "../../../../protocol/messages/wording/ace-wording.ts";
import { SKILL } from "../../../content/tables/skills.ts";
import { chanceOf, maximumVital, skillLevel, VITAL_NAMES } from "../../character/being.ts";
import type { Item } from "../../character/item.ts";
import { GESTURE, holding, performing } from "../../descriptions/motions.ts";
import type { Player } from "../../realm/player.ts";
import type { Chain, Realm } from "../../realm/realm.ts";
import { Code } from "../codes.ts";
import { learnSpell } from "../combat/spellbook.ts";
import { adoptCombatMode } from "../combat/stances.ts";
import { timeToPlay } from "../durations.ts";
import { changeVital } from "../vitals.ts";
import { consume, reportWear, wearOut } from "./packs.ts";

const TIME_TO_READ: Seconds = 1;
const HEALTH_PER_STAMINA = 5;

/** The combat mode stays as it is. */
function* shiftStance(player: Player, stance: Command): Chain {
  if (player.stance === stance) return;
  const time = timeToPlay(player, stance);
  player.stance = stance;
  player.adopt(holding(STATE.ready, stance));
  yield time;
}

function* pose(player: Player, state: Command, meanwhile: () => void, pause = 0): Chain {
  player.order(holding(state));
  yield timeToPlay(player, state) + pause;
  meanwhile();
  player.order(holding(STATE.ready));
  yield timeToPlay(player, STATE.ready, state);
}

export function* eat(player: Player, food: Item): Chain {
  const { useSound = SoundType.eat, boostedVital, boost = 0 } = food.properties;
  const vital = VITAL_NAMES.find((name) => VitalId[name] === boostedVital) ?? "stamina";
  const { stance } = player;
  yield* shiftStance(player, STANCE.peace);
  yield* pose(player, useSound === SoundType.eat ? GESTURE.eat : GESTURE.drink, () => {
    const gain = changeVital(player, vital, boost);
    player.inform(ACE_LINES.restored(`The ${food.name}`, gain, vital));
    player.playSound(useSound);
    consume(player, food, 1);
  });
  yield* shiftStance(player, stance);
}

export function* readScroll(realm: Realm, player: Player, scroll: Item): Chain {
  if (player.combatMode !== CombatMode.peace)
    yield adoptCombatMode(realm, player, CombatMode.peace);
  const study = (): void => {
    const { spell = 0 } = scroll.properties;
    if (!player.character.spells.has(spell)) consume(player, scroll);
    learnSpell(realm, player, spell);
  };
  yield* pose(player, GESTURE.read, study, TIME_TO_READ);
}

export function* heal(realm: Realm, healer: Player, kit: Item, patient: Player): Chain {
  const missing = maximumVital(patient.being, "health") - patient.being.vitals.health.current;
  if (missing === 0) return healer.sendCode(Code.atFullHealth, patient.name);
  const gesture = patient === healer ? GESTURE.healSelf : GESTURE.healOther;
  healer.order(performing(healer, gesture));
  yield timeToPlay(healer, gesture);

  const skill = skillLevel(healer.character, SKILL.healing);
  const whom = patient === healer ? "yourself" : patient.name;
  const chance = chanceOf(skill + (kit.properties.boost ?? 0), 2 * missing);
  if (patient.isAlive && realm.random() < chance) {
    const gain = changeVital(patient, "health", skill * between(realm.random, 0.2, 0.5));
    changeVital(healer, "stamina", -Math.round(gain / HEALTH_PER_STAMINA));
    healer.inform(`${ACE_LINES.healed(whom, gain)} ${wearOut(kit)}`);
    if (patient !== healer) patient.inform(ACE_LINES.healedBy(healer.name, gain));
  } else {
    healer.inform(`${ACE_LINES.healFailed(whom)} ${wearOut(kit)}`);
  }
  reportWear(healer, kit);
}
