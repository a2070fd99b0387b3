import { clamp } from "../../../geometry/scalar.ts";
import { VitalId } from "../../../protocol/messages/constants/character.ts";
import { maximumVital, VITAL_NAMES, type VitalName } from "../character/character.ts";
import type { Player } from "../realm/player.ts";

export function setVital(player: Player, vital: VitalName, wanted: number): void {
  const { character } = player;
  const value = clamp(Math.floor(wanted), 0, maximumVital(character, vital));
  if (value === character.vitals[vital]) return;
  character.vitals[vital] = value;
  player.sendProperty({ type: "SetOwnVitalLevel", key: VitalId[vital], value });
}

/** Sets all three to a share of their maximum. */
export function restoreVitals(player: Player, share: number): void {
  for (const vital of VITAL_NAMES) {
    setVital(player, vital, maximumVital(player.character, vital) * share);
  }
}

/** One heartbeat's worth. */
export function recover(player: Player): void {
  if (player.activity === "dead") return;
  for (const vital of VITAL_NAMES) {
    const rate = player.kind.weenie.properties[`${vital}Rate`] ?? 0;
    setVital(player, vital, player.character.vitals[vital] + rate);
  }
}
