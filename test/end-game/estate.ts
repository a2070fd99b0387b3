// Sets the scene at the sandbox's estate, whose houses are of ACE's own classes.
import { placeOf } from "../../src/geometry/position.ts";
import { ESTATE, ESTATE_PLOTS } from "../../src/sandbox/content/land/estate.ts";
import { spotOnPlot } from "../../src/sandbox/content/site.ts";

export const CLASSES = { coin: 273, writ: 11_710, heart: 3672, note25k: 7376, shield: 91 };
export const DAY = 86_400;

/** In coins: ACE takes trade notes for a house only if its coins have retail's name. */
export const PRICE = [...Array(12).fill([CLASSES.coin, 25_000]), [CLASSES.writ], [CLASSES.heart]];

/** One for each file of scenarios, since those run at once. */
export function cottage(index) {
  const plot = ESTATE_PLOTS[index];
  const at = (east, north) => placeOf(spotOnPlot(ESTATE, plot, [east, north, 0]));
  const [crystal, , storage, wallHook, floorHook] = [1, 2, 3, 4, 5].map((serial) => ({
    id: plot.houseId + serial,
  }));
  // The barrier is 12 m from the middle.
  const spots = { gate: at(0, -16), inside: at(0, 0), yard: at(0, -8), behind: at(0, 16) };
  return { crystal, storage, wallHook, floorHook, at, ...spots };
}

/** ACE sets a property of whatever was last examined. */
export async function setProperty(bot, property, value, of = bot) {
  await bot.appraise(of);
  const isSet = bot.waitForEvent("chat", { where: ({ text }) => text.includes(property) });
  bot.say(`@setproperty ${property} ${value}`);
  await isSet;
}

export function allowRecalls(bot) {
  return setProperty(bot, "PropertyBool.RecallsDisabled", false);
}

export async function conjureAll(bot, ...lots) {
  const count = (classId) => bot.items({ classId }).reduce((sum, { amount }) => sum + amount, 0);
  for (const [classId, amount = 1] of lots) {
    const wanted = count(classId) + amount;
    bot.say(`@ci ${classId} ${amount}`);
    await bot.waitFor(() => count(classId) === wanted);
  }
}

/** A cottage takes level 20, an account of 15 days, and no purchase in the last 30. */
export async function qualify(bot) {
  bot.say("@grantxp 2000000");
  await setProperty(bot, "PropertyBool.Account15Days", true);
  await setProperty(bot, "PropertyInt.HousePurchaseTimestamp", 0);
  await bot.waitFor(() => bot.standing.level >= 20);
}

/** ACE counts the periods from the purchase. */
export function bringRentDue(bot, seconds, owner = bot) {
  const boughtAt = Math.round(Date.now() / 1000) - 30 * DAY + seconds;
  return setProperty(bot, "PropertyInt.HousePurchaseTimestamp", boughtAt, owner);
}

/** If a run was broken off, its buyer still has the house. `logIn` takes that character's name. */
export async function vacate(bot, crystal, logIn) {
  await bot.waitForObject(crystal);
  const { owner } = await bot.house.inspect(crystal);
  if (!owner) return;
  const former = await logIn(owner.replace("+", ""));
  await former.house.abandon();
  await former.close();
}

/** What ACE leaves in a house that is given up stays there for the next owner. */
export async function clearOut(bot, ...containers) {
  for (const container of containers) {
    for (const item of await bot.open(container)) {
      if (item.containerId === container.id) await bot.take(item);
    }
  }
}
