// Stands where it is, and casts its helpful spells on whoever sends it a tell.
//   acdream run examples/buff-bot.ts --profession "Hedge Mage"
import { type Bot, GameError, type KnownSpell, type Script } from "acdream";

const MOST_FIZZLES = 5;
const LONGEST_QUEUE = 10;

export default async function buffBot(bot: Bot, script: Script): Promise<void> {
  const buffs = bot.spells((spell) => spell.needsTarget && spell.beneficial);
  const [wand] = bot.items({ type: "caster" });
  if (!wand || buffs.length === 0) throw new Error("A buff bot needs a wand and helpful spells.");
  if (!wand.equipped) await bot.equip(wand);

  const menu = `Tell me "buff" for all of these, or name one: ${buffs.map(({ name }) => name).join(", ")}.`;
  const waiting = new Set<string>();
  let queue = Promise.resolve();

  // One who has logged out cannot be told, and that is no reason to stop.
  const tell = (name: string, text: string) => bot.tell(name, text).catch(() => undefined);

  async function cast(spell: KnownSpell, on: { id: number }): Promise<void> {
    await bot.waitFor(() => bot.mana.current >= spell.mana, { timeout: 300 });
    for (let fizzles = 0; ; fizzles++) {
      try {
        return await bot.cast(spell, { on });
      } catch (error) {
        const hasFizzled = error instanceof GameError && error.reason === "fizzled";
        if (!hasFizzled || fizzles === MOST_FIZZLES) throw error;
      }
    }
  }

  async function serve(name: string, id: number, spells: KnownSpell[]): Promise<void> {
    try {
      for (const spell of spells) await cast(spell, { id });
      script.log(`Buffed ${name}.`);
      await tell(name, "There you are.");
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      await tell(
        name,
        error.reason === "gone" ? "Come closer first." : `I could not: ${error.message}`,
      );
    } finally {
      waiting.delete(name);
    }
  }

  bot.on("chat", async ({ kind, sender, senderId = 0, text }) => {
    // Players' ids begin with 5. NPCs send tells too.
    if (kind !== "tell" || senderId >>> 28 !== 5 || senderId === bot.id || waiting.has(sender))
      return;
    const wish = text.trim().toLowerCase();
    const spells = buffs.filter(({ name }) => wish === "buff" || wish === name.toLowerCase());
    // Answering everything would have two such bots talk to each other for ever.
    if (spells.length === 0) return wish === "help" ? tell(sender, menu) : undefined;
    if (waiting.size >= LONGEST_QUEUE) return tell(sender, "I am busy. Try again soon.");
    waiting.add(sender);
    queue = queue.then(() => serve(sender, senderId, spells));
    await queue;
  });

  script.command(
    "waiting",
    "list who is waiting for buffs",
    () => [...waiting].join(", ") || "Nobody.",
  );
  script.log(`${bot.name} is ready. Send a tell that says "help" or "buff".`);
}
