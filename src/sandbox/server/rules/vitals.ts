import { clamp } from "../../../geometry/scalar.ts";
import { VitalId } from "../../../protocol/messages/constants/character.ts";
import { maximumVital, VITAL_NAMES, type VitalName } from "../character/being.ts";
import { Creature } from "../realm/creature.ts";
import { Player } from "../realm/player.ts";
import type { Realm } from "../realm/realm.ts";
import { reportFellow } from "./company/fellowships.ts";

export function reportHealth(player: Player): void {
  const { selected } = player;
  if (!selected) return;
  const { id, being } = selected;
  const fraction = being.vitals.health.current / maximumVital(being, "health");
  player.sendEvent({ type: "Health", objectId: id, fraction });
}

export function selectTarget(realm: Realm, player: Player, id: number): void {
  const target = realm.findKnown(player, id);
  player.selected = target instanceof Creature ? target : undefined;
  reportHealth(player);
}

export function setVital(creature: Creature, name: VitalName, wanted: number): void {
  const vital = creature.being.vitals[name];
  const value = clamp(Math.floor(wanted), 0, maximumVital(creature.being, name));
  if (value === vital.current) return;
  vital.current = value;
  if (creature instanceof Player) {
    creature.sendProperty({ type: "SetOwnVitalLevel", key: VitalId[name], value });
    reportFellow(creature);
  }
  if (name !== "health") return;
  for (const watcher of creature.watchers) if (watcher.selected === creature) reportHealth(watcher);
}

/** Gives the change that there was room for. */
export function changeVital(creature: Creature, name: VitalName, change: number): number {
  const vital = creature.being.vitals[name];
  const before = vital.current;
  setVital(creature, name, before + change);
  return vital.current - before;
}

/** Sets all three to a share of their maximum. */
export function restoreVitals(creature: Creature, share: number): void {
  for (const name of VITAL_NAMES) {
    setVital(creature, name, Math.round(maximumVital(creature.being, name) * share));
  }
}

/** One heartbeat's worth. A fraction of a point is a chance of one. */
export function recover({ random }: Realm, creature: Creature): void {
  if (!creature.isAlive) return;
  for (const name of VITAL_NAMES) {
    changeVital(creature, name, (creature.properties[`${name}Rate`] ?? 0) + random());
  }
}
