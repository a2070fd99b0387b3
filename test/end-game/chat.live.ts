import { describe, expect } from "vitest";
import { spots } from "../../src/sandbox/content/places.ts";
import { beside } from "../game/rig.ts";
import { scenario } from "../scenarios/rig/scenario.ts";

const meet = (join, north) =>
  Promise.all([0, 1].map((east) => join({ at: beside(spots.wilderness, 20 + east, north) })));

/** Types a line, and gives what the listener then hears. */
function typing(speaker, line, listener, wanted) {
  const heard = listener.hears(wanted, 10);
  speaker.say(line);
  return heard;
}

const hasHeard = (player, text) => player.lines.some((line) => line.text.includes(text));

describe.concurrent("chat", { timeout: 120_000 }, () => {
  scenario("an NPC answers a tell, by its name or itself", async ({ join }) => {
    const ann = await join({ at: beside(spots.wilderness, 20, 10) });
    ann.say("@create ace52139-varinia");
    const npc = await ann.sees("Varinia");
    const answer = await typing(
      ann,
      "/t varinia, You're a really nice person!",
      ann,
      /^I appreciate/,
    );
    expect(answer).toMatchObject({ kind: "tell", senderId: npc.id });
    await ann.tell(npc, "Good day");
    expect(ann.sent("TellById")).toHaveLength(2);
    expect(hasHeard(ann, 'You tell Varinia, "Good day"')).toBe(true);
    await ann.appraise(npc);
    ann.say("@delete");
    await ann.until(() => !ann.game.objects.get(npc.id));
  });

  scenario(
    "a room carries any script, up to its longest line, to those who have joined",
    async ({ join }) => {
      const [ann, bob] = await meet(join, 14);
      for (const player of [ann, bob]) player.channels.join("roleplay");
      await bob.hears(/joined the Roleplay/);
      expect(bob.channels.joined).toContain("roleplay");
      for (const length of [40, 127, 128, 255]) {
        const text = `${ann.name} Привет 🐄 `.padEnd(length, "雪");
        expect(await typing(ann, `/crp ${text}`, bob, text)).toMatchObject({
          text,
          channel: "roleplay",
        });
      }
      await typing(bob, "/leave roleplay", bob, /left the Roleplay/);
      await typing(ann, `/crp gone, ${bob.name}?`, ann, "gone, ");
      await typing(ann, `/t ${bob.name}, done`, bob, /^done/);
      expect(hasHeard(bob, `gone, ${bob.name}?`)).toBe(false);
    },
  );

  scenario("/chat, /notell, filters and squelches silence what they say", async ({ join }) => {
    const [ann, bob] = await meet(join, 18);
    await bob.sees(ann);
    bob.say("/chat off");
    await bob.until(() => bob.friends.filtered.includes("speech"));
    ann.speak(`unheard by ${bob.name}`);
    await typing(ann, `/t ${bob.name}, told`, bob, /^told/);
    expect(hasHeard(bob, `unheard by ${bob.name}`)).toBe(false);
    bob.say("/chat on");
    bob.say("/notell on");
    await bob.until(() => bob.friends.filtered.join() === "tell");
    await expect(ann.tell(bob.name, "refused")).rejects.toThrow(/blocked/);
    await typing(ann, "aloud again", bob, "aloud again");
    await bob.friends.filter("all");
    expect(bob.friends.filtered).toHaveLength(14);
    await bob.friends.unfilter("all");

    await bob.friends.squelch(ann.name, { kind: "tell" });
    expect(bob.friends.squelches).toMatchObject([{ id: ann.id, kinds: ["tell"] }]);
    await expect(ann.tell(bob, "refused")).rejects.toThrow(/blocked/);
    await bob.friends.unsquelch(ann.name, { kind: "tell" });
    await bob.friends.add(ann.name);
    bob.friends.clear();
    bob.setAwayMessage("At the vendor");
    bob.setAway(true);
    await bob.until(() => bob.away);
    await typing(ann, `/t ${bob.name}, there?`, ann, "is away: At the vendor");
    await typing(bob, "/afk msg", bob, "usual message");
    await bob.wait(0.5);
    await typing(ann, `/t ${bob.name}, there?`, ann, "away from the keyboard");
    bob.emote("counts coins");
    await ann.hears("counts coins");
    await bob.reconnect();
    expect([bob.friends.all, bob.friends.squelches, bob.friends.filtered]).toEqual([[], [], []]);
  });

  scenario("/pr and /mr reach whoever used /p and /m", async ({ join }) => {
    const [ann, bob] = await meet(join, 22);
    await bob.sees(ann);
    ann.on("question", (question) => ann.answer(question, true));
    await bob.allegiance.swear(ann);
    await typing(bob, "/p my patron", ann, "my patron");
    expect(await typing(ann, "/pr my vassal", bob, "my vassal")).toMatchObject({ kind: "tell" });
    await typing(bob, "/m my monarch", ann, "my monarch");
    expect(await typing(ann, "/mr my subject", bob, "my subject")).toMatchObject({ kind: "tell" });
    await typing(ann, "/all br to arms", bob, "to arms");
  });

  scenario(
    "the server answers for itself and its staff's channels, and keeps options",
    async ({ join }) => {
      const ann = await join();
      await typing(ann, "/version", ann, /Server binaries version/i);
      await typing(ann, "/friends old", ann, /not used/);
      expect(await ann.channels.list()).toContain("Admin");
      ann.channels.join("audit");
      expect(await ann.channels.listeners("audit")).toContain(ann.name);
      ann.channels.leave("audit");
      expect(await ann.channels.listeners("audit")).not.toContain(ann.name);

      for (const line of ["/day", "/lockui", "/option timestamps on"]) ann.say(line);
      const [item] = ann.items();
      ann.shortcuts.set(3, item);
      ann.preferences.setSpellbookFilters(0x0f);
      ann.say("/saveoptions");
      await ann.wait(1);
      await ann.reconnect();
      expect(
        ["alwaysDay", "lockInterface", "timestamps"].filter((name) => !ann.option(name)),
      ).toEqual([]);
      expect(ann.shortcuts.all[3]).toBe(item.id);
      expect(ann.preferences.spellbookFilters).toBe(0x0f);
    },
  );
});
