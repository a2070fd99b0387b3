import { describe, expect } from "vitest";
import { ChatType } from "../../src/protocol/messages/constants/chat.ts";
import { IntegerId } from "../../src/protocol/messages/constants/properties.ts";
import { spots } from "../../src/sandbox/content/places.ts";
import { conjure, corpseAfter, itemNamed, summon } from "./rig/props.ts";
import { ahead, scenario } from "./rig/scenario.ts";

async function meet(join, count = 2) {
  const players = await Promise.all(
    Array.from({ length: count }, (_, metres) => join({ at: ahead(spots.dungeon, metres) })),
  );
  await Promise.all(players.flatMap((one) => players.map((other) => one.sees(other))));
  return players;
}

/** Types a line, and gives the first that the listener then hears which matches. */
function answerTo(speaker, typed, wanted, listener = speaker) {
  const heard = listener.hears(wanted, 10);
  speaker.say(typed);
  return heard;
}

const heardFrom = (listener, { name }) =>
  listener.lines.filter(({ sender }) => sender === name).map(({ text }) => text);

async function comeBack(player) {
  await player.logOut();
  await player.reconnect();
}

describe.concurrent("preferences", { timeout: 120_000 }, () => {
  scenario(
    "one who is away still gets tells, and their senders get the message",
    async ({ join }) => {
      const [ann, bob] = await meet(join);
      const isAway = () => ann.received("SetOwnBoolean").at(-1)?.value;
      ann.say("/afk");
      await ann.until(isAway);
      await Promise.all([bob.hears("is away: I am currently away"), bob.tell(ann.name, "one")]);
      ann.say("/afk msg Feeding the cat");
      await ann.wait(1);
      await Promise.all([bob.hears("is away: Feeding the cat"), bob.tell(ann.name, "two")]);
      await ann.setCombatMode("melee");
      await ann.until(() => !isAway());
      await Promise.all([ann.hears("three"), bob.tell(ann.name, "three")]);
      expect(heardFrom(ann, bob)).toEqual(["one", "two", "three"]);
      expect(bob.lines.filter(({ text }) => text.includes("is away"))).toHaveLength(2);
    },
  );

  scenario(
    "a filter or a squelch stops one kind of line, and outlasts a logout",
    async ({ join }) => {
      const [ann, bob] = await meet(join);
      await ann.game.friends.filter(ChatType.speech, true);
      await ann.game.friends.squelch(bob.name, true, { chatType: ChatType.tell });
      await comeBack(ann);
      await Promise.all([ann.sees(bob), bob.sees(ann)]);
      expect(ann.game.friends.isFiltered(ChatType.speech)).toBe(true);
      await answerTo(bob, "filtered", "filtered");
      await expect(bob.tell(ann.name, "squelched")).rejects.toThrow("squelched");
      await answerTo(bob, "/general in public", "in public", ann);
      await answerTo(ann, "my own words", "my own words");

      await ann.game.friends.filter(ChatType.speech, false);
      await answerTo(bob, "aloud", "aloud", ann);
      await ann.game.friends.squelch(bob.name, false, { chatType: ChatType.tell });
      await Promise.all([ann.hears("psst"), bob.tell(ann.name, "psst")]);
      expect(heardFrom(ann, bob)).toEqual(["in public", "aloud", "psst"]);
      expect(ann.friends.squelched).toEqual([]);
    },
  );

  scenario("a fight is won with its blows filtered", async ({ join }) => {
    const ann = await join({ at: spots.beach });
    await ann.game.friends.filter(ChatType.combatSelf, true);
    await ann.equip(itemNamed(ann, "Dagger"));
    const blowsAtHer = () => [...ann.received("DamageTaken"), ...ann.received("Evaded")];
    // With luck, she kills one before it has struck back.
    for (let fights = 0; fights < 4 && blowsAtHer().length === 0; fights++) {
      const boar = await summon(ann, "sandbox-wild-boar");
      await corpseAfter(ann, boar, () => ann.attack(boar, { power: 0.5 }));
    }
    expect([...ann.received("DamageDealt"), ...ann.received("Missed")]).toEqual([]);
    expect(blowsAtHer()).not.toEqual([]);
  });

  scenario("one who appears offline goes and comes unannounced", async ({ join }) => {
    const [ann, bob] = await meet(join);
    await ann.friends.add(bob.name);
    const notices = () =>
      ann.lines.flatMap(({ text }) => /has (gone off|come on)line/.exec(text)?.[1] ?? []);
    bob.setOption("appearOffline", true);
    await ann.until(() => !ann.friends.all[0].online);
    await comeBack(bob);
    await ann.wait(1);
    expect(ann.friends.all[0].online).toBe(false);
    bob.setOption("appearOffline", false);
    await ann.until(() => ann.friends.all[0].online && notices().includes("come on"));
    expect(notices()).toEqual(["gone off", "come on"]);
  });

  scenario("an allegiance has a room of its own, and announces logins", async ({ join }) => {
    const [ann, bob, cleo] = await meet(join, 3);
    ann.on("question", (question) => ann.answer(question, true));
    ann.setOption("allegianceLogins", true);
    const hasRoom = (player) => player.game.chat.rooms.includes("allegiance");
    expect(hasRoom(bob)).toBe(false);
    await bob.allegiance.swear(ann);
    await bob.until(() => hasRoom(bob) && hasRoom(ann));
    expect(await answerTo(bob, "/a hello all", "hello all", ann)).toMatchObject({
      channel: "allegiance",
    });
    await Promise.all([ann.hears("has logged out"), bob.logOut()]);
    await Promise.all([ann.hears("has logged in"), bob.reconnect()]);
    await answerTo(ann, "/a welcome back", "welcome back", bob);

    await answerTo(bob, "/leave allegiance", /left the Allegiance/);
    await answerTo(ann, "/a anyone there", "anyone there");
    await answerTo(bob, "/join allegiance", /the Allegiance/);
    await bob.allegiance.breakWith(ann);
    await bob.until(() => !hasRoom(bob) && !hasRoom(ann));
    expect(heardFrom(bob, ann)).toEqual(["welcome back"]);
    expect([...heardFrom(cleo, ann), ...heardFrom(cleo, bob)]).toEqual([]);
  });

  scenario("others see only the headgear and the figures that a player shows", async ({ join }) => {
    const [ann, bob] = await meet(join);
    const seen = await bob.sees(ann);
    const looks = () => JSON.stringify(seen.appearance);
    for (const hat of ann.items(({ name }) => /Cap|Hat/.test(name))) await ann.unequip(hat);
    await bob.wait(1);
    const bareheaded = looks();
    await ann.equip(await conjure(ann, "sandbox-helm"));
    await bob.until(() => looks() !== bareheaded);
    ann.setOption("showHelm", false);
    await bob.until(() => looks() === bareheaded);

    const showsAge = async () => {
      await bob.appraise(ann);
      return bob.received("Appraisal").at(-1).appraisal.integers.has(IntegerId.age);
    };
    expect(await showsAge()).toBe(false);
    ann.setOption("showAge", true);
    // ACE first counts a character's age some seconds after its login.
    await ann.wait(8);
    expect(await showsAge()).toBe(true);
  });
});
