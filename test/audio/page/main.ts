// Plays sounds into an offline context, and measures what comes out. See ../playback.test.ts.
import { Audio } from "../../../src/audio/audio.ts";
import { Effects } from "../../../src/game/effects/effects.ts";
import { Events } from "../../../src/game/events.ts";
import { positionAt } from "../../../src/geometry/position.ts";
import { seededRandom } from "../../../src/geometry/random.ts";
import { mp3, pcm } from "../waves.ts";

const RATE = 22050;
const at = (x, y) => positionAt({ cell: 0x10100001, x, y, z: 0 });
const rms = (samples) =>
  Math.sqrt(samples.reduce((sum, each) => sum + each * each, 0) / samples.length);

function recordOf({ wave, sounds }) {
  if (sounds) return { sounds: new Map(sounds.map(([type, ...choices]) => [type, { choices }])) };
  if (wave === "damaged") return { format: Uint8Array.of(1, 2), samples: Uint8Array.of(3) };
  return wave === "mp3" ? mp3() : pcm(wave);
}

/** Each of `frames` is a list of cues, heard from the origin facing north. */
window.hear = async ({ records, frames = [], volumes, isMuted, isEarly, event }) => {
  const warnings = [];
  const warn = ({ message }) => warnings.push(message);
  const source = { find: async (_type, id) => records[id] && recordOf(records[id]) };
  const effects = new Effects({ records: source }, { landblocks: new Map() }, warn);
  const audio = new Audio({ records: source, random: seededRandom(1), warn });
  const context = new OfflineAudioContext(2, RATE, RATE);
  const events = new Events();
  audio.follow({ events });
  if (!isEarly) audio.start(context);
  if (volumes) audio.setVolumes({ master: 1, effects: 1, ambient: 1, interface: 1, ...volumes });
  if (event) events.announce(...event);
  const waits = [];
  for (const cues of [...frames, []]) {
    for (const { from, ...cue } of cues)
      Object.assign(effects.setting.sounds.add(from && at(...from)), cue);
    audio.listen(effects, at(0, 0));
    waits.push(audio.counts.loading);
    while (audio.counts.loading > 0) await new Promise((resolve) => setTimeout(resolve));
  }
  if (isEarly) audio.start(context);
  audio.listen(effects, at(0, 0));
  audio.setMuted(isMuted ?? false);

  const { counts } = audio;
  const rendered = await context.startRendering();
  const [left, right] = [0, 1].map((ear) =>
    rendered.getChannelData(ear).slice(RATE * 0.25, RATE * 0.75),
  );
  const rises = left.filter((level, index) => level > 0 && left[index - 1] <= 0).length;
  return { left: rms(left), right: rms(right), hertz: rises * 2, warnings, waits, ...counts };
};
