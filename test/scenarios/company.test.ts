import { describe, expect } from "vitest";
import { spots } from "../../src/sandbox/content/places.ts";
import { conjure, itemNamed } from "./rig/props.ts";
import { ahead, isLive, scenario } from "./rig/scenario.ts";

/** Apart, since ACE gives a character that turns to face its own spot a rotation of NaN. */
async function meet(join) {
  const players = await Promise.all(
    [0, 1].map((metres) => join({ at: ahead(spots.dungeon, metres) })),
  );
  await Promise.all(players.flatMap((one) => players.map((other) => one.sees(other))));
  return players;
}

const hearsOn = (player, channel, text) =>
  player.waitForEvent("chat", {
    where: (line) => line.channel === channel && line.text === text,
    timeout: 10,
  });

describe.concurrent("company", { timeout: 120_000 }, () => {
  scenario(
    "a trade swaps both offers, and only the offers that were accepted",
    async ({ join }) => {
      const [ann, bob] = await meet(join);
      const [dagger, bow, arrows] = [
        itemNamed(ann, "Dagger"),
        itemNamed(bob, "Shortbow"),
        itemNamed(bob, "Arrow"),
      ];
      await ann.trade.open(bob);
      await bob.until(() => bob.trade.current?.partner.id === ann.id);
      await expect(ann.trade.offer(await conjure(ann, "sandbox-crown"))).rejects.toThrow(/attuned/);
      await Promise.all([ann.trade.offer(dagger), bob.trade.offer(bow)]);
      await ann.until(() => ann.trade.current.partnerOffered[0]?.name === "Shortbow");

      const hasty = expect(ann.trade.accept()).rejects.toThrow("The offer changed");
      await bob.until(() => bob.trade.current.partnerAccepted);
      await bob.trade.offer(arrows);
      await hasty;
      await Promise.all([ann.trade.accept(), bob.trade.accept()]);
      const owns = (player) => [dagger, bow, arrows].map(({ id }) => player.items({ id }).length);
      expect([owns(ann), owns(bob)]).toEqual([
        [0, 1, 1],
        [1, 0, 0],
      ]);
      await ann.trade.close();
      await bob.until(() => bob.trade.current === undefined);
    },
  );

  scenario("an acceptance can be withdrawn, and the offers stay", async ({ join }) => {
    const [ann, bob] = await meet(join);
    await ann.trade.open(bob);
    await ann.trade.offer(itemNamed(ann, "Dagger"));
    const withdrawn = expect(ann.trade.accept()).rejects.toThrow();
    await bob.until(() => bob.trade.current?.partnerAccepted);
    ann.trade.decline();
    await withdrawn;
    await bob.until(() => !bob.trade.current.partnerAccepted);
    expect(bob.trade.current.partnerOffered).toMatchObject([{ name: "Dagger" }]);
  });

  scenario(
    "a fellowship is refused, declined, joined, handed over and disbanded",
    async ({ join }) => {
      const [ann, bob] = await meet(join);
      await ann.fellowship.create("Barrow Breakers");
      await expect(ann.fellowship.recruit(bob)).rejects.toThrow("refusing fellowships");
      bob.setOption("ignoreFellowshipRequests", false);
      const answers = [false, true];
      bob.on("question", (question) =>
        bob.answer(question, question.asker === ann.name && answers.shift()),
      );
      await bob.wait(1);
      await expect(ann.fellowship.recruit(bob)).rejects.toThrow("declined");
      await ann.fellowship.recruit(bob);
      await bob.until(() => bob.fellowship.current?.members.length === 2);
      expect(ann.fellowship.current.members.find(({ id }) => id === bob.id).maximum.health).toBe(
        bob.health.maximum,
      );

      ann.say("/f to the tomb");
      expect((await hearsOn(bob, "fellowship", "to the tomb")).sender).toBe(ann.name);
      await ann.fellowship.setOpen(true);
      await ann.fellowship.promote(bob);
      await expect(ann.fellowship.dismiss(bob)).rejects.toThrow("leader");
      await bob.until(() => bob.fellowship.current.leaderId === bob.id);
      await bob.fellowship.disband();
      await ann.until(() => ann.fellowship.current === undefined);
    },
  );

  scenario(
    "an oath ties two players, carries their chat, outlasts a logout and is broken",
    async ({ join }) => {
      const [ann, bob] = await meet(join);
      ann.on("question", (question) => ann.answer(question, question.kind === "allegiance"));
      await bob.allegiance.swear(ann);
      expect(bob.allegiance.current).toMatchObject({
        monarch: { id: ann.id },
        patron: { id: ann.id, online: true },
      });
      await ann.until(() => ann.allegiance.current?.vassals[0]?.id === bob.id);
      bob.say("/p at your service");
      await hearsOn(ann, "patron", "at your service");
      // The practice server's allegiances have no offices.
      if (isLive) {
        ann.say("/motd set Mind the pit");
        await ann.hears(/message of the day/i);
      }

      await bob.logOut();
      await bob.reconnect();
      await bob.until(() => bob.allegiance.current?.patron?.id === ann.id);
      await bob.allegiance.breakWith(ann);
      await ann.allegiance.refresh();
      expect([ann.allegiance.current, bob.allegiance.current]).toEqual([undefined, undefined]);
    },
  );

  scenario(
    "friends are listed with their presence, and the squelched go unheard",
    async ({ join }) => {
      const [ann, bob] = await meet(join);
      const { name, id } = bob;
      await expect(ann.friends.add("Nobody At All")).rejects.toThrow("does not exist");
      await ann.friends.add(name);
      expect(ann.friends.all).toEqual([{ id, name, online: true }]);
      await ann.friends.squelch(name);
      await expect(bob.tell(ann.name, "psst")).rejects.toThrow("squelched");
      await ann.friends.unsquelch(name);
      await Promise.all([bob.tell(ann.name, "psst"), ann.hears("psst")]);
      await bob.logOut();
      await ann.until(() => !ann.friends.all[0].online);
      await expect(ann.tell(name, "gone?")).rejects.toThrow("Nobody of that name");
      await ann.friends.remove(name);
      expect(ann.friends.all).toEqual([]);
    },
  );
});
