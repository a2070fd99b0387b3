import { expect, test } from "vitest";
import packageFile from "../../package.json" with { type: "json" };
import { hasCommand, say } from "../../src/game/slash/say.ts";
import { logChat } from "../../src/game/text/chat-logger.ts";
import { groupOf } from "../../src/game/text/line-groups.ts";
import { ChatType } from "../../src/protocol/messages/constants/chat.ts";
import { ItemType, ObjectFlag } from "../../src/protocol/messages/constants/objects.ts";
import { ChannelId } from "../../src/protocol/messages/constants/social.ts";
import { spots } from "../../src/sandbox/content/places.ts";
import { ChatWindows } from "../../src/ui/features/chat/chat-windows.ts";
import { FEATURES } from "../../src/ui/features/list.ts";
import { obey } from "../../src/ui/keys/obey.ts";
import { Page } from "../../src/ui/page.ts";
import { beside, useRigs } from "./rig.ts";
import { create, event, PLAYER_ID } from "./server-words.ts";

const newRig = useRigs();

/** Every name that the retail client knew. */
const RETAIL_COMMANDS =
  `? help commands allegiances allegiance all ab alh ah motd speaker channels a
  co-vassals covassals covassal c fellowship fellows fellow f group g party monarch m patron p vassals
  vassal v join leave chatting chat notell reply r rp mr pr retell rt say s tell t send whisper w afk
  death consent corpse cor die lifestone lif ls marketplace mar mp permit pkarena pka pklarena pla e em
  emote me emotes fillcomps loadfile friends friends_add friends_remove house hou hslist hor hr hom hoa
  squelch unsquelch messagetypes message_types msgtypes msg_types status age birth day endurance
  framerate loc pklite pkl render version saveui loadui saveautoui loadautoui lockui text clear filter
  unfilter log title index clist on off guild gu general cg trade ct lfg clfg roleplay crp society soc
  olthoi o`.split(/\s+/);

async function sentBy(rig) {
  await rig.step();
  return rig.take().filter(({ type }) => type !== "Ping");
}

async function onPage() {
  const rig = await newRig().enter();
  const page = new Page(FEATURES);
  page.watch.watch(rig.game);
  rig.game.events.on("chat", (line) => page.log(line));
  return { rig, page, game: rig.game };
}

test("the page knows each of retail's 130 commands", async () => {
  const { game } = await onPage();
  logChat(game, {}, { isOn: false });
  expect(new Set(RETAIL_COMMANDS).size).toBe(130);
  const isKnown = (name) => hasCommand(game, `/${name}`) || hasCommand(game, `/${name} add`);
  expect(RETAIL_COMMANDS.filter((name) => !isKnown(name))).toEqual([]);
});

test("a plugin's command replaces one of the page's", async () => {
  const { game } = await onPage();
  const heard = [];
  game.addedCommands.add({ names: ["clear"], help: "", run: (rest) => void heard.push(rest) });
  say(game, "/clear the  decks");
  expect(heard).toEqual(["the  decks"]);
});

test("commands send what retail's did", async () => {
  const { rig, game } = await onPage();
  const everyone = (chatType, on) => ({ type: "SquelchEveryone", chatType, on });
  for (const [typed, action] of [
    ["/chat off", everyone(ChatType.speech, true)],
    ["/notell on", everyone(ChatType.tell, true)],
    ["/unfilter -all", everyone(ChatType.allChannels, false)],
    ["/filter -assessment", everyone(ChatType.appraisal, true)],
    ["/day", { type: "SetOption", option: 5, on: true }],
    ["/day", { type: "SetOption", option: 5, on: false }],
    ["/lockui", { type: "SetOption", option: 51, on: true }],
    ["/option showhelm off", { type: "SetOption", option: 47, on: false }],
    ["/leave soc", { type: "SetOption", option: 46, on: false }],
    ["/afk msg", { type: "SetAwayMessage", text: "" }],
    ["/all br to arms", { type: "TalkOnChannel", text: "to arms" }],
    ["/hou guest list", { type: expect.not.stringMatching("Talk") }],
    ["/friends old", { type: "FriendsCommand" }],
    ["/version", { type: "QueryServerVersion" }],
  ]) {
    say(game, typed);
    expect(await sentBy(rig), typed).toMatchObject([action]);
  }
  expect(rig.heard.chat.at(-1).text).toBe(`acdream ${packageFile.version}`);
});

test("/pr and /mr answer the last vassal and follower, and never the player's own line", async () => {
  const { rig, game } = await onPage();
  expect(() => say(game, "/pr hello")).toThrow("No vassal");
  const on = (channel, sender) => event({ type: "HearChannel", channel, sender, text: "hail" });
  rig.hear(on(ChannelId.patron, "Ann"), on(ChannelId.monarch, "Bob"), on(ChannelId.patron, ""));
  await rig.step();
  say(game, "/pr one");
  say(game, "/mr two");
  await rig.step();
  expect(rig.take().filter(({ type }) => type === "Tell")).toEqual([
    { type: "Tell", name: "Ann", text: "one" },
    { type: "Tell", name: "Bob", text: "two" },
  ]);
});

test("a tell goes by id to the nearest NPC of that name, and else by name", async () => {
  const { rig, game } = await onPage();
  const creature = (id, name, east) =>
    create(id, beside(spots.town, east, 0), { weenie: { name, itemType: ItemType.creature } });
  const long = "Keeper of the Eastern Gate, Third Watch";
  rig.hear(creature(0x8000_0001, "Town Crier", 9), creature(0x8000_0002, "Town Crier", 3));
  rig.hear(creature(0x8000_0003, long, 4), creature(0x8000_0004, "Ann", 5));
  rig.hear(creature(PLAYER_ID + 1, "Ann", 6));
  await rig.run(0.3);
  rig.take();
  for (const [typed, action] of [
    ["/t town crier, news, please", { targetId: 0x8000_0002, text: "news, please" }],
    ["/rt more", { targetId: 0x8000_0002, text: "more" }],
    ["/t Town Crier any news", { targetId: 0x8000_0002, text: "any news" }],
    [`/t ${long}, open`, { targetId: 0x8000_0003, text: "open" }],
    ["/t Ann, psst", { type: "Tell", name: "Ann" }],
    ["/t Town, psst", { type: "Tell", name: "Town" }],
  ]) {
    say(game, typed);
    expect(await sentBy(rig), typed).toMatchObject([action]);
  }
});

test("a room takes any script, and nothing else does", async () => {
  const { rig, game } = await onPage();
  const rooms =
    "allegiance trade lookingForGroup roleplay olthoi society celestialHand eldrytchWeb radiantBlood";
  const none = Object.fromEntries(rooms.split(" ").map((room) => [room, 0]));
  rig.hear(event({ type: "ChatRooms", ...none, general: 2 }));
  await rig.step();
  say(game, "/cg Привет 雪 🐄");
  expect(await sentBy(rig)).toMatchObject([{ chat: { line: { text: "Привет 雪 🐄" } } }]);
  for (const [typed, cause] of [
    ...["雪", "/t Bob, 雪", "/p 雪", "/motd set 雪", "@ci 雪"].map((line) => [line, "Western"]),
    [`/cg ${"🐄".repeat(128)}`, "at most 255"],
    ["/cg \ud83d", "half of a character"],
  ]) {
    expect(() => say(game, typed), typed).toThrow(cause);
  }
});

test("a player killer's death is told without its tag, and only if it is wanted", async () => {
  const { rig, game } = await onPage();
  for (const on of [false, true]) {
    game.options.set("hearPlayerKills", on);
    rig.hear({ type: "SystemChat", text: `Ann has defeated ${on}!\n[PKDe]`, chatType: 0 });
    await rig.step();
  }
  expect(rig.heard.chat.map(({ text }) => text)).toEqual(["Ann has defeated true!"]);
});

test.each([
  [{ kind: "speech", chatType: ChatType.spellcasting }, "magic"],
  [{ kind: "system", chatType: ChatType.outgoingTell }, "tells"],
  [{ kind: "channel", channel: "trade", chatType: ChatType.channel }, "trade"],
  [{ kind: "channel", channel: "patron", chatType: ChatType.social }, "allegiance"],
  [{ kind: "channel", channel: "olthoi", chatType: ChatType.channel }, "otherChannels"],
  [{ kind: "system", chatType: ChatType.help }, "gameplay"],
  [{ kind: "system", chatType: 0x77 }, "gameplay"],
  [{ kind: "system", chatType: ChatType.system, prominence: "notice" }, "notices"],
])("%o is among %s", (line, group) => {
  expect(groupOf(line)).toBe(group);
});

test("/clear and /title are about the window that they are typed in", async () => {
  const { rig, page, game } = await onPage();
  const windows = page.stateOf(ChatWindows);
  const id = windows.add();
  game.tell("old news");
  await rig.step();
  for (const line of ["/clear", "/title Шёпот"]) windows.conversationOf(id).send(game, line);
  const cleared = () => windows.ids.map((each) => windows.conversationOf(each).clearedTo.value);
  expect(cleared()).toEqual([-1, 0]);
  expect(windows.ids.map((each) => windows.get(each).title)).toEqual(["Main", "Шёпот"]);
  say(game, "/clear all");
  expect(cleared()).toEqual([0, 0]);
});

test("the corpse keys go outwards, and pass over what has been opened", async () => {
  const { rig, page, game } = await onPage();
  const [near, middle, far] = [0x8000_0001, 0x8000_0002, 0x8000_0003];
  const weenie = { name: "Corpse", itemType: ItemType.container, flags: ObjectFlag.corpse };
  for (const id of [near, middle, far])
    rig.hear(create(id, beside(spots.town, 0, (id & 3) / 2), { weenie }));
  await rig.run(0.3);
  function selectedBy(action) {
    obey(page, action);
    return game.selection.id;
  }
  expect(["nextCorpse", "nextCorpse", "nearestCorpse"].map(selectedBy)).toEqual([
    near,
    middle,
    near,
  ]);
  rig.hear(event({ type: "ContainerContents", containerId: near, contents: [] }));
  await rig.step();
  page.watch.sync();
  expect(["nextCorpse", "nextCorpse", "openCorpse"].map(selectedBy)).toEqual([middle, far, middle]);
  await rig.step();
  expect(rig.take()).toContainEqual({ type: "Use", objectId: middle });
});

test("a plain line under private ones is never said aloud by default", async () => {
  const { rig, page, game } = await onPage();
  const windows = page.stateOf(ChatWindows);
  const [tells, allegiance, fellowship, channels] = [1, 2, 3, 4].map(() =>
    windows.conversationOf(windows.add()),
  );
  expect([allegiance.destination, fellowship.destination]).toEqual(["allegiance", "fellowship"]);
  expect([tells, fellowship, channels].map((each) => each.send(game, "a secret"))).toEqual([
    false,
    false,
    false,
  ]);
  expect(await sentBy(rig)).toEqual([]);
  tells.channel.value = "aloud";
  tells.send(game, "hello");
  expect(await sentBy(rig)).toEqual([{ type: "Talk", text: "hello" }]);
});
