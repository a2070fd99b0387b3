import { expect, test } from "vitest";
import { seededRandom } from "../../src/geometry/random.ts";
import { BAD_NETWORK } from "../support/memory-network.ts";
import { notice, numbered, Rig, talk } from "./rig.ts";

/** Logs in, then sends lines both ways: mostly short, some of several fragments, with pauses. */
function converse(seed, conditions, lineCount) {
  const random = seededRandom(-seed);
  const rig = new Rig({ seed, latency: 0, ...conditions });
  const client = rig.logIn();
  expect(client.state, `seed ${seed}`).toEqual({ kind: "connected" });

  const lines = numbered(lineCount).map((line) => line.padEnd(random() ** 6 * 1500, "."));
  for (const line of lines) {
    client.send(talk(line));
    rig.sessions.at(-1).send(notice(line));
    rig.run(random() ** 4 * 0.5);
  }
  rig.runUntil(() => rig.heard.length >= lineCount && client.heard.length >= lineCount);
  // Long enough for any late copy to be delivered a second time.
  rig.run(1);
  expect(rig.heard, `seed ${seed}`).toEqual(lines);
  expect(client.heard, `seed ${seed}`).toEqual(lines);
  expect(client.state, `seed ${seed}`).toEqual({ kind: "connected" });
  return client.counters;
}

test("1,000 connections deliver every message once and in order over a bad network", () => {
  let resent = 0;
  let duplicates = 0;
  for (let seed = 1; seed <= 1000; seed++) {
    const counters = converse(seed, BAD_NETWORK, 30);
    resent += counters.resent;
    duplicates += counters.duplicates;
  }
  expect(resent).toBeGreaterThan(1000);
  expect(duplicates).toBeGreaterThan(1000);
});

test("a long conversation survives a quarter lost and a second of delay", () => {
  converse(1, { loss: 0.25, duplication: 0.2, latency: 0.3, jitter: 0.7 }, 1500);
});

test("a flood never gets further ahead than the 256 keys that ACE searches", () => {
  const rig = new Rig(BAD_NETWORK);
  const client = rig.logIn();
  const lines = numbered(1500).map((line) => line.padEnd(400, "."));
  const badBefore = rig.listener.counters.badDatagrams;
  for (const line of lines) client.send(talk(line));
  rig.runUntil(() => rig.heard.length === lines.length);
  expect(rig.heard).toEqual(lines);
  expect(rig.listener.counters.badDatagrams).toBe(badBefore);
});

test("after a loss, a lost packet costs one tick, until the link has been sound for a while", () => {
  const rig = new Rig();
  const client = rig.logIn();
  const hasMessage = ({ fragments }) => fragments.length > 0;
  function timeToSay(text) {
    rig.run(2);
    rig.spoil(hasMessage);
    client.send(talk(text));
    return rig.runUntil(() => rig.heard.includes(text));
  }
  expect(client.isLossy).toBe(false);
  expect(timeToSay("first")).toBeGreaterThan(0.5);
  expect(timeToSay("second")).toBeLessThan(0.15);
  rig.run(25);
  const { duplicates } = rig.listener.counters;
  rig.run(10);
  expect([client.isLossy, rig.listener.counters.duplicates]).toEqual([false, duplicates]);
});
