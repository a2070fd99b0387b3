import { borrowAssets } from "../../../src/node/bots/shared-assets.ts";
import { clock, keepTicking } from "../../../src/node/bots/ticker.ts";
import { openRecording } from "../../../src/node/recorder.ts";
import { openClientSocket } from "../../../src/node/udp.ts";
import { startLossyProxy } from "../../support/lossy-proxy.ts";
import { newTag } from "./mode.ts";

function required(name) {
  if (process.env[name]) return process.env[name];
  throw new Error(`Live scenarios need ${name}: see docs/ace.md.`);
}

export const target = {
  host: required("ACDREAM_TEST_HOST"),
  port: Number(process.env.ACDREAM_TEST_PORT || 9000),
  user: required("ACDREAM_TEST_USER"),
  password: required("ACDREAM_TEST_PASS"),
  datDir: required("ACDREAM_DAT_DIR"),
};

const { assets } = await borrowAssets(target.datDir);

/** The server that the environment names, over UDP and on the real clock. */
export class Venue {
  assets = assets;
  user = target.user;
  password = target.password;
  tag = newTag();
  clock = clock;
  /** Proxies and recordings. */
  #opened = [];

  async dial(conditions, record) {
    if (record) {
      const recording = openRecording(record);
      this.#opened.push(recording);
      const { transport, server } = await this.dial(conditions);
      return { transport: recording.wrap(transport), server };
    }
    if (!conditions) return openClientSocket(target.host, target.port);
    const proxy = await startLossyProxy(target, conditions);
    this.#opened.push(proxy);
    return openClientSocket(proxy.host, proxy.port);
  }

  keepTicking(game, input) {
    keepTicking(game, input, () => {});
  }

  async close() {
    await Promise.all(this.#opened.map((each) => each.close()));
  }
}
