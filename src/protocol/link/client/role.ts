import type { Role } from "../reliable/link.ts";

/** The queues of logging in and of data files. All others go to the current world server. */
const LOGIN_QUEUES = new Set([4, 5, 8]);
const LOGIN_ORDERING = 0x2300_0000;
const WORLD_ORDERING = 0x0300_0000;

export function isForLoginServer(queue: number): boolean {
  return LOGIN_QUEUES.has(queue);
}

export const CLIENT_ROLE: Role = {
  firstMessageSent: 1,
  firstMessageReceived: 0,
  // ACE searches 256 keys, and drops a client that gets further ahead than that.
  sendWindow: 250,
  receiveWindow: 4096,
  // ACE would take a plain packet's sequence for that of the keyed packet which it repeats.
  numbersPlainPackets: false,
  stamp: (number, queue) =>
    (isForLoginServer(queue) ? LOGIN_ORDERING : WORLD_ORDERING) | (number & 0xffff),
};
