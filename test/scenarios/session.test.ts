import { describe, expect } from "vitest";
import { spots } from "../../src/sandbox/content/places.ts";
import { BAD_NETWORK } from "../support/memory-network.ts";
import { distance, scenario } from "./rig/scenario.ts";

const plain = (name) => name.replace(/^\+/, "");

describe.concurrent("a session", { timeout: 120_000 }, () => {
  scenario("a new character enters in town, standing and dressed", async ({ join }) => {
    const ann = await join();
    expect(plain(ann.name)).toBe(ann.login.character);
    expect(ann.received("CharacterVerdict")).toMatchObject([{ verdict: { type: "Accepted" } }]);
    expect(distance(ann, spots.town)).toBeLessThan(2);
    expect(ann.onGround).toBe(true);
    expect(ann.sent("LoginComplete")).toHaveLength(1);
    await ann.sees("Portal to the Barrow");
    expect(ann.game.objects.all.filter(({ holderId }) => holderId === ann.id)).not.toEqual([]);
  });

  scenario("speech and emotes carry to those near, and tells to anywhere", async ({ join }) => {
    const [ann, bob, cy] = await Promise.all(
      [spots.millHill, spots.millHill, spots.stairFoot].map((at) => join({ at })),
    );
    await Promise.all([ann.sees(bob), bob.sees(ann)]);

    const text = "Café déjà vu, 100% <b>sûr</b>";
    ann.say(text);
    for (const line of await Promise.all([ann.hears("Café"), bob.hears("Café")])) {
      expect(line).toMatchObject({ kind: "speech", sender: ann.name, text });
    }
    bob.say("/me nods slowly.");
    expect(await ann.hears("nods")).toMatchObject({ kind: "emote", sender: bob.name });

    ann.say(`/tell ${cy.login.character}, Are you there?`);
    expect(await cy.hears("Are you there?")).toMatchObject({ kind: "tell", sender: ann.name });
    cy.say("/reply Down the stairs.");
    expect(await ann.hears("Down the stairs.")).toMatchObject({ kind: "tell", sender: cy.name });
    expect(cy.lines.filter((line) => line.text === text)).toEqual([]);
  });

  scenario("a line too long for one datagram arrives whole", async ({ join }) => {
    const ann = await join({ at: spots.pitBottom });
    const text = "All work and no play. ".repeat(45).trim();
    ann.say(text);
    expect((await ann.hears("All work")).text).toBe(text);
  });

  scenario("others see a logout, and the character returns where it left", async ({ join }) => {
    const [ann, bob] = await Promise.all([join({ at: spots.beach }), join({ at: spots.beach })]);
    await ann.hold({ forward: -1 }, 1.5);
    await ann.wait(1.5);
    const { id, position } = ann;
    await bob.sees(ann);

    await ann.logOut();
    await bob.until(() => !bob.game.objects.get(id));
    await ann.reconnect();
    expect(ann.id).toBe(id);
    expect(distance(ann, position)).toBeLessThan(0.2);
    expect(distance(await bob.sees(ann), position)).toBeLessThan(0.2);
  });

  scenario("hanging up logs out at once, and nothing stale is left", async ({ join }) => {
    const [ann, bob] = await Promise.all([join(), join({ at: spots.guardRoom })]);
    await ann.sees("Portal to the Barrow");
    await ann.goTo(spots.guardRoom);
    const { id } = await bob.sees(ann);

    await ann.close();
    // A server takes a minute to notice silence.
    await bob.until(() => !bob.game.objects.get(id), 15);
    await ann.reconnect();
    await ann.sees(bob);
    expect(ann.objects().map(({ name }) => name)).not.toContain("Portal to the Barrow");
  });

  scenario("a wrong password and a taken name are refused in plain words", async ({ join }) => {
    const ann = await join();
    const { account, character } = ann.login;
    await expect(join({ character })).rejects.toThrow(/name/i);
    await ann.logOut();
    await expect(join({ account, password: "mistaken" })).rejects.toThrow(/password/i);
  });

  scenario.for([
    ["older", 1],
    ["newer", 100_000],
  ])("data files %s than the server's are called so", async ([word, count], { join }) => {
    const versions = ["portal", "cell", "language"].map((archive) => ({
      archive,
      iterations: [{ first: 1, count }],
    }));
    await expect(join({ assets: { versions } })).rejects.toThrow(word);
  });

  scenario("a second login takes the character over, and the first is told", async ({ join }) => {
    const first = await join({ at: spots.lowCeiling });
    const { id } = first;
    const ended = new Promise((resolve) => first.on("disconnected", resolve));
    const second = await join(first.login);
    expect(await ended).toMatchObject({
      cause: "booted",
      message: expect.stringMatching(/account/),
    });
    expect(second.id).toBe(id);
    expect(distance(second, spots.lowCeiling)).toBeLessThan(1);
  });

  scenario("an outage of 20 seconds loses nothing, and logs nobody out", async ({ join }) => {
    const network = { loss: 0 };
    const bob = await join();
    const ann = await join({ network });
    network.loss = 1;
    ann.say(`/tell ${bob.login.character}, Can you hear me?`);
    bob.say(`/tell ${ann.login.character}, Are you there?`);
    await ann.wait(20);
    network.loss = 0;
    await Promise.all([ann.hears("Are you there?"), bob.hears("Can you hear me?")]);
    await ann.wait(10);
    expect(ann.phase).toBe("world");
  });

  scenario("behind a bad network, 200 lines arrive once and in order", async ({ join }) => {
    const ann = await join({ network: BAD_NETWORK });
    await ann.goTo(spots.undercroft);
    const said = Array.from({ length: 200 }, (_, index) => `Line ${index}`);
    for (const text of said) {
      ann.say(text);
      await ann.wait(0.05);
    }
    await ann.goTo(spots.wilderness);
    expect(distance(await ann.serverPosition(), spots.wilderness)).toBeLessThan(2);
    const echoes = ann.lines.filter(({ sender }) => sender === ann.name);
    expect(echoes.map(({ text }) => text)).toEqual(said);
    expect(ann.game.link.counters.resent).toBeGreaterThan(0);
  });
});
