import { ahead } from "../scenarios/rig/scenario.ts";
import { command } from "./grooming.ts";

/** A character with every skill and spell, a mortal's arm and none of a newcomer's weapons, far from others. */
export async function veteran(join, coordinates) {
  const ann = await join();
  await ann.travel(() => ann.say(`@tele ${coordinates}`));
  const weaken = ["Strength", "Coordination", "Quickness"].map(
    (name) => `@modifyattr ${name} -9600`,
  );
  ann.say("@god");
  await ann.hears("You are now a god");
  await command(ann, ann, "@addallspells", "@attackable on", ...weaken);
  for (const item of ann.items(({ validSlots }) => validSlots >= 0x10_0000))
    await command(ann, item, "@delete");
  // Those that a failed run has left.
  for (const monster of ann.objects(({ kind, distance }) => kind === "monster" && distance < 50)) {
    ann.select(monster);
    await command(ann, monster, "@delete").catch(() => {});
  }
  await ann.until(() => ann.spells().length > 1000);
  return ann;
}

/** Stands new monsters before the player, with so much more health, and has the player step back. */
export async function muster(player, classId, { count = 1, health = 0, metres = 0 } = {}) {
  const known = new Set(player.objects().map(({ id }) => id));
  const fresh = () => player.objects((seen) => !known.has(seen.id) && seen.classId === classId);
  const back = ahead(player.game.player.position, -metres);
  player.say(`@create ${classId} ${count}`);
  await player.until(() => fresh().length === count);
  for (const monster of health ? fresh() : [])
    await command(player, monster, `@modifyvital Health ${health}`);
  if (metres) await player.walkTo({ cell: back.cell, ...back.origin }, { within: 2 });
  return fresh();
}
