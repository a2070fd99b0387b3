import { describe, expect } from "vitest";
import { spots } from "../../src/sandbox/content/places.ts";
import { amountOf } from "./rig/props.ts";
import { ahead, scenario } from "./rig/scenario.ts";

async function meet(join) {
  const players = await Promise.all(
    [0, 1].map((metres) => join({ at: ahead(spots.dungeon, metres) })),
  );
  await Promise.all(players.flatMap((one) => players.map((other) => one.sees(other))));
  return players;
}

const linesOf = (player, pattern) =>
  player.lines.map(({ text }) => text).filter((text) => pattern.test(text));

describe.concurrent("words", { timeout: 120_000 }, () => {
  scenario("reach whom they were meant for, as they were typed", async ({ join }) => {
    const [ann, bob] = await meet(join);
    const name = bob.login.character;
    ann.say(`/tell ${name} hello, how  are you`);
    expect(await bob.hears("how")).toMatchObject({ kind: "tell", text: "hello, how  are you" });
    ann.say(`/tell ${name} Smith, a secret`);
    await ann.hears("a comma ends it");
    ann.say("/say @heal");
    expect(await bob.hears("@heal")).toMatchObject({ kind: "speech", sender: ann.name });
    expect(linesOf(bob, /secret/)).toEqual([]);
  });

  scenario("that a bot speaks are never a command", async ({ join }) => {
    const [ann, bob] = await meet(join);
    for (const text of ["@heal", "/lifestone", ":waves", "*wave*"]) {
      ann.speak(text);
      expect(await bob.hears(text)).toMatchObject({ kind: "speech", sender: ann.name });
    }
  });

  scenario("are squelched by kind", async ({ join }) => {
    const [ann, bob] = await meet(join);
    bob.say(`/squelch -tell ${ann.login.character}`);
    await bob.until(() => bob.friends.squelched.length > 0);
    await expect(ann.tell(bob.name, "psst")).rejects.toThrow("squelched");
    ann.say("still heard aloud");
    await bob.hears("still heard aloud");
  });

  scenario("say who has joined and left a fellowship, once", async ({ join }) => {
    const [ann, bob] = await meet(join);
    bob.setOption("ignoreFellowshipRequests", false);
    bob.setOption("acceptFellowships", true);
    await bob.wait(1);
    await ann.fellowship.create("Ramblers");
    const { fellowship } = ann;
    for (const end of [
      () => bob.fellowship.leave(),
      () => fellowship.dismiss(bob),
      () => fellowship.disband(),
    ]) {
      await fellowship.recruit(bob);
      await bob.until(() => bob.fellowship.current);
      await end();
      await ann.until(() => !bob.fellowship.current && fellowship.current?.members.length !== 2);
    }
    await ann.wait(0.5);
    const comings = /formed|joined the f|left the f|dismissed|disbanded/;
    const disbanded = "The fellowship Ramblers has been disbanded.";
    const [joined, joinedIt] = [
      `${bob.name} has joined the fellowship.`,
      "You have joined the fellowship Ramblers.",
    ];
    expect(linesOf(ann, comings)).toEqual([
      "You have formed the fellowship Ramblers.",
      ...[joined, `${bob.name} has left the fellowship.`],
      ...[joined, `${bob.name} has been dismissed from the fellowship.`],
      ...[joined, disbanded],
    ]);
    expect(linesOf(bob, comings)).toEqual([
      ...[joinedIt, "You have left the fellowship Ramblers."],
      ...[joinedIt, "You have been dismissed from the fellowship Ramblers."],
      ...[joinedIt, disbanded],
    ]);
  });

  scenario(
    "an allegiance that is watched stays current, and is then left alone",
    async ({ join }) => {
      const [ann, bob] = await meet(join);
      ann.on("question", (question) => ann.answer(question, true));
      const stop = ann.game.allegiance.watch();
      await bob.allegiance.swear(ann);
      await ann.until(() => ann.allegiance.current?.vassals.length === 1);
      await bob.logOut();
      await ann.until(() => !ann.allegiance.current.vassals[0].online);
      stop();
      await ann.wait(0.5);
      const asked = ann.sent("WatchAllegiance").length;
      await ann.wait(4);
      expect(ann.sent("WatchAllegiance")).toHaveLength(asked);
    },
  );

  scenario(
    "/fillcomps buys no more than it is told, and clears without buying",
    async ({ join }) => {
      const ann = await join({ at: spots.insideShop });
      await ann.wares(await ann.waitForObject({ name: "Shopkeeper" }));
      const { options, shopping } = ann.game;
      const [scarab, other] = [/Scarab/, /Chalk/].map((name) =>
        shopping.vendor.wares.find(({ weenie }) => name.test(weenie.name)),
      );
      const carried = () => [scarab, other].map(({ weenie }) => amountOf(ann, weenie.name));
      const [scarabs, others] = carried();
      options.wantComponents(scarab.weenie.classId, scarabs + 5);
      options.wantComponents(other.weenie.classId, others + 5);
      ann.say(`/fillcomps scarabs ${shopping.costOf([{ id: scarab.id, amount: 2 }])}`);
      await ann.until(() => carried()[0] > scarabs);
      ann.say("/fillcomps clear");
      await ann.wait(1);
      expect(carried()).toEqual([scarabs + 2, others]);
      await ann.reconnect();
      expect(ann.game.options.wantedComponents.size).toBe(0);
    },
  );
});
