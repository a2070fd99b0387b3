import { setImmediate as nextTurn } from "node:timers/promises";
import { RecordReader } from "../../../src/dat/record-reader.ts";
import { loadAssets } from "../../../src/game/assets.ts";
import { phaseOf } from "../../../src/game/core.ts";
import { tick } from "../../../src/game/tick.ts";
import { seededRandom } from "../../../src/geometry/random.ts";
import { openDatFolder } from "../../../src/node/dat-folder.ts";
import { sandboxDatDir } from "../../../src/node/sandbox/dat-files.ts";
import { readFacts } from "../../../src/node/sandbox/serve.ts";
import { PracticeServer } from "../../../src/sandbox/server/practice-server.ts";
import { WorldDecoder } from "../../../src/world/loading/world-decoder.ts";
import { delaysOf, MemoryNetwork } from "../../support/memory-network.ts";

const SERVER = { address: "192.0.2.1", port: 9000 };
const TICK = 1 / 30;

const datDir = await sandboxDatDir();
const facts = await readFacts(datDir);
const folder = await openDatFolder(datDir);
const reads = new Set();
const records = new RecordReader({
  read(archive, ids) {
    const reading = folder.read(archive, ids).finally(() => reads.delete(reading));
    reads.add(reading);
    return reading;
  },
});
const assets = await loadAssets(records, new WorldDecoder(records));

/** The clock stands still while files are read, so that a slow machine plays the same scenario. */
async function settle() {
  for (await nextTurn(); reads.size > 0; await nextTurn()) await Promise.allSettled(reads);
}

/** A fresh practice server, on a network in memory and a clock that runs as fast as it can. */
export class Venue {
  assets = assets;
  user = "scenario";
  password = "secret";
  tag = "";
  #network = new MemoryNetwork();
  #games = new Map();
  #conditions = new Map();
  #isOpen = true;
  #server;
  #running;

  constructor(onFault) {
    const random = seededRandom(1);
    this.#network.interfere = ({ from, to }) => {
      const conditions = this.#conditions.get(from.port) ?? this.#conditions.get(to.port);
      return conditions && delaysOf(random, conditions);
    };
    const transports = this.#network.openServer(SERVER);
    this.#server = new PracticeServer({ transports, facts, random: seededRandom(1), onFault });
    this.#running = this.#run().catch(onFault);
  }

  clock = () => this.#network.now;

  async dial(conditions) {
    const transport = this.#network.open();
    this.#conditions.set(transport.endpoint.port, conditions);
    return { transport, server: SERVER };
  }

  /** A game is ticked in one of every so many steps, as in a slow tab. */
  stepsPerTick = 1;

  keepTicking(game, input) {
    this.#games.set(game, input);
  }

  async close() {
    this.#isOpen = false;
    await this.#running;
  }

  async #run() {
    let steps = 0;
    for (await settle(); this.#isOpen; await settle()) {
      this.#network.now += TICK;
      for (const [game, input] of ++steps % this.stepsPerTick === 0 ? this.#games : []) {
        if (phaseOf(game) === "closed") this.#games.delete(game);
        tick(game, input, TICK * this.stepsPerTick);
      }
      this.#server.tick(this.#network.now);
    }
  }
}
