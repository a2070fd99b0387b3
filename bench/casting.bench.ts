// A veteran's bot casts on a scripted link, so that no server's time is counted.

import { setImmediate as nextTurn } from "node:timers/promises";
import { Bot } from "../src/bot/bot.ts";
import { RecordReader } from "../src/dat/record-reader.ts";
import { loadAssets } from "../src/game/assets.ts";
import { openDatFolder } from "../src/node/dat-folder.ts";
import { sandboxDatDir } from "../src/node/sandbox/dat-files.ts";
import { VitalId } from "../src/protocol/messages/constants/character.ts";
import { CombatMode } from "../src/protocol/messages/constants/combat.ts";
import { Slot } from "../src/protocol/messages/constants/items.ts";
import { WorldDecoder } from "../src/world/loading/world-decoder.ts";
import { Rig } from "../test/game/rig.ts";
import { create, event, PLAYER_ID } from "../test/game/server-words.ts";
import { veteranMessages } from "../test/game/veteran.ts";
import { atMost, median, type Result, reported } from "./result.ts";

const ROUNDS = 5;
const CASTS = 200;
const LISTINGS = 10;

/** Milliseconds of processor time for each call, in the median round. */
async function costOf(count: number, call: (index: number) => unknown): Promise<number> {
  const rounds: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const start = process.cpuUsage();
    for (let index = 0; index < count; index++) await call(round * count + index);
    const { user, system } = process.cpuUsage(start);
    rounds.push((user + system) / 1000 / count);
  }
  return median(rounds);
}

export default async function measure(): Promise<Result[]> {
  const folder = await openDatFolder(await sandboxDatDir({ preset: "miniature" }));
  const records = new RecordReader(folder);
  const assets = await loadAssets(records, new WorldDecoder(records));
  const rig = new Rig(assets);
  const { send } = rig.link;
  rig.link.send = (message) => {
    if (message.action?.type === "Ping") rig.hear(event({ type: "Pong" }));
    return send(message);
  };
  await rig.enter();
  const { character, combat, spellbook } = rig.game;
  const wand = { wielderId: PLAYER_ID, slot: Slot.caster };
  rig.hear(
    create(0x91000000, undefined, { weenie: wand }),
    ...veteranMessages(assets.tables, PLAYER_ID),
  );
  await rig.run(1);
  combat.declaredMode = CombatMode.magic;
  const bot = new Bot({ game: rig.game });
  const spells = bot.spells({ needsTarget: false });
  const spellAt = (index: number) => spells[(index * 37) % spells.length];

  let sequence = 0;
  function setVital(key: number, value: number): void {
    rig.hear({ type: "SetOwnVitalLevel", sequence: ++sequence & 0xff, key, value });
  }
  setVital(VitalId.health, 100);
  setVital(VitalId.mana, 1e6);
  await rig.step();

  async function cast(index: number): Promise<void> {
    const { id, name } = spellAt(index);
    let isSettled = false;
    const casting = bot.cast(name).finally(() => {
      isSettled = true;
    });
    await rig.runUntil(() => {
      const sent = rig.take();
      if (sent.some(({ spellId }) => spellId === id)) {
        setVital(VitalId.mana, character.vitals.mana.current - 1);
        rig.hear(event({ type: "UseDone", code: 0 }));
      }
      return isSettled;
    });
    await casting;
    await nextTurn();
  }

  const name = `with ${spellbook.spells.length} spells`;
  const results = [
    atMost(`${name}: a cast by name, to the server's answer`, await costOf(CASTS, cast), "ms", 1),
    reported(
      `${name}: spells({ name })`,
      await costOf(LISTINGS, (index) => bot.spells({ name: spellAt(index).name })),
      "ms",
    ),
    reported(`${name}: spells()`, await costOf(LISTINGS, () => bot.spells()), "ms"),
    reported(`${name}: items()`, await costOf(LISTINGS, () => bot.items()), "ms"),
  ];
  await folder.close();
  return results;
}
