// Clears the sandbox's barrow, loots it, recalls to town and sells the spoils.
//   acdream run examples/hunter.ts --profession Shield-Bearer [TRIPS]
import type { Bot, GameError, Item, Place, Script, SeenObject } from "acdream";

const GAOL: Place = { cell: 0x0125010b, x: 16, y: -25, z: 6 };
const BEFORE_TOMB: Place = { cell: 0x01250120, x: 65, y: -8.5, z: 0 };
const TOMB: Place = { cell: 0x01250122, x: 65, y: -3, z: 0 };

export default async function hunter(bot: Bot, script: Script): Promise<void> {
  const find = (name: string): Promise<SeenObject> => bot.waitForObject({ name });

  async function approachAndUse(name: string): Promise<void> {
    const object = await find(name);
    await bot.walkTo(object);
    await bot.use(object);
  }

  async function hunt(name: string): Promise<Item[]> {
    const foe = await bot.waitForObject({ name, kind: "monster", dead: false }, { timeout: 120 });
    const [potion] = bot.items({ name: /health potion/i });
    if (potion && bot.health.current < bot.health.maximum / 2) await bot.use(potion);
    const older = new Set(bot.objects({ kind: "corpse" }).map(({ id }) => id));
    await bot.walkTo(foe, { within: 3 });
    await bot.attack(foe);
    const corpse = await bot.waitForObject(
      (each) => each.kind === "corpse" && each.name.endsWith(name) && !older.has(each.id),
    );
    await bot.setCombatMode("peace");
    await bot.walkTo(corpse);
    const loot = await bot.open(corpse);
    for (const item of loot) await bot.take(item);
    script.log(`Killed ${name}, and took: ${loot.map((item) => item.name).join(", ")}.`);
    return loot;
  }

  async function unlockTomb(): Promise<void> {
    const [key] = bot.items({ name: "Tomb Key" });
    await bot.use(key, { on: await find("Tomb Door") }).catch((error: GameError) => {
      // Somebody else has been through, and left it unlocked.
      if (error.reason !== "refused") throw error;
    });
  }

  async function trip(): Promise<void> {
    await approachAndUse("Portal to the Barrow");
    await bot.walkTo(GAOL);
    const loot = await hunt("Skeleton Gaoler");
    await bot.walkTo(BEFORE_TOMB);
    await unlockTomb();
    await bot.walkTo(TOMB);
    script.log("Reached the tomb.");
    loot.push(...(await hunt("Barrow King")));
    await bot.recall();
    await sell(new Set(loot.map(({ id }) => id)));
  }

  async function sell(loot: Set<number>): Promise<void> {
    const shopkeeper = await find("Shopkeeper");
    await bot.walkTo(shopkeeper);
    const spoils = bot.items(
      ({ id, value, type }) => loot.has(id) && value > 0 && type !== "money" && type !== "key",
    );
    script.log(`Sold ${spoils.length} things for ${await bot.sell(spoils, shopkeeper)} coins.`);
  }

  const trips = Number(script.args[0] ?? 1);
  if (!Number.isInteger(trips)) throw new Error(`"${script.args[0]}" is not a number of trips.`);
  const [weapon] = bot.items({ type: "meleeWeapon" });
  if (weapon && !weapon.equipped) await bot.equip(weapon);
  await approachAndUse("Lifestone");
  for (let done = 0; done < trips; done++) await trip();
}
