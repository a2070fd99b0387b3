import { once } from "node:events";
import { expect, onTestFinished } from "vitest";
import { startGateway } from "../../src/node/gateway/gateway.ts";
import { openTab, standInServer, stubPage } from "../local-process/stand-ins.ts";

export const frame = (port, text) =>
  Buffer.concat([Buffer.from([port >> 8, port & 0xff]), Buffer.from(text)]);

export async function partingOf(socket) {
  const [code, reason] = await once(socket, "close");
  return [code, String(reason)];
}

/** A gateway in front of a stand-in server, with one player already on it who must not be disturbed. */
export async function busyGateway(options = {}, bystanding = {}) {
  const game = await standInServer();
  const settings = { server: game.endpoint, name: "Vale", bind: "127.0.0.1", port: 0 };
  const gateway = await startGateway({ ...settings, pageDir: stubPage(), ...options });
  onTestFinished(() => gateway.close());
  const address = { origin: gateway.origin, token: options.token ?? "" };
  const site = options.origins?.[0].origin;
  const join = (terms = {}) => openTab({ ...address, ...terms }, { site, ...terms });
  const bystander = await join(bystanding);
  let calls = 0;

  /** The player's datagram reaches the server, and the answer comes back. */
  async function expectPlaying(player = bystander) {
    const text = `call ${calls++}`;
    player.send(frame(9000, text));
    await expect.poll(() => game.texts(), { timeout: 10_000 }).toContain(text);
    game.send(1, game.heard().find((each) => each.text === text).from, "answer");
    expect((await once(player, "message"))[0]).toEqual(frame(9001, "answer"));
  }

  return { ...gateway, game, join, bystander, expectPlaying };
}
