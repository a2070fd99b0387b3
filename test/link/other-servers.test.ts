// Habits of ACE and retail that our own listener lacks, played by a scripted server.
import { describe, expect, test } from "vitest";
import { encodeServerMessage } from "../../src/protocol/messages/server.ts";
import { splitMessage } from "../../src/protocol/packets/fragment.ts";
import { Isaac } from "../../src/protocol/packets/isaac.ts";
import { decodePacket, encodePacket, plainPacket } from "../../src/protocol/packets/packet.ts";
import { notice, Rig, talk } from "./rig.ts";

const LOGIN = { address: "192.0.2.20", port: 9000 };
const WORLD = { address: "192.0.2.21", port: 9008 };
const socketAddress = (endpoint) => ({ family: 2, ...endpoint });

const fragmentsOf = (number, bytes) => splitMessage(bytes, { number, stamp: 0, queue: 9 });
const line = (number, text = `${number}`) => fragmentsOf(number, encodeServerMessage(notice(text)));

function scriptedServer(rig, client, endpoint) {
  const [first, second] = rig.network.openServer(endpoint);
  const keys = new Isaac(endpoint.port);
  const server = {
    sequence: 1,
    send(packet) {
      second.send(client.transport.endpoint, encodePacket(packet));
      rig.run(0.1);
    },
    plain: (sections) => ({ ...plainPacket(sections), sequence: server.sequence }),
    keyed(fragments, sections = {}) {
      server.sequence++;
      return { ...server.plain(sections), key: keys.next(), fragments };
    },
    offer() {
      const seeds = { serverSeed: endpoint.port, clientSeed: 7 };
      const connectRequest = { serverTime: 0, cookie: 99n, clientId: 4, ...seeds };
      server.send(plainPacket({ connectRequest }));
    },
    /** What has come to the first port since the last call. */
    inbox: () => first.receive().map(({ bytes }) => decodePacket(bytes)),
  };
  return server;
}

function start(transportTraits = {}) {
  const rig = new Rig();
  const transport = { ...rig.network.open(), ...transportTraits };
  const client = rig.dial({ server: LOGIN, transport });
  const login = scriptedServer(rig, client, LOGIN);
  const world = scriptedServer(rig, client, WORLD);
  rig.run(0.1);
  return { rig, client, login, world };
}

function connected(transportTraits) {
  const started = start(transportTraits);
  started.login.offer();
  started.login.send(started.login.keyed(line(0)));
  return started;
}

const requestsTo = (server) => server.inbox().flatMap((p) => p.sections.requestResend ?? []);
const queuesAt = (server) => server.inbox().flatMap((p) => p.fragments.map(({ queue }) => queue));

test("messages that ACE packs out of order, tail first, come out in order", () => {
  const { client, login } = connected();
  const long = "1".repeat(600);
  const [head, tail] = line(1, long);
  login.send(login.keyed([tail, ...line(2)]));
  login.send(login.keyed([head]));
  expect(client.heard).toEqual(["0", long, "2"]);
});

test("retail's numbering, which jumps and repeats, holds nothing up", () => {
  const { client, login } = connected();
  login.send(login.keyed([780_696, 3_905_611, 780_696, 5].flatMap((number) => line(number))));
  expect(client.heard).toEqual(["0", "780696", "3905611", "780696", "5"]);
});

test("a skipped message number is given up at the next packet without messages", () => {
  const { client, login } = connected();
  login.send(login.keyed([...line(3), ...line(2)]));
  login.send(login.keyed([], { timeSync: 1 }));
  login.send(login.keyed(line(9)));
  expect(client.heard).toEqual(["0", "2", "3", "9"]);
});

test("unknown and malformed messages are counted and dropped", () => {
  const { client, login } = connected();
  const unknown = fragmentsOf(1, Uint8Array.of(1, 2, 3, 4));
  const cutShort = fragmentsOf(2, encodeServerMessage(notice("cut")).subarray(0, 7));
  login.send(login.keyed([...unknown, ...cutShort, ...line(3)]));
  expect([client.heard, client.counters.badMessages]).toEqual([["0", "3"], 2]);
});

describe("a message that cannot be read", () => {
  const bytesOf = (hex) => Buffer.from(hex.replaceAll(" ", ""), "hex");
  const CREATE_PLAYER = "46f70000 01000050";

  function having(...messages) {
    const { client, login } = connected();
    login.send(login.keyed(messages.flatMap((hex, at) => fragmentsOf(at + 1, bytesOf(hex)))));
    return client;
  }

  test("is a warning by name, once for each kind", () => {
    const connection = having(
      CREATE_PLAYER,
      "45f70000 02000050",
      "45f70000 03000050 11",
      "99990000",
    );
    expect(connection.drainWarnings()).toEqual([
      expect.stringContaining("CreateObject cannot be read"),
      expect.stringContaining("Message 0x9999 cannot be read"),
    ]);
    expect(connection.state.kind).toBe("connected");
  });

  test.each([
    ["PlayerDescription", ["b0f70000 01000050 01000000 13000000 00"]],
    ["CharacterList", ["58f60000 00"]],
    ["CreateObject", [CREATE_PLAYER, "45f70000 01000050"]],
  ])("ends the login if it is the player's %s", (name, messages) => {
    expect(having(...messages).state).toMatchObject({
      kind: "closed",
      obstacle: "unreadable message",
      message: expect.stringContaining(`${name} cannot be read`),
    });
  });
});

describe("a refused resend", () => {
  test("in retail's form, which repeats a sequence, skips the lost packet and its key", () => {
    const { rig, client, login } = connected();
    login.keyed([], { timeSync: 1 });
    login.send(login.keyed(line(1)));
    expect([requestsTo(login), client.heard]).toEqual([[3], ["0"]]);

    login.send(login.plain({ refuseResend: [3] }));
    login.send(login.keyed(line(2)));
    rig.run(1);
    expect([requestsTo(login), client.heard]).toEqual([[], ["0", "1", "2"]]);
  });

  test("in ACE's form, which takes a sequence and no key, leaves later packets readable", () => {
    const { rig, client, login } = connected();
    login.sequence++;
    const refusal = login.plain({ refuseResend: [2] });
    login.send(refusal);
    login.send(login.keyed(line(1)));
    expect(requestsTo(login)).toEqual([3]);

    login.send({ ...refusal, resent: true });
    login.send(login.keyed(line(2)));
    rig.run(1);
    expect([requestsTo(login), client.heard]).toEqual([[], ["0", "1", "2"]]);
    expect(client.counters.badDatagrams).toBe(0);
  });
});

describe("a referral", () => {
  const referral = { cookie: 1234n, server: socketAddress(WORLD), serverId: 24 };
  const TIMED_OUT = { errorDisconnect: { code: 0x0cb97674, stringTable: 8 } };

  function referred() {
    const servers = connected();
    const { login, world } = servers;
    login.send(login.keyed([], { referral }));
    expect(world.inbox()[0].sections).toEqual({ worldLoginRequest: 1234n });
    world.offer();
    world.send(world.keyed([], { serverSwitch: { stamp: 2, role: 0 } }));
    return servers;
  }

  function queuesAfterSending({ rig, client, login, world }) {
    client.send(talk("hello"));
    client.send({ type: "LogOff", characterId: 1 });
    rig.run(0.1);
    return { login: queuesAt(login), world: queuesAt(world) };
  }

  test("is followed: actions go to the world server, and logging off to the login server", () => {
    const servers = referred();
    servers.world.send(servers.world.keyed(line(0, "from the world")));
    expect(servers.client.heard).toEqual(["0", "from the world"]);
    expect(queuesAfterSending(servers)).toEqual({ login: [4], world: [3] });
  });

  test("is not undone by an older switch", () => {
    const servers = referred();
    servers.login.send(servers.login.keyed([], { serverSwitch: { stamp: 1, role: 0 } }));
    expect(queuesAfterSending(servers)).toEqual({ login: [4], world: [3] });
  });

  test("ends with the character's logging off", () => {
    const servers = referred();
    const { login, world } = servers;
    login.send(login.keyed(fragmentsOf(1, encodeServerMessage({ type: "LoggedOff" }))));
    expect(world.inbox().some(({ sections }) => sections.disconnect)).toBe(true);
    expect(queuesAfterSending(servers)).toEqual({ login: [3, 4], world: [] });
  });

  test("survives being dropped by a world server that was left", () => {
    const { client, login, world } = referred();
    login.send(login.keyed([], { serverSwitch: { stamp: 4, role: 0 } }));
    world.send(world.keyed([], TIMED_OUT));
    expect(client.state.kind).toBe("connected");
  });

  test("does not survive being dropped by the current one", () => {
    const { client, world } = referred();
    world.send(world.keyed([], TIMED_OUT));
    expect(client.state.cause).toBe("booted");
    expect(client.state.message).toMatch(/stopped hearing/);
  });

  test("to a server that does not answer names that server", () => {
    const { rig, client, login } = connected();
    login.send(login.keyed([], { referral }));
    rig.run(16);
    expect(client.state.message).toMatch(/192\.0\.2\.21:9008 does not answer/);
  });

  test("is unsupported on a transport that reaches one server", () => {
    const { client, login, world } = connected({ singleServer: true });
    login.send(login.keyed([], { referral }));
    expect([client.state.cause, world.inbox()]).toEqual(["unsupported", []]);
  });
});

test("a login is redirected to another server", () => {
  const { client, login, world } = start();
  login.send(plainPacket({ loginRedirect: socketAddress(WORLD) }));
  expect(world.inbox()[0].sections.loginRequest.proof.account).toBe("tester");
  world.offer();
  world.send(world.keyed(line(0)));
  expect(client.state.kind).toBe("connected");
});
