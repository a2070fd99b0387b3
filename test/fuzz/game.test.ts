import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { GameEffects } from "../../src/game/effects/game-effects.ts";
import { Replay } from "../../src/game/replay/replay.ts";
import { CaptureError } from "../../src/protocol/capture/capture-error.ts";
import { readCapture } from "../../src/protocol/index.ts";
import { sandboxAssets as assets } from "../support/sandbox-assets.ts";
import { below, damage, fuzz } from "./fuzz.ts";

const { messages } = readCapture(
  readFileSync(new URL("../messages/recordings/ace-journey.pcap", import.meta.url)),
);
const SECONDS = 6;
const hurried = messages.map((message, index) => ({
  ...message,
  time: (index / messages.length) * SECONDS,
}));
// Loads the records, which would otherwise count against the first input.
await (await Replay.open({ messages: hurried }, assets)).playTo();

/** A fault of ours, which a game would only warn of. */
const SLIP = /Cannot (read|set|destructure)|is not (a function|iterable)|call stack|Invalid/;

fuzz(
  "a game plays on through damaged messages",
  { runs: 30, errors: [CaptureError] },
  async (random) => {
    const share = random() ** 3;
    const spoil = (bytes) =>
      damage(bytes, random, { resizes: false, places: () => 8 + below(random, bytes.length - 8) });
    // Each comes just before its original, which would otherwise make it stale.
    const damaged = hurried.flatMap((message) =>
      random() < share ? [{ ...message, bytes: spoil(message.bytes) }, message] : message,
    );
    const replay = await Replay.open({ messages: damaged }, assets);
    const effects = new GameEffects(replay.game);
    const warnings = [];
    replay.game.events.on("warning", (warning) => warnings.push(warning));
    replay.game.events.on("tick", () => {
      for (const performer of effects.performers) performer.pose();
    });
    await replay.playTo();
    expect(warnings.filter((warning) => SLIP.test(warning))).toEqual([]);
    return warnings.length > 0 ? "refused" : "played";
  },
);

test("a capture whose clock leaps by years is not replayed", async () => {
  const leaping = [...hurried, { ...hurried.at(-1), time: 1e9 }];
  await expect(Replay.open({ messages: leaping }, assets)).rejects.toThrow("over 48 hours");
});
