import { formatLocation } from "../../src/geometry/locations.ts";
import { copyPosition, positionAt, settleOutdoors } from "../../src/geometry/position.ts";
import { seededRandom } from "../../src/geometry/random.ts";
import { readFacts } from "../../src/node/sandbox/serve.ts";
import { Connection } from "../../src/protocol/link/connection.ts";
import { PracticeServer } from "../../src/sandbox/server/practice-server.ts";
import { MemoryNetwork } from "../support/memory-network.ts";
import { datDir } from "../support/sandbox-assets.ts";
import { choicesFor, ScriptedClient } from "./scripted-client.ts";

export const facts = await readFacts(datDir);

/** Whatever roams sends news of itself, so a test must ask for it. */
const stillFixtures = facts.fixtures.filter(({ weenie }) => !weenie.haunts?.length);

/** Far from everything that the sandbox holds. The server has no physics, so any spot will do. */
export const NOWHERE = positionAt({ cell: 0x1010001c, x: 90, y: 90, z: 10 });

export const fixture = (type) => facts.fixtures.find(({ weenie }) => weenie.type === type);
export const fixtureNamed = (name) =>
  facts.fixtures.find(({ weenie }) => weenie.properties.name === name);
export const only = (type, messages) => messages.filter((message) => message.type === type);
export const typesOf = (messages) => messages.map(({ type }) => type);

/** So many metres east of an outdoor position, and up. */
export function eastOf(position, metres, up = 0) {
  const moved = copyPosition(position);
  moved.origin.x += metres;
  moved.origin.z += up;
  settleOutdoors(moved);
  return moved;
}

const SERVER = { address: "192.0.2.1", port: 9000 };
const TICK = 0.05;

/** The practice server and its clients, on a network in memory and a clock that `run` moves. */
export class Practice {
  #network = new MemoryNetwork();
  #clients = [];

  constructor({ fixtures = stillFixtures, store = undefined } = {}) {
    this.server = new PracticeServer({
      transports: this.#network.openServer(SERVER),
      facts: { ...facts, fixtures },
      store,
      random: seededRandom(1),
      onFault: (error) => {
        throw error;
      },
    });
  }

  /** By default, long enough for an answer. */
  run(seconds = 3 * TICK) {
    for (let tick = 0; tick < Math.round(seconds / TICK); tick++) {
      this.#network.now += TICK;
      for (const client of this.#clients) client.tick(this.#network.now);
      this.server.tick(this.#network.now);
    }
  }

  logIn(account, password = "secret") {
    const client = this.#connect(account, password);
    this.#awaitLogins();
    return client;
  }

  create(client, name, changes = {}) {
    client.send("CreateCharacter", { character: choicesFor(name, changes) });
    this.run();
    const verdict = client.take("CharacterVerdict")[0]?.verdict;
    client.id = verdict?.character?.id ?? client.id;
    return verdict;
  }

  enter(client) {
    client.send("EnterWorld", { characterId: client.id });
    this.run();
  }

  teleport(client, position) {
    client.say(`@teleloc ${formatLocation(position)}`);
    client.act("LoginComplete");
    this.run(1.5);
  }

  /** Does an action, and gives what the client heard in the time that followed. */
  ask(client, type, fields = {}, seconds = 5) {
    client.take();
    client.act(type, fields);
    this.run(seconds);
    return client.take();
  }

  /** Puts items of a class in the client's pack, and gives the last one's id. */
  conjure(client, { className, properties }, count = 1) {
    this.ask(client, "Talk", { text: `@ci ${className} ${count}` }, 0.2);
    return client.idOf(properties.name);
  }

  /** A new character standing in the world, with all that everyone has heard so far thrown away. */
  player(name, position = NOWHERE) {
    return this.players([{ name, position }])[0];
  }

  players(wanted) {
    const clients = wanted.map(({ name }) => this.#connect(name, "secret"));
    this.#awaitLogins();
    for (const [index, client] of clients.entries()) {
      client.send("CreateCharacter", { character: choicesFor(wanted[index].name) });
    }
    this.run();
    for (const client of clients) {
      client.id = client.take("CharacterVerdict")[0].verdict.character.id;
      client.send("EnterWorld", { characterId: client.id });
    }
    this.run();
    for (const [index, client] of clients.entries()) {
      client.say(`@teleloc ${formatLocation(wanted[index].position)}`);
      client.act("LoginComplete");
    }
    this.run(1.5);
    for (const each of this.#clients) each.take();
    return clients;
  }

  #connect(account, password) {
    const transport = this.#network.open();
    const connection = new Connection({ transport, server: SERVER, account, password });
    this.#clients.push(new ScriptedClient(connection, account.toLowerCase()));
    return this.#clients.at(-1);
  }

  #awaitLogins() {
    while (this.#clients.some(({ connection }) => connection.state.kind === "connecting"))
      this.run();
    this.run();
  }
}
