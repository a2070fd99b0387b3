import type { Region } from "../../../dat/records/world/region.ts";
import { SoundType } from "../../../protocol/messages/constants/effects.ts";
import { SOUND_TABLES } from "../catalogue.ts";
import type { RecordSet } from "../record-set.ts";
import { addNumberedSounds } from "./sound-table.ts";
import {
  chime,
  echoed,
  hiss,
  type Layer,
  METAL,
  mixed,
  type Samples,
  type Sound,
  SWELL,
  tone,
} from "./synth.ts";

const LOOP_SECONDS = 5;

function chirps(beat: number, ...pitches: number[][]): Samples {
  return mixed(
    ...pitches.map((hertz, at): Layer => [tone(beat * 0.7, hertz, SWELL), 1, at * beat]),
  );
}

/** In the order of a table's eight slots. The first two end as they begin, so that they loop. */
const AMBIENCE = {
  wind: () => hiss(LOOP_SECONDS, [300, 420, 340, 520, 300], [0.3, 0.8, 0.55, 1, 0.3], 2.5),
  surf: () => hiss(LOOP_SECONDS, [350, 1500, 900, 500, 350], [0.1, 0.4, 1, 0.6, 0.3, 0.1], 0.8),
  leaves: () => hiss(2.5, [2600, 3400, 2800], [0, 0.6, 0.4, 1, 0.5, 0], 0.9),
  finch: () =>
    chirps(
      0.11,
      [3600, 4300],
      [3600, 4300],
      [3500, 4200],
      [4400, 3000],
      [3300, 2700],
      [2800, 4600],
    ),
  blackbird: () =>
    echoed(chirps(0.22, [1700, 2100, 2000], [2400, 1900], [1600, 1650, 2300], [2600, 2200, 2700])),
  cuckoo: () => echoed(chirps(0.36, [690, 700], [560, 550])),
  gull: () => echoed(chirps(0.3, [1100, 1750, 1400], [1500, 1700, 1150], [1450, 1600, 1100])),
  anvil: () => echoed(mixed([chime(0.5, 1250, METAL)], [chime(0.5, 1250, METAL), 0.8, 0.55])),
} satisfies Record<string, Sound>;

type Name = keyof typeof AMBIENCE;
type Soundscape = NonNullable<Region["ambientSounds"]>[number];
type Entry = Soundscape["sounds"][number];

function slot(name: Name): number {
  return SoundType.ambient + Object.keys(AMBIENCE).indexOf(name);
}

function always(name: Name, volume: number): Entry {
  const [minInterval, maxInterval] = [LOOP_SECONDS, LOOP_SECONDS];
  return { sound: slot(name), volume, chance: 0, minInterval, maxInterval };
}

function every(seconds: number, name: Name, volume: number): Entry {
  return { sound: slot(name), volume, chance: 0.7, minInterval: seconds / 2, maxInterval: seconds };
}

function soundscape(...sounds: Entry[]): Soundscape {
  return { soundTable: SOUND_TABLES.ambient, sounds };
}

/** Entries for the region's list. */
export const AMBIENT_SOUNDS = {
  meadow: soundscape(always("wind", 0.12), every(9, "finch", 0.3), every(40, "cuckoo", 0.2)),
  forest: soundscape(
    every(8, "leaves", 0.2),
    every(11, "blackbird", 0.35),
    every(25, "cuckoo", 0.3),
  ),
  shore: soundscape(always("surf", 0.35), every(14, "gull", 0.3)),
  heights: soundscape(always("wind", 0.4)),
  town: soundscape(every(14, "finch", 0.25), every(18, "anvil", 0.2)),
} as const;

export function addAmbience(records: RecordSet): void {
  const sounds = Object.values(AMBIENCE).map(
    (sound, at) => [SoundType.ambient + at, [sound, 1]] as const,
  );
  addNumberedSounds(records, sounds, SOUND_TABLES.ambient);
}
