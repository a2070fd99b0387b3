// The transcript is of test/end-game/player-killing.live.ts, on a real ACE, as the loser heard it.
import { expect, test } from "vitest";
import { Bot } from "../../src/bot/bot.ts";
import { NO_CONTROLS } from "../../src/motion/pilot.ts";
import { ChatType } from "../../src/protocol/messages/constants/chat.ts";
import { ObjectFlag } from "../../src/protocol/messages/constants/objects.ts";
import { KillerStatus } from "../../src/protocol/messages/constants/properties.ts";
import { SELECTING_KEYS } from "../../src/ui/features/selection/keys.ts";
import { colourOf, shapeOf } from "../../src/ui/hud/blips.ts";
import { Page } from "../../src/ui/page.ts";
import { playing } from "../support/transcript.ts";
import { FIELD, onField } from "./level-field.ts";
import { useRigs } from "./rig.ts";
import { create, event, PLAYER_ID } from "./server-words.ts";

const newRig = useRigs();

const RIVAL = PLAYER_ID + 1;
const KILLER = ObjectFlag.player | ObjectFlag.playerKiller;
const becoming = (value) => ({
  type: "SetInteger",
  sequence: 1,
  objectId: PLAYER_ID,
  key: 134,
  value,
});
const line = (text, chatType = ChatType.magic) => ({ type: "SystemChat", text, chatType });

async function killerBesideRival() {
  const rig = await newRig().enter(FIELD);
  rig.hear(
    becoming(KillerStatus.killer),
    create(RIVAL, onField(0, 9), { weenie: { name: "Bob", flags: KILLER } }),
  );
  await rig.run(0.2);
  return rig;
}

test("as ACE told it: two become killers, a blow starts the timers, and a death brings a respite", async () => {
  const rig = newRig();
  const playTo = playing("ace-player-killer", rig);
  const { game } = rig;
  const [statuses, deaths] = [[], []];
  game.events.on("killerStatus", (status) => statuses.push(status));
  game.events.on("playerDied", (death) => deaths.push(death));
  const isStatus = ({ type, key }) => type === "SetInteger" && key === 134;

  const { objectId: rivalId } = await playTo(isStatus);
  const isHostile = () => game.playerKilling.isHostile(game.objects.get(rivalId));
  expect(isHostile()).toBe(false);
  await playTo(isStatus);
  const { playerKilling } = new Bot({ game });
  expect([isHostile(), playerKilling.timers.fight]).toEqual([true, 0]);

  await playTo(({ type }) => type === "DamageDealt");
  expect(playerKilling.timers).toEqual({
    fight: expect.closeTo(20),
    unsafeLogout: expect.closeTo(120),
    respite: 0,
  });
  await rig.step();
  expect(game.player.pilot.fitness.fightingPlayers).toBe(true);

  await playTo(({ code }) => code === 0x04f2);
  expect(playerKilling.timers).toEqual({ fight: 0, unsafeLogout: 0, respite: expect.closeTo(300) });
  expect(statuses).toEqual(["killer", "peaceful"]);
  expect(deaths).toMatchObject([{ victimId: game.playerId, killerId: rivalId }]);
});

test("only a harmful spell between the two starts the timers, and jumps are cheap again 20 s on", async () => {
  const rig = await killerBesideRival();
  const [kind, harmful] = ["Mend Other", "Flame Bolt"];
  const isFighting = () => rig.game.player.pilot.fitness.fightingPlayers;
  rig.hear(
    line(`Bob casts ${kind} and restores 9 points of your health.`),
    line("Bob resists your spell"),
    line(`You scorch Bobcat for 9 points with ${harmful}.`),
    line(`Bob says ${harmful}`, ChatType.broadcast),
  );
  await rig.run(0.1);
  expect(isFighting()).toBe(false);
  rig.hear(line(`Bob scorches you for 9 points with ${harmful}.`));
  await rig.run(0.1);
  await rig.step(undefined, 19.5);
  expect(isFighting()).toBe(true);
  await rig.run(0.6);
  expect(isFighting()).toBe(false);
});

test("a delayed logout is waited out in the world, standing still, for as long as the server takes", async () => {
  const rig = await killerBesideRival();
  rig.hear(event({ type: "WeenieError", code: 0x04cc }));
  await rig.step();
  rig.game.logOut();
  rig.hear(line("Beginning delayed player killer logoff...", ChatType.broadcast));
  rig.controls = { ...NO_CONTROLS, forward: 1 };
  await rig.run(1);
  expect([rig.phase, rig.position.origin.y]).toEqual(["world", FIELD.origin.y]);
  expect(rig.game.playerKilling.secondsUntilLogout).toBeCloseTo(19, 0);
  await rig.step(undefined, 60);
  expect(rig.phase).toBe("portal");
  rig.hear({ type: "LoggedOff" });
  await rig.step();
  expect(rig.phase).toBe("characters");
});

test("the radar and the monsters' keys pick out those who can be fought, but not allies", async () => {
  const rig = await killerBesideRival();
  const { game } = rig;
  const others = [
    { flags: ObjectFlag.player },
    { flags: ObjectFlag.player | ObjectFlag.playerKillerLite },
    { flags: KILLER, monarchId: PLAYER_ID },
  ];
  rig.hear(
    ...others.map((weenie, index) => create(RIVAL + 1 + index, onField(2 * index, 3), { weenie })),
  );
  await rig.run(0.2);
  const blips = () =>
    [0, 1, 2, 3]
      .map((index) => game.objects.get(RIVAL + index))
      .map((each) => `${shapeOf(game, each)} ${colourOf(game, each)}`);
  expect(blips()).toEqual([
    "Hostile player #ff4063",
    "Player #ffffff",
    "Player #ffa8bf",
    "Allegiance #ff4063",
  ]);

  const page = new Page([]);
  page.watch.watch(game);
  SELECTING_KEYS.nearestMonster.press(page);
  expect(game.selection.id).toBe(RIVAL);

  rig.hear(becoming(KillerStatus.lite));
  await rig.step();
  expect(blips().slice(0, 3)).toEqual([
    "Player #ff4063",
    "Player #ffffff",
    "Hostile player #ffa8bf",
  ]);
});
