import { MotionRule, type MotionTable } from "../../../dat/records/models/motion-table.ts";
import type { CombatTable } from "../../../dat/records/tables/combat-table.ts";
import { vec3 } from "../../../geometry/vector.ts";
import { type Command, STANCE, STATE } from "../../../motion/commands.ts";
import { AttackType } from "../objects/properties.ts";
import type { RecordSet } from "../record-set.ts";
import { CAST_SPELL, FLINCHES, PUNCHES, series } from "../rigging/commands.ts";
import { manoeuvresOf } from "../rigging/manoeuvres.ts";
import { ANY_STATE, Repertoire } from "../rigging/repertoire.ts";
import { keyed, type Posture, type Take } from "../rigging/take.ts";
import type { Manner, Species } from "./species.ts";

const ROAR = 0x1000004d;
const CASTS = [CAST_SPELL, ...series(0x4000002b, 15)];
const STANCE_SECONDS = 0.4;
const PACE_SECONDS = 4 / 30;

/** A change of pace, at half the gait's speed. */
function easing<H extends string>(from: Posture<H>, to: Posture<H>, gait: Take<H>): Take<H> {
  const metres = ((gait.travel?.(1) ?? 0) / gait.seconds / 2) * PACE_SECONDS;
  return { ...keyed(from, [[PACE_SECONDS, to]]), travel: (progress) => metres * progress };
}

/** Adds what it does in any stance to those that idle in the same way. */
function addStances<H extends string>(
  repertoire: Repertoire<H>,
  manner: Manner<H>,
  idling: Take<H>,
  stances: readonly number[],
): void {
  const ready = idling.posture(0);
  const [turn, flinch, roar, death] = [manner.turn, manner.flinch, manner.roar, manner.death].map(
    (make) => make(ready),
  );
  const gaits = [
    { state: STATE.walk, other: STATE.run, gait: manner.walk },
    { state: STATE.run, other: STATE.walk, gait: manner.run },
  ];
  const omega = vec3(0, 0, -manner.turnSpeed);
  repertoire.modifier(STATE.turnRight, { omega });
  for (const stance of stances) {
    repertoire.stance(stance, idling);
    for (const { state, other, gait } of gaits) {
      repertoire.cycle(stance, state, gait);
      repertoire.link(stance, STATE.ready, state, easing(ready, gait.posture(0), gait));
      repertoire.link(stance, state, STATE.ready, easing(gait.posture(0), ready, gait));
      repertoire.link(stance, state, other);
    }
    repertoire.cycle(stance, STATE.turnRight, turn, { omega, rules: MotionRule.OnlyFromDefault });
    repertoire.link(stance, STATE.turnRight, STATE.ready);
    for (const action of FLINCHES) repertoire.link(stance, STATE.ready, action, flinch);
    repertoire.link(stance, STATE.ready, ROAR, roar);
    repertoire.pose(stance, STATE.dead, death, { rules: MotionRule.ClearsModifiers });
    repertoire.link(stance, ANY_STATE, STATE.dead, death);
    repertoire.link(stance, STATE.dead, STATE.ready);
  }
}

function fightingStances<H extends string>({ cast }: Manner<H>): Command[] {
  return cast ? [STANCE.unarmed, STANCE.magic] : [STANCE.unarmed];
}

export function combatTableOf<H extends string>(manner: Manner<H>): CombatTable {
  // A monster without a weapon punches, or kicks if it aims low, whatever its shape.
  const attacks = [AttackType.punch, AttackType.kick].map((attackType) => ({
    attackType,
    motions: PUNCHES,
    takes: manner.attacks,
  }));
  return { manoeuvres: fightingStances(manner).flatMap((stance) => manoeuvresOf(stance, attacks)) };
}

export function motionTableOf<H extends string>(
  records: RecordSet,
  { skeleton, manner }: Species<H>,
): MotionTable {
  const { calm, wary, attacks, cast } = manner;
  const repertoire = new Repertoire(records, skeleton, STANCE.peace);
  const fighting = fightingStances(manner);
  addStances(repertoire, manner, calm, [STANCE.peace]);
  addStances(repertoire, manner, wary, fighting);
  const rousing = keyed(calm.posture(0), [[STANCE_SECONDS, wary.posture(0)]]);
  const settling = keyed(wary.posture(0), [[STANCE_SECONDS, calm.posture(0)]]);

  for (const stance of fighting) {
    repertoire.link(STANCE.peace, STATE.ready, stance, rousing);
    repertoire.link(stance, STATE.ready, STANCE.peace, settling);
    for (const [at, take] of attacks.entries())
      repertoire.link(stance, STATE.ready, PUNCHES[at], take);
    // ACE's monsters cast from whichever stance they are in.
    if (cast) for (const state of CASTS) repertoire.pose(stance, state, cast);
  }
  return repertoire.table;
}
