// Admin commands that make a new character into a veteran, among ACE's real items and people.
import { conjure } from "../scenarios/rig/props.ts";

/** ACE's admin commands work on whatever was last appraised. */
export async function command(player, subject, ...lines) {
  await player.appraise(subject);
  for (const line of lines) player.say(line);
  await player.appraise(subject);
}

export function setProperties(player, subject, properties) {
  const lines = Object.entries(properties).map(([name, value]) => `@setproperty ${name} ${value}`);
  return command(player, subject, ...lines);
}

export function reachTopLevel(player) {
  const properties = { "PropertyInt.Level": 275, "PropertyInt64.AvailableExperience": 100e9 };
  return setProperties(player, player, properties);
}

/** Stands a creature of that class before the player. It is gone again when `work` has ended. */
export async function withCreature(player, classId, work) {
  const known = new Set(player.objects().map(({ id }) => id));
  player.say(`@create ${classId}`);
  const creature = await player.waitForObject(
    (seen) => !known.has(seen.id) && seen.classId === classId,
  );
  await player.sees(creature);
  try {
    return await work(creature);
  } finally {
    // This one command goes by the selection.
    player.game.selection.select(creature.id);
    await command(player, creature, "@delete");
    await player.until(() => player.objects({ id: creature.id }).length === 0);
  }
}

export function agreeToAll(player) {
  player.on("question", (question) => player.answer(question, true));
}

/** Gives a new item of that class, and waits out the talk that follows. */
export async function handOver(player, classId, person, isDone) {
  await player.give(await conjure(player, classId), person);
  await player.until(isDone);
}
