import { describe, expect, test } from "vitest";
import { addressed } from "../../src/game/features/chat/addressing.ts";
import { cautionFor, say } from "../../src/game/slash/say.ts";
import { commandsOf } from "../../src/game/slash/table.ts";
import { ChatWindows } from "../../src/ui/features/chat/chat-windows.ts";
import { Draft } from "../../src/ui/features/chat/draft.ts";
import { FEATURES } from "../../src/ui/features/list.ts";
import { Page } from "../../src/ui/page.ts";
import { useRigs } from "./rig.ts";
import { event, PLAYER_ID } from "./server-words.ts";

const newRig = useRigs();

async function sentBy(rig) {
  await rig.step();
  return rig.take().filter(({ type }) => type !== "Ping");
}

const tellFrom = (sender) =>
  event({
    type: "HearTell",
    text: "psst",
    sender,
    senderId: PLAYER_ID + 1,
    targetId: PLAYER_ID,
    chatType: 3,
    flags: 0,
  });

describe("the name in a tell", () => {
  const knowing = (names) => (name) => names.includes(name);

  test.each([
    ["Bob hello, how are you", [], "Bob", "hello, how are you"],
    ["Bob Smith thank you, friend", ["Bob"], "Bob Smith", "thank you, friend"],
    ["Bob Smith, a secret", ["Bob"], "Bob Smith", "a secret"],
    ["bob smith, a secret", ["bob"], "bob smith", "a secret"],
    ["Say Hello, a secret", ["Say"], "Say Hello", "a secret"],
    ["say hello, a secret", ["say hello"], "say hello", "a secret"],
    ["Bob ,hi,  there", [], "Bob", "hi,  there"],
    ["Bob Smith are you there", ["Bob Smith"], "Bob Smith", "are you there"],
    ["Bob I am here", ["Bob"], "Bob", "I am here"],
    ["Bob ready? if so, come", ["Bob"], "Bob", "ready? if so, come"],
    ["Bob hello there", [], "Bob", "hello there"],
  ])("of %j, knowing %j, is %s", (typed, known, name, text) => {
    expect(addressed(typed, knowing(known))).toEqual([name, text]);
  });

  test.each([
    ["Bob Smith a secret", ["Bob"]],
    ["bob smith a secret", []],
    ["bob smith a secret", ["bob", "bob smith"]],
  ])("of %j, knowing %j, is not guessed", (typed, known) => {
    expect(() => addressed(typed, knowing(known))).toThrow("Put a comma after the name");
  });

  test.each(["Bob", "Bob,", ", hi"])("%j is no tell", (typed) => {
    expect(() => addressed(typed, () => false)).toThrow("Write it as");
  });
});

test("lines are sent as they were meant", async () => {
  const rig = await newRig().enter();
  const talk = (text) => ({ type: "Talk", text });
  const squelch = (chatType) => ({
    type: "SquelchCharacter",
    name: "Bob Smith",
    on: true,
    chatType,
  });
  for (const [typed, ...actions] of [
    ["/say a   b", talk("a   b")],
    ["/t Bob  Smith, a   b", { type: "Tell", name: "Bob Smith", text: "a   b" }],
    ["/t Olthoi^, hiss", { type: "Tell", name: "Olthoi" }],
    ["/p a   b", { type: "TalkOnChannel", text: "a   b" }],
    ["/house guest add Bob   Smith", { type: "AddGuest", name: "Bob Smith" }],
    ["/allegiance boot No-accounts", { name: "No-accounts", wholeAccount: false }],
    ["/allegiance chat kick Bob, rude, twice", { name: "Bob", reason: "rude, twice" }],
    ...[":DD", ";pp", ":xD", ":D nice", ":)"].map((smiley) => [smiley, talk(smiley)]),
    [":dances", { type: "Emote", text: "dances" }],
    ["/say @heal", talk(" @heal")],
    ["/say \u00ad@heal", talk(" \u00ad@heal")],
    ["/say /die", talk("/die")],
    ["/squelch -tell Bob Smith", squelch(3)],
    ["/squelch Bob Smith -Combat_Self -emote", squelch(0x16), squelch(0x0c)],
  ]) {
    say(rig.game, typed);
    expect(await sentBy(rig), typed).toMatchObject(actions);
  }
  say(rig.game, "*wave* @heal");
  expect(await sentBy(rig)).toContainEqual(talk(" @heal"));
});

test("a command does nothing with words that it does not understand", async () => {
  const rig = await newRig().enter();
  const bare = commandsOf(rig.game).filter(({ usage }) => !usage);
  for (const [typed, cause] of [
    ...bare.map(({ names }) => [`/${names[0]} later`, "takes nothing more"]),
    ["/squelch -tell", "use /filter"],
    ["/squelch -tels Bob", "Choose one of"],
    ["/squelch -reply", "Nobody has sent"],
    ["/allegiance boot -acount Bob", "Write it as"],
    ["/fillcomps claer", "Write it as"],
    ["/f anyone?", "not in a fellowship"],
  ]) {
    expect(() => say(rig.game, typed), typed).toThrow(cause);
  }
  expect(await sentBy(rig)).toEqual([]);
});

test("what cannot be undone says so", async () => {
  const { game } = await newRig().enter();
  const asking = [
    "@DIE",
    "/pkl",
    "/friends remove -all",
    "/motd clear",
    "/fillcomps clear",
    "/allegiance boot Bob",
    "/house guest remove_all",
  ];
  const plain = ["die", "/ls", "/friends remove Bob", "/motd", "/fillcomps", "@heal"];
  expect([...asking, ...plain].filter((line) => cautionFor(game, line))).toEqual(asking);
});

test("an emote that is filtered is not shown, although ACE sends it", async () => {
  const rig = await newRig().enter();
  const emotes = { chatTypes: [1 << 0x0c], name: "Bob", wholeAccount: false };
  const characters = new Map([[PLAYER_ID + 1, emotes]]);
  const everyone = { ...emotes, chatTypes: [] };
  const emote = (sender, senderId) => ({ type: "HearEmote", sender, senderId, text: "nods" });
  rig.hear(event({ type: "Squelches", accounts: new Map(), characters, everyone }));
  rig.hear(emote("Bob", PLAYER_ID + 1), emote("Cy", PLAYER_ID + 2));
  await rig.step();
  expect(rig.heard.chat).toMatchObject([{ sender: "Cy" }]);
});

test("a server that greets, and never lists the characters, is given up", async () => {
  const rig = newRig();
  rig.hear({ type: "ServerName", connections: 0, connectionLimit: 1, name: "Mute" });
  await rig.step();
  await rig.step(0, 81);
  expect(rig.heard.disconnected).toMatchObject([
    { message: expect.stringContaining("never listed") },
  ]);
});

test("a message that the link could not read is a warning", async () => {
  const rig = newRig();
  rig.link.drainWarnings = () => ["Vendor cannot be read"];
  await rig.step();
  expect(rig.heard.warning).toEqual(["Vendor cannot be read"]);
});

describe("the chat box", () => {
  async function inWorld() {
    const rig = await newRig().enter();
    const page = new Page(FEATURES);
    page.watch.watch(rig.game);
    const conversation = page.stateOf(ChatWindows).conversationOf("chat");
    const { draft } = conversation;
    function type(text) {
      for (const letter of text) draft.edit(draft.text.value + letter);
    }
    return {
      rig,
      page,
      conversation,
      type,
      send: () => conversation.send(rig.game, draft.text.value),
    };
  }

  test.each([
    ["/r mine", { type: "Tell", name: "Ann", text: "mine" }],
    ["/squelch -reply", { type: "SquelchCharacter", name: "Ann" }],
  ])("%s means whoever had written when it was begun", async (line, action) => {
    const { rig, type, send } = await inWorld();
    rig.hear(tellFrom("Ann"));
    await rig.step();
    type("/");
    rig.hear(tellFrom("Stranger"));
    await rig.step();
    type(line.slice(1));
    expect(send()).toBe(true);
    expect(await sentBy(rig)).toMatchObject([action]);
  });

  test("a reply begun before any tell goes to nobody", async () => {
    const { rig, type, send } = await inWorld();
    type("/r mi");
    rig.hear(tellFrom("Stranger"));
    await rig.step();
    type("ne");
    expect([send(), await sentBy(rig)]).toEqual([false, []]);
  });

  test.each(["fellowship", "allegiance"])(
    "a line for a %s that has gone is refused",
    async (gone) => {
      const { rig, conversation, type, send } = await inWorld();
      conversation.channel.value = gone;
      type("a secret");
      expect([send(), await sentBy(rig)]).toEqual([false, []]);
    },
  );

  test.each([
    [true, [{ type: "Die" }]],
    [false, []],
  ])("/die waits for the answer, here %s", async (answer, actions) => {
    const { rig, page, type, send } = await inWorld();
    type("/die");
    send();
    expect(await sentBy(rig)).toEqual([]);
    page.confirmations.answer(answer);
    expect(await sentBy(rig)).toEqual(actions);
  });

  test("what another line replaces is one step back", () => {
    const draft = new Draft();
    draft.edit("/f half a thought");
    draft.addressTo("Bob");
    draft.edit("/tell Bob, psst");
    draft.addressTo("Cy");
    draft.giveBack("/tell Nobody, hi");
    expect(draft.text.value).toBe("/tell Cy, psst");
    draft.recall(-1);
    expect(draft.text.value).toBe("/f half a thought");
  });
});
