import { borrowAssets } from "../../../src/node/bots/shared-assets.ts";
import { clock, keepTicking } from "../../../src/node/bots/ticker.ts";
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
  #proxies = [];

  async dial(conditions) {
    if (!conditions) return openClientSocket(target.host, target.port);
    const proxy = await startLossyProxy(target, conditions);
    this.#proxies.push(proxy);
    return openClientSocket(proxy.host, proxy.port);
  }

  keepTicking(game, input) {
    keepTicking(game, input, () => {});
  }

  async close() {
    await Promise.all(this.#proxies.map((proxy) => proxy.close()));
  }
}
