// Admin commands that both servers have, for setting a scene.

/** Puts a new item in the player's packs, and gives it. */
export async function conjure(player, className, amount = "") {
  const before = new Set(player.items().map(({ id }) => id));
  player.say(`@ci ${className} ${amount}`);
  return player.until(() => player.items(({ id }) => !before.has(id))[0]);
}

/** Stands a new creature in front of the player, and gives it once it has a body. */
export async function summon(player, className) {
  const appeared = player.waitForEvent("appeared", {
    where: ({ kind, distance }) => kind === "monster" && distance < 8,
  });
  player.say(`@create ${className}`);
  const creature = await appeared;
  await player.sees(creature);
  return creature;
}

export function itemNamed(player, name) {
  const [item] = player.items({ name });
  if (item) return item;
  throw new Error(`No ${name} among: ${player.items().map((each) => each.name)}`);
}

export const amountOf = (player, name) =>
  player.items({ name }).reduce((sum, { amount }) => sum + amount, 0);

/** A spell can always fizzle. */
export async function castSurely(player, spell, options) {
  for (let tries = 1; ; tries++) {
    try {
      return await player.cast(spell, options);
    } catch (error) {
      if (error.reason !== "fizzled" || tries === 6) throw error;
    }
  }
}

/** Does `kill`, and gives the corpse that takes the creature's place. */
export async function corpseAfter(player, { name }, kill) {
  const older = new Set(player.objects({ kind: "corpse" }).map(({ id }) => id));
  await kill();
  return player.waitForObject((each) => each.name === `Corpse of ${name}` && !older.has(each.id));
}

export async function mageAt(join, at) {
  const mage = await join({ at, create: { profession: "Hedge Mage" } });
  await mage.equip(itemNamed(mage, "Hazel Wand"));
  return mage;
}

/** Gives `{ value }` or `{ error }`, and never rejects. */
export const outcomeOf = (promise) =>
  promise.then(
    (value) => ({ value }),
    (error) => ({ error }),
  );
