// What a real server said to one player, without a capture's packets and movement, which are most
// of its size. It is gzipped, and each line has a message's time and its bytes.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { decodeServerMessage, messageName, readCapture } from "../../src/protocol/index.ts";

const pathOf = (name) => join(import.meta.dirname, "../messages/recordings", `${name}.txt.gz`);

export function writeTranscript(name, capturePath) {
  const { messages } = readCapture(readFileSync(capturePath));
  const arrivals = new Set();
  function isKept(message) {
    if (message.type !== "UpdatePosition")
      return !["Pong", "UpdateMotion"].includes(messageName(message));
    const arrival = `${message.objectId} ${message.sequences.teleport}`;
    return !arrivals.has(arrival) && arrivals.add(arrival);
  }
  const lines = messages
    .filter(({ direction, bytes }) => direction === "s2c" && isKept(decodeServerMessage(bytes)))
    .map(
      ({ time, bytes }) =>
        `${(time - messages[0].time).toFixed(2)} ${Buffer.from(bytes).toString("hex")}`,
    );
  writeFileSync(pathOf(name), gzipSync(lines.join("\n")));
}

/** Gives a function that plays it to a rig, up to and with the next message that `isLast` accepts. */
export function playing(name, rig) {
  const entries = `${gunzipSync(readFileSync(pathOf(name)))}`.split("\n").map((line) => {
    const [time, hex] = line.split(" ");
    return {
      time: Number(time),
      message: decodeServerMessage(new Uint8Array(Buffer.from(hex, "hex"))),
    };
  });
  let clock = 0;
  return async function playTo(isLast) {
    for (;;) {
      if (entries.length === 0) throw new Error(`${name} has no more of: ${isLast}`);
      const { time, message } = entries.shift();
      if (time > clock) await rig.step(undefined, time - clock);
      clock = time;
      rig.link.inbox.push(message);
      const said = message.event ?? message;
      if (isLast(said)) return rig.step(undefined, 0).then(() => said);
    }
  };
}
