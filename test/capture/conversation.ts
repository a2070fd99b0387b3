import { pcapHeader, pcapRecord } from "../../src/protocol/capture/pcap-writer.ts";
import { notice, Rig, talk } from "../link/rig.ts";

export const START = 1_700_000_000;
export const LONG_LINE = "long".repeat(300);

/** The datagrams of a login and a few lines of chat, each `{ time, from, to, bytes }`. */
export function conversation(conditions = {}, lines = ["hello"]) {
  const rig = new Rig(conditions);
  const client = rig.logIn();
  for (const line of lines) client.send(talk(line));
  rig.sessions.at(-1).send(notice(LONG_LINE));
  rig.run(10);
  client.close();
  return rig.wire.map(({ at, ...datagram }) => ({ ...datagram, time: START + at }));
}

export const pcapOf = (datagrams) => Buffer.concat([pcapHeader(), ...datagrams.map(pcapRecord)]);
