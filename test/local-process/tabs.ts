import { setTimeout as sleep } from "node:timers/promises";
import { onTestFinished, vi } from "vitest";
import { WebSocket } from "ws";
import { call, postForJson } from "../../src/browser/local-process/address.ts";
import { openRelay } from "../../src/browser/local-process/relay.ts";
import { Connection } from "../../src/protocol/link/connection.ts";
import { choicesFor, ScriptedClient } from "../practice-server/scripted-client.ts";

export const offerOf = async (local) => (await postForJson(local, "/welcome")).ticket.offer;

/** Ticks the clients in real time until `listener` hears a message that matches, and gives it. */
export async function until(clients, listener, matches) {
  for (;;) {
    for (const client of clients) client.tick(performance.now() / 1000);
    const found = listener.take().find(matches);
    if (found) return found;
    const { state } = listener.connection;
    if (state.kind === "closed") throw new Error(state.message);
    await sleep(5);
  }
}

export async function joinWorld(transport, server, { account, password, character }) {
  const client = new ScriptedClient(
    new Connection({ transport, server, account, password }),
    account,
  );
  onTestFinished(() => client.connection.close());
  const next = (wanted) => until([client], client, ({ type }) => type === wanted);
  await next("CharacterList");
  client.send("CreateCharacter", { character: choicesFor(character) });
  client.id = (await next("CharacterVerdict")).verdict.character.id;
  client.send("EnterWorld", { characterId: client.id });
  await next("CreatePlayer");
  return client;
}

/** Does what a tab does, with the page's own transport. `vanish` cuts its socket without a word. */
export async function joinSandbox(local, login = undefined) {
  const sockets = [];
  vi.stubGlobal(
    "WebSocket",
    class extends WebSocket {
      constructor(url) {
        super(url);
        sockets.push(this);
      }
    },
  );
  const { venue, offer } = login
    ? { offer: await offerOf(local) }
    : await call(local, "open", { kind: "sandbox" });
  const { server, guest = login } = offer;
  const client = await joinWorld(await openRelay({ ...local, venue }, server), server, guest);
  return Object.assign(client, { guest, vanish: () => sockets[0].terminate() });
}
