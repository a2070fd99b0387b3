import { describe, expect, test } from "vitest";
import { enterWorld } from "../../src/game/login/enter.ts";
import { say } from "../../src/game/slash/say.ts";
import { runRate } from "../../src/motion/athletics.ts";
import { useRigs } from "./rig.ts";
import { characterList, event, PLAYER_ID } from "./server-words.ts";

const newRig = useRigs();

/** The promise's outcome, with the rig ticking meanwhile. */
async function outcomeOf(rig, promise) {
  let outcome;
  promise.then(
    () => (outcome = "done"),
    (error) => (outcome = error.message),
  );
  await rig.runUntil(() => outcome !== undefined, 120);
  return outcome;
}

describe("logging in", () => {
  test("answers the data-version question with each archive's iterations", async () => {
    const rig = newRig();
    rig.hear(characterList(), {
      type: "QueryDataVersions",
      region: 1,
      namingLanguage: 1,
      product: 1,
      languages: [1],
    });
    await rig.step();
    expect(rig.phase).toBe("connecting");
    expect(rig.take()[0].archives[0]).toEqual({
      archive: "portal",
      iterations: [{ first: 1, count: 2072 }],
    });
    rig.hear({ type: "DataUpToDate" });
    await rig.step();
    expect([rig.phase, rig.takeNames()]).toEqual(["characters", ["DataUpToDate"]]);
  });

  test("an offer to patch the files ends it, saying that they are older", async () => {
    const rig = newRig();
    rig.hear(characterList(), { type: "BeginPatch", totalBytes: 10, revisions: [] });
    expect(await outcomeOf(rig, enterWorld(rig.game, {}))).toMatch(/older than the server's/);
    expect(rig.link.state.kind).toBe("closed");
  });

  test("a missing character is refused with the names that there are", async () => {
    const rig = newRig();
    await rig.reachCharacterList();
    expect(await outcomeOf(rig, enterWorld(rig.game, { character: "Other" }))).toBe(
      'This account has no character named "Other". It has: Tester.',
    );
  });

  test("a character still leaving the world is asked for again, until patience runs out", async () => {
    const rig = newRig();
    await rig.reachCharacterList();
    let requests = 0;
    rig.game.events.on("tick", () => {
      if (!rig.takeNames().includes("RequestEnterWorld")) return;
      requests++;
      rig.hear({ type: "CharacterError", code: 0x0d });
    });
    expect(await outcomeOf(rig, enterWorld(rig.game, { character: " tester" }))).toMatch(
      /not left the world/,
    );
    expect(requests).toBeGreaterThan(20);
  });

  test("a server may take 110 s to let the character in", async () => {
    const rig = newRig();
    await rig.reachCharacterList();
    rig.game.session.enter(PLAYER_ID);
    await rig.step(0.1, 109);
    expect(rig.phase).toBe("entering");
    await rig.step(0.1, 2);
    expect(rig.phase).toBe("closed");
  });

  test("a server that never lets the character in is given up on", async () => {
    const rig = newRig();
    await rig.reachCharacterList();
    expect(await outcomeOf(rig, enterWorld(rig.game, {}))).toMatch(
      /did not answer the request to enter/,
    );
  });

  test("finds a character whose accent is typed apart from its letter", async () => {
    const rig = newRig();
    const characters = [{ id: PLAYER_ID, name: "Zoë", secondsUntilDeleted: 0 }];
    rig.hear({ ...characterList(), characters }, { type: "DataUpToDate" });
    enterWorld(rig.game, { character: "Zoe\u0308", create: true }).catch(() => undefined);
    await rig.run(0.5);
    expect(rig.game.session.stage).toMatchObject({ kind: "entering", characterId: PLAYER_ID });
  });

  test("a signal cancels it", async () => {
    const rig = newRig();
    const signal = AbortSignal.abort(new Error("enough"));
    expect(await outcomeOf(rig, enterWorld(rig.game, { signal }))).toBe("enough");
  });
});

describe("chat", () => {
  test.each([
    ["  hello ", { type: "Talk", text: "hello" }],
    ["cafe\u0301", { type: "Talk", text: "café" }],
    ["/teleloc 0x01250126 30 -60 6", { type: "Talk", text: "@teleloc 0x01250126 30 -60 6" }],
    ["/tell Two Words, hi, there", { type: "Tell", name: "Two Words", text: "hi, there" }],
    ["@t Name hi", { type: "Tell", name: "Name", text: "hi" }],
    ["/me bows", { type: "Emote", text: "bows" }],
    ["/LS", { type: "RecallToLifestone" }],
    ["@marketplace", { type: "RecallToMarketplace" }],
    ["/house  recall", { type: "RecallToHouse" }],
    ["/house mansion_recall", { type: "RecallToMansion" }],
    ["/allegiance hometown", { type: "RecallToHometown" }],
    ["/pkarena", { type: "RecallToPlayerKillerArena" }],
    ["/pla", { type: "RecallToPlayerKillerLiteArena" }],
    ["/die", { type: "Die" }],
  ])("%j is sent as it should be", async (typed, action) => {
    const rig = await newRig().enter();
    say(rig.game, typed);
    await rig.step();
    expect(rig.take().filter(({ type }) => type !== "Ping")).toEqual([action]);
  });

  test.each([
    [" ", "cannot be empty"],
    ["x".repeat(1001), "at most 1000"],
    ["hi 😀", 'cannot hold "😀"'],
    ["/tell Name", "Write it as: /tell"],
    ["/r hi", "Nobody has sent you a tell"],
  ])("%#: a line that cannot be sent says why", async (typed, cause) => {
    const { game } = await newRig().enter();
    expect(() => say(game, typed)).toThrow(cause);
  });

  test.each([
    ["Tell", ({ chat }, name) => chat.tell(name, "hi")],
    ["AddFriend", ({ friends }, name) => friends.add(name)],
    ["SquelchCharacter", ({ friends }, name) => friends.squelch(name, true)],
    ["CreateFellowship", ({ fellowship }, name) => fellowship.create(name)],
  ])("%s joins an accent in its name to the letter", async (type, ask) => {
    const rig = await newRig().enter();
    ask(rig.game, " Zoe\u0308").catch(() => undefined);
    await rig.step();
    expect(rig.take()).toContainEqual(expect.objectContaining({ type, name: "Zoë" }));
  });

  test("a reply goes to the last teller", async () => {
    const rig = await newRig().enter();
    rig.hear(
      event({
        type: "HearTell",
        text: "psst",
        sender: "Friend",
        senderId: PLAYER_ID + 1,
        targetId: PLAYER_ID,
        chatType: 3,
        flags: 0,
      }),
    );
    await rig.step();
    expect(rig.heard.chat).toMatchObject([{ kind: "tell", sender: "Friend", text: "psst" }]);
    say(rig.game, "/r yes?");
    await rig.step();
    expect(rig.take()).toContainEqual({ type: "Tell", name: "Friend", text: "yes?" });
  });
});

test("the run rate follows what the server says of skill, burden and stamina", async () => {
  const rig = await newRig().enter();
  const own = (type, key, value) => ({ type, sequence: 0, key, value });
  const level = (innate) => ({ innate, ranks: 0, experience: 0 });
  const rateAfter = async (...messages) => {
    rig.hear(...messages);
    await rig.run(0.1);
    return rig.game.player.pilot.mover.runRate;
  };
  const run = { ranks: 90, training: 2, experience: 0, innate: 10, lastDifficulty: 0, lastUsed: 0 };
  const fitness = { runSkill: 200, burden: 0, stamina: 1 };
  const strengthAndQuickness = [1, 3].map((id) => own("SetOwnAttribute", id, level(100)));
  expect(await rateAfter(...strengthAndQuickness, own("SetOwnSkill", 24, run))).toBe(
    runRate(fitness),
  );
  expect(await rateAfter(own("SetOwnInteger", 5, 22_500))).toBe(
    runRate({ ...fitness, burden: 1.5 }),
  );
  expect(await rateAfter(own("SetOwnVitalLevel", 4, 0))).toBe(1);
});
