import { createWriteStream } from "node:fs";
import { finished } from "node:stream/promises";
import { setTimeout } from "node:timers/promises";
import { type ConnectOptions, connect } from "../../src/node/bots/connect.ts";
import { launchThriftily } from "../../test/browser/thrift.ts";
import { type BenchTab, withBenchTab } from "../bench-tab.ts";
import type { Census } from "./census.ts";
import { TROPHY } from "./hunt.ts";
import { type Plan, soak } from "./soak.ts";
import type { Tourist } from "./tour.ts";

const KEYS = { forward: "w", turn: "d", jump: "Space" };
const VIEWPORT = { width: 480, height: 360 };
/** What could leak goes by what happens, far more than by frames, and these are most of the cost. */
const FRAME_INTERVAL_MS = 60;

async function touristIn(tab: BenchTab): Promise<Tourist> {
  const { keyboard } = tab.page;
  const devTools = await tab.page.context().newCDPSession(tab.page);
  let held: string | undefined;
  return {
    name: "page",
    retreat: "undercroft",
    huntingGround: "millHill",
    async whereabouts() {
      const { phase, position } = await tab.state();
      return phase === "world" ? position : null;
    },
    say: (text) => tab.page.evaluate(`window.acdream.say(${JSON.stringify(text)})`),
    async hold(control) {
      if (held) await keyboard.up(held);
      held = control && KEYS[control];
      if (held) await keyboard.down(held);
    },
    async fight() {
      const kill = tab.call("nextKill").then(() => true);
      do {
        await keyboard.press("Quote");
        await tab.frames(2);
        await keyboard.press("r");
      } while (!(await Promise.race([kill, setTimeout(3000, false)])));
    },
    hasTrophy: () => tab.call("carries", TROPHY),
    remembersAny: () => tab.call("remembers"),
    async reconnect() {
      await tab.call("hangUp");
      await tab.until(({ phase }) => phase !== "world");
      await tab.until(({ phase }) => phase === "world");
    },
    settle: () => tab.call("settle"),
    dropSpares: () => tab.call("dropSpares"),
    async census() {
      if (tab.errors.length > 0) throw new Error(`The page reported: ${tab.errors[0]}`);
      const census = await tab.call<Census>("census");
      const { jsEventListeners } = await devTools.send("Memory.getDOMCounters");
      return { ...census, listeners: census.listeners + jsEventListeners };
    },
    async saveHeapSnapshot(path) {
      const file = createWriteStream(path);
      const write = ({ chunk }: { chunk: string }): unknown => file.write(chunk);
      devTools.on("HeapProfiler.addHeapSnapshotChunk", write);
      await devTools.send("HeapProfiler.takeHeapSnapshot");
      devTools.off("HeapProfiler.addHeapSnapshotChunk", write);
      // Or it would follow each object that moves, to give it the same id in the next.
      await devTools.send("HeapProfiler.disable");
      await finished(file.end());
    },
    plantLeak: (bytes) => tab.call("plantLeak", bytes),
    async logOut() {
      await tab.press("Log out");
      await tab.until(({ phase }) => phase === "characters");
    },
  };
}

export async function soakPage(login: ConnectOptions, plan: Plan): Promise<void> {
  const { host: address, port = 9000, datDir = "", account, password, character } = login;
  await (await connect(login)).logOut();
  const credentials = { account, password };
  const venue = { kind: "server", datDir, server: { address, port }, credentials } as const;
  async function tour(tab: BenchTab): Promise<void> {
    await tab.page.evaluate(`window.frameInterval = ${FRAME_INTERVAL_MS}`);
    await tab.press("Log in");
    await tab.enterAs(character);
    await soak(await touristIn(tab), plan);
  }
  await withBenchTab(venue, VIEWPORT, tour, launchThriftily);
}
