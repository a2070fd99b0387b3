import { describe, expect, test } from "vitest";
import { seededRandom } from "../../src/geometry/random.ts";
import { decodePacket, encodePacket, plainPacket } from "../../src/protocol/packets/packet.ts";
import { notice, numbered, PASSWORD, Rig, SERVER, SERVER_CLOCK, talk } from "./rig.ts";

const has = (section) => (packet) => packet.sections[section] !== undefined;
const hasMessage = (packet) => packet.fragments.length > 0;
const closed = (cause, words, obstacle) => ({
  kind: "closed",
  cause,
  message: expect.stringMatching(words),
  obstacle,
});
const CONNECTED = { kind: "connected" };

describe("logging in", () => {
  test("repeats the cookie that a server still checking the password ignores", () => {
    const rig = new Rig({ latency: 0 });
    rig.spoil(has("connectResponse"), [], 3);
    expect(rig.logIn().state).toEqual(CONNECTED);
    expect(rig.now).toBeLessThan(1);
    expect(rig.packetsSent(has("loginRequest"))).toHaveLength(1);
    expect(rig.sessions.map(({ account }) => account)).toEqual(["tester"]);
  });

  test.each([
    ["the login is lost", "loginRequest", []],
    ["the login arrives twice at once", "loginRequest", [0, 0]],
    ["the login arrives again after the password check", "loginRequest", [0, 0.05]],
    ["the login arrives again much later", "loginRequest", [0, 1]],
    ["the server's offer is lost", "connectRequest", []],
    ["the server's offer arrives twice", "connectRequest", [0, 0.3]],
  ])("works when %s", (_, section, delays) => {
    const rig = new Rig();
    rig.spoil(has(section), delays);
    const client = rig.logIn();
    expect(rig.now).toBeLessThan(6);
    client.send(talk("hello"));
    rig.run(5);
    expect([client.state, rig.heard, rig.sessions.length]).toEqual([CONNECTED, ["hello"], 1]);
  });

  test.each([
    ["arrives", () => false, []],
    ["is lost", hasMessage, []],
    ["overtakes the keys that it needs", has("connectRequest"), [0.3]],
  ])("reports a wrong password when the refusal %s", (_, matches, delays) => {
    const rig = new Rig();
    rig.spoil(matches, delays);
    expect(rig.logIn({ password: "guess" }).state).toEqual(
      closed("refused", /password is wrong/, "credentials"),
    );
  });

  test("reports a server that does not answer", () => {
    const rig = new Rig({ loss: 1 });
    expect(rig.logIn().state).toEqual(closed("no answer", /192\.0\.2\.9:9000 does not answer/));
    expect(rig.now).toBeCloseTo(15, 0);
  });

  test("gives up on a server whose second port is blocked", () => {
    const rig = new Rig();
    rig.spoil((_, { to }) => to.port === SERVER.port + 1, [], Number.POSITIVE_INFINITY);
    expect(rig.logIn().state).toEqual(closed("timed out", /port 9001 may be blocked/));
  });

  test.each([
    [{ type: "CharacterError", code: 0x15 }, /full/],
    [{ type: "CharacterError", code: 0x0a }, /no account/],
    [{ type: "CharacterError", code: 0x01 }, /in use/, "account in use"],
    [{ type: "CharacterError", code: 0x09 }, /name and password/, "credentials"],
    [{ type: "AccountBoot", reason: " because Your DAT files are newer" }, /newer/, "data files"],
    [{ type: "AccountBoot", reason: " - never share a password" }, /never share/],
    [{ type: "AccountBanned", secondsLeft: 7200, reason: " - spam" }, /2 hours: spam/, "ban"],
  ])("puts the refusal %o in words", (refusal, words, obstacle) => {
    const { state } = new Rig({ admit: () => refusal }).logIn();
    expect(state).toEqual(closed("refused", words, obstacle));
  });

  test.each([
    [{ account: "" }, /account name is empty/],
    [{ account: "zoë" }, /without accents/],
    [{ account: "a".repeat(51) }, /longer than 50/],
    [{ password: "p".repeat(128) }, /password is longer than 127/],
    [{ password: "пароль" }, /^The password has a character that .* lacks\.$/],
  ])("refuses %o without sending it", (login, words) => {
    const rig = new Rig();
    const client = rig.dial(login);
    rig.run(1);
    expect([client.state, rig.wire]).toEqual([closed("refused", words, "credentials"), []]);
  });

  test("gives GDLE the password in the account name, and words its refusal", () => {
    const rig = new Rig({ loss: 1 });
    const client = rig.dial({ emulator: "gdle" });
    rig.step();
    const [{ sections }] = rig.packetsSent(has("loginRequest"));
    const account = `tester:${PASSWORD}`;
    expect(sections.loginRequest.proof).toMatchObject({ method: 1, account, secret: "" });

    rig.network.conditions = {};
    const bytes = encodePacket(plainPacket({ error: { code: 0x04df9c54, stringTable: 8 } }));
    rig.network.carry({ from: SERVER, to: client.transport.endpoint, bytes });
    rig.step();
    expect(client.state).toEqual(closed("refused", /password is wrong/, "credentials"));
  });

  test("takes the account over from an earlier connection, which is told why", () => {
    const rig = new Rig();
    const first = rig.logIn();
    const second = rig.logIn();
    expect([first.state, second.state]).toEqual([
      closed("booted", /in use/, "account in use"),
      CONNECTED,
    ]);
    expect(rig.closedSessions).toEqual([rig.sessions[0]]);
  });

  test("works straight after closing, while the server still holds the old session", () => {
    const rig = new Rig();
    rig.logIn().close();
    expect(rig.logIn().state).toEqual(CONNECTED);
  });
});

describe("once connected", () => {
  function connected(conditions) {
    const rig = new Rig(conditions);
    const client = rig.logIn();
    rig.run(3);
    return { rig, client, session: rig.sessions[0] };
  }

  test("sends accented text as the UTF-8 that ACE reads", () => {
    const { rig, client } = connected();
    client.send(talk("café"));
    rig.run(0.1);
    expect(rig.wire.some(({ bytes }) => Buffer.from(bytes).includes("café"))).toBe(true);
    expect(rig.heard).toEqual(["café"]);
  });

  test("resends a lost last packet without being asked", () => {
    const { rig, client } = connected();
    rig.spoil(hasMessage);
    client.send(talk("last"));
    expect(rig.runUntil(() => rig.heard.length > 0)).toBeLessThan(1.2);
    expect(rig.packetsSent(has("requestResend"))).toEqual([]);
  });

  test("asks for the server's lost last packet, and again if the resend is lost", () => {
    const { rig, client, session } = connected();
    rig.spoil(hasMessage, [], 2);
    session.send(notice("last"));
    expect(rig.runUntil(() => client.heard.length > 0)).toBeLessThan(2.6);
  });

  test("never sends a plain packet that ACE could mistake for a keyed one", () => {
    const { rig, client, session } = connected({ loss: 0.2 });
    for (const line of numbered(50)) {
      client.send(talk(line));
      session.send(notice(line));
      rig.run(0.2);
    }
    const sent = rig.wire.filter(({ from }) => from === client.transport.endpoint);
    const plain = sent.map(({ bytes }) => decodePacket(bytes)).filter((p) => p.key === undefined);
    expect(plain.some(has("requestResend"))).toBe(true);
    expect(plain.filter(({ sequence }) => sequence !== 0)).toEqual([]);
  });

  test("resends nothing on a sound network, and packs a tick's messages together", () => {
    const { rig, client } = connected();
    for (let tick = 0; tick < 100; tick++) {
      for (const line of numbered(5)) client.send(talk(line));
      rig.run(0.1);
    }
    expect(rig.packetsSent((packet) => packet.fragments.length === 5)).toHaveLength(100);
    expect(client.counters.resent + rig.listener.counters.resent).toBe(0);
  });

  test("stays up when idle, on one datagram every two seconds", () => {
    const { rig, client } = connected();
    const before = client.counters.datagramsSent;
    rig.run(600);
    expect(client.state).toEqual(CONNECTED);
    expect(client.counters.datagramsSent - before).toBeLessThan(310);
    expect(rig.packetsSent(has("command"))).toHaveLength(5);
  });

  test("measures the round trip and follows the server's clock", () => {
    const { rig, client } = connected({ latency: 0.15 });
    rig.run(25);
    expect(client.roundTrip).toBeCloseTo(0.333, 2);
    expect(client.serverTime).toBeCloseTo(SERVER_CLOCK + rig.now, 1);
  });

  test("stamps echoes with real elapsed time, as ACE's speed check wants", () => {
    const rig = new Rig();
    rig.network.now = 1.8e9;
    rig.logIn();
    rig.run(30);
    const drifts = rig.wire.flatMap(({ at, bytes }) => {
      const stamp = decodePacket(bytes).sections.echoRequest;
      return stamp === undefined ? [] : [at - stamp];
    });
    expect(drifts.length).toBeGreaterThan(10);
    expect(Math.max(...drifts) - Math.min(...drifts)).toBeLessThan(0.001);
  });

  test("leaves no backlog of stale echoes, which ACE would take for a fast clock", () => {
    const { rig, client } = connected();
    const takeStamps = () => {
      const stamps = rig.wire
        .splice(0)
        .map(({ bytes }) => decodePacket(bytes).sections.echoRequest);
      return [...new Set(stamps)].filter(Boolean);
    };
    takeStamps();
    rig.network.conditions = { loss: 1 };
    client.send(talk("Anyone?"));
    rig.run(20);
    expect(takeStamps().length).toBeLessThanOrEqual(5);
    rig.network.conditions = {};
    rig.run(5);
    expect(rig.heard).toEqual(["Anyone?"]);
    takeStamps();
    rig.run(10);
    expect(takeStamps().length).toBeGreaterThan(3);
  });

  test("rides out an outage of 50 seconds", () => {
    const { rig, client, session } = connected();
    rig.network.conditions = { loss: 1 };
    const lines = numbered(500);
    for (const line of lines) {
      client.send(talk(line));
      session.send(notice(line));
      rig.run(0.09);
    }
    expect(client.silence).toBeGreaterThan(49);
    rig.network.conditions = {};
    rig.run(10);
    expect([client.state, rig.heard, client.heard]).toEqual([CONNECTED, lines, lines]);
  });

  test("counts and drops damaged datagrams and those of strangers", () => {
    const { rig, client, session } = connected();
    rig.spoil(hasMessage);
    session.send(notice("intact"));
    rig.step();
    const { from, to, bytes } = rig.wire.findLast((sent) => hasMessage(decodePacket(sent.bytes)));
    const random = seededRandom(1);
    const noise = (length) => Uint8Array.from({ length }, () => random() * 256);
    const damaged = [bytes.with(45, 0), bytes.subarray(0, 30), noise(0), noise(20), noise(484)];
    for (const bad of damaged) rig.network.carry({ from, to, bytes: bad });
    rig.network.carry({ from: { address: "192.0.2.66", port: 9001 }, to, bytes });
    rig.run(3);
    expect([client.counters.badDatagrams, client.heard]).toEqual([6, ["intact"]]);
  });

  describe("ends", () => {
    test("at once on close, after what was sent before it", () => {
      const { rig, client, session } = connected();
      rig.spoil(has("disconnect"), [], 2);
      client.send(talk("bye"));
      client.close();
      rig.run(0.05);
      expect([rig.heard, rig.closedSessions]).toEqual([["bye"], [session]]);
      expect(client.state).toEqual(closed("closed", /closed/));
    });

    test("with the server's reason for a boot, after what was sent before it", () => {
      const { rig, client, session } = connected();
      session.send(notice("warning"));
      session.close({ type: "AccountBoot", reason: " - Be nice" });
      rig.run(0.1);
      expect([client.heard, client.state]).toEqual([["warning"], closed("booted", /Be nice/)]);
    });

    test("when the server cannot save the character", () => {
      const { rig, client, session } = connected();
      session.send({ type: "CharacterError", code: 3 });
      rig.run(0.1);
      expect(client.state).toEqual(closed("booted", /saving this account/));
    });

    test("when the server shuts down", () => {
      const { rig, client } = connected();
      rig.listener.close();
      rig.run(0.1);
      expect(client.state).toEqual(closed("booted", /shutting down/));
    });

    test.each([
      ["both ways", () => true],
      ["towards the server", (_, { to }) => to.address === SERVER.address],
      ["from the server", (_, { from }) => from.address === SERVER.address],
    ])("at both ends after a minute of loss %s", (_, matches) => {
      const { rig, client, session } = connected();
      rig.spoil(matches, [], Number.POSITIVE_INFINITY);
      rig.run(55);
      expect(client.state).toEqual(CONNECTED);
      rig.run(8);
      expect([client.state, rig.closedSessions]).toEqual([closed("timed out", /timed/), [session]]);
    });

    test("rather than hoard messages without limit", () => {
      const { rig, client, session } = connected();
      for (let i = 0; i < 200; i++) session.send(notice("x".repeat(50_000)));
      rig.step();
      expect(rig.closedSessions).toEqual([session]);
      for (let i = 0; i < 200; i++) client.send(talk("x".repeat(50_000)));
      expect(client.state).toEqual(closed("overloaded", /faster/));
    });

    test("with its transport's failure", () => {
      const { rig, client } = connected();
      client.transport.failure = "The relay has stopped.";
      rig.step();
      expect(client.state).toEqual(closed("transport failed", /relay has stopped/));
    });

    test("at the server when a relay delivers the will", () => {
      const rig = new Rig();
      const transport = rig.network.open();
      let will: unknown;
      transport.leaveWill = (...datagram) => {
        will = datagram;
      };
      rig.logIn({ transport });
      transport.send(...will);
      rig.run(0.05);
      expect(rig.closedSessions).toHaveLength(1);
    });
  });
});

describe("the listener", () => {
  test("ignores a cookie that comes before the password check is over, as ACE does", () => {
    const rig = new Rig({ latency: 0 });
    const client = rig.dial();
    const exchange = (now) => {
      client.advance(now);
      rig.listener.advance(now);
      return rig.listener.drain().map(({ type }) => type);
    };
    expect([exchange(0), exchange(0.001)]).toEqual([[], []]);
    expect(rig.packetsSent(has("connectResponse"))).toHaveLength(1);
    expect(exchange(0.1)).toEqual(["connected"]);
  });

  test("asks for a resend only when two packets have followed the lost one, as ACE does", () => {
    const rig = new Rig({ latency: 0 });
    const client = rig.logIn();
    rig.spoil(hasMessage);
    const requests = numbered(3).map((line) => {
      client.send(talk(line));
      rig.step();
      return rig.packetsSent(has("requestResend")).length;
    });
    expect(requests).toEqual([0, 0, 1]);
  });

  test("keeps 200 clients apart", () => {
    const rig = new Rig();
    const clients = numbered(200).map((account) => rig.dial({ account }));
    rig.run(1);
    for (const session of rig.sessions) session.send(notice(session.account));
    rig.run(0.1);
    expect(clients.flatMap(({ heard }) => heard)).toEqual(numbered(200));
  });
});
