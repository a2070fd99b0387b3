import { MotionRule } from "../../../../dat/records/models/motion-table.ts";
import { vec3 } from "../../../../geometry/vector.ts";
import { SIDESTEP_SPEED } from "../../../../motion/activity.ts";
import { type Command, STANCE, STATE } from "../../../../motion/commands.ts";
import type { Shared } from "../../rigging/commands.ts";
import type { Attack } from "../../rigging/manoeuvres.ts";
import { ANY_STATE, type Repertoire } from "../../rigging/repertoire.ts";
import { keyed } from "../../rigging/take.ts";
import { AIMS, RELOAD, RELOADING } from "./archery.ts";
import { CASTS, WIND_UPS } from "./casting.ts";
import {
  DUAL_WIELD_ATTACKS,
  flinching,
  swordAttacks,
  TWIN_BLADES_READY,
  UNARMED_ATTACKS,
} from "./fighting.ts";
import {
  FALLING,
  gaitCycle,
  landing,
  RUN,
  sidestepping,
  starting,
  stopping,
  TAKING_OFF,
  TURN_SPEED,
  turning,
  WALK,
} from "./gaits.ts";
import { CHORES, dying, GESTURES, POSES } from "./gestures.ts";
import { MIMES, STANDING_POSES } from "./mimes.ts";
import type { Handle, HumanPosture, HumanTake } from "./skeleton.ts";
import {
  AT_EASE,
  BOW_READY,
  breathing,
  CASTING_READY,
  FISTS_UP,
  SHIELD_READY,
  SWORD_READY,
  shifting,
} from "./stances.ts";

type Human = Repertoire<Handle>;

interface Stance {
  readonly stance: Command;
  readonly ready: HumanPosture;
  readonly attacks?: readonly Attack<Handle>[];
  readonly actions?: readonly Shared<HumanTake>[];
  readonly poses?: readonly Shared<HumanTake>[];
}

const BOW_STANCE = 0x8000003f;

export const STANCES: readonly Stance[] = [
  {
    stance: STANCE.peace,
    ready: AT_EASE,
    actions: [...Object.values(GESTURES), ...MIMES],
    poses: [...Object.values(POSES), ...STANDING_POSES],
  },
  { stance: STANCE.unarmed, ready: FISTS_UP, attacks: UNARMED_ATTACKS },
  { stance: STANCE.sword, ready: SWORD_READY, attacks: swordAttacks(SWORD_READY) },
  { stance: STANCE.swordAndShield, ready: SHIELD_READY, attacks: swordAttacks(SHIELD_READY) },
  { stance: STANCE.dualWield, ready: TWIN_BLADES_READY, attacks: DUAL_WIELD_ATTACKS },
  { stance: STANCE.magic, ready: CASTING_READY, actions: [WIND_UPS], poses: CASTS },
  {
    stance: BOW_STANCE,
    ready: BOW_READY,
    poses: [
      [[RELOAD], RELOADING],
      ...AIMS.map(({ state, drawing }) => [[state], drawing] as const),
    ],
  },
];

const GAITS = [
  { state: STATE.walk, other: STATE.run, gait: WALK, cycle: gaitCycle(WALK) },
  { state: STATE.run, other: STATE.walk, gait: RUN, cycle: gaitCycle(RUN) },
];

const CHORE_SECONDS = 0.5;
const SIDESTEP = { velocity: vec3(SIDESTEP_SPEED, 0, 0) };
const TURN = { omega: vec3(0, 0, -TURN_SPEED) };

function addLocomotion(human: Human, { stance, ready }: Stance): void {
  for (const { state, other, gait, cycle } of GAITS) {
    human.cycle(stance, state, cycle);
    human.link(stance, STATE.ready, state, starting(ready, gait));
    human.link(stance, state, STATE.ready, stopping(gait, ready));
    human.link(stance, state, other);
    human.link(stance, STATE.falling, state);
  }
  // The rule is what makes these modifiers, and not new states, to a figure that is on its way.
  const rules = MotionRule.OnlyFromDefault;
  human.cycle(stance, STATE.sidestepRight, sidestepping(ready), { ...SIDESTEP, rules });
  human.cycle(stance, STATE.turnRight, turning(ready), { ...TURN, rules });
  human.link(stance, STATE.sidestepRight, STATE.ready);
  human.link(stance, STATE.turnRight, STATE.ready);
  human.cycle(stance, STATE.falling, FALLING);
  human.link(stance, ANY_STATE, STATE.falling, TAKING_OFF);
  human.link(stance, STATE.falling, STATE.ready, landing(ready));
}

function addDeeds(
  human: Human,
  { stance, ready, attacks = [], actions = [], poses = [] }: Stance,
): void {
  for (const { motions, takes } of attacks) {
    for (const [at, take] of takes.entries()) human.link(stance, STATE.ready, motions[at], take);
  }
  for (const [commands, take] of [...actions, flinching(ready)]) {
    for (const action of commands) human.link(stance, STATE.ready, action, take);
  }
  const chores = Object.values(CHORES).map(
    ([commands, change]): Shared<HumanTake> => [commands, keyed(ready, [[CHORE_SECONDS, change]])],
  );
  for (const [commands, take] of [...poses, ...chores]) {
    for (const state of commands) human.pose(stance, state, take);
  }
  const death = dying(ready);
  human.pose(stance, STATE.dead, death, { rules: MotionRule.ClearsModifiers });
  human.link(stance, ANY_STATE, STATE.dead, death);
  // The dead come back at their lifestone, already on their feet.
  human.link(stance, STATE.dead, STATE.ready);
}

/** Every combat stance is reached from peace, and from another by way of it. */
export function addHumanMotions(human: Human): void {
  human.modifier(STATE.sidestepRight, SIDESTEP);
  human.modifier(STATE.turnRight, TURN);
  for (const each of STANCES) {
    const { stance, ready } = each;
    human.stance(stance, breathing(ready));
    addLocomotion(human, each);
    addDeeds(human, each);
    if (stance === STANCE.peace) continue;
    human.link(STANCE.peace, STATE.ready, stance, shifting(AT_EASE, ready));
    human.link(stance, STATE.ready, STANCE.peace, shifting(ready, AT_EASE));
  }
  for (const { state, loosing } of AIMS) human.link(BOW_STANCE, state, RELOAD, loosing);
}
