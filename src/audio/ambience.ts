import type { Region } from "../dat/records/world/region.ts";
import { SoundCues } from "../game/effects/sound-cues.ts";
import { copyPosition, distanceBetween, type Position, position } from "../geometry/position.ts";
import { between, pick, type Random } from "../geometry/random.ts";
import { DEGREE, mix, type Seconds } from "../geometry/scalar.ts";
import type { World } from "../world/world.ts";
import { type Presence, type Soundscape, soundscapesAround } from "./soundscapes.ts";

type AmbientSound = Soundscape["sounds"][number];

/** A sound that belongs to the land round the listener. */
interface Call {
  readonly sound: AmbientSound;
  readonly table: number;
  readonly presence: Presence;
  due: Seconds;
}

/** Retail's: the least volume of a continuous sound, and the degrees either side of a compass point. */
const FAINTEST = 0.03;
const SCATTER = 11.25;
/** The land is surveyed again after this many metres, or when more of it has loaded. */
const SURVEY = { distance: 8, interval: 1 };
const SHORTEST_INTERVAL: Seconds = 0.1;

/** Wind, surf and birds, from the region's tables. */
export class Ambience {
  readonly cues = new SoundCues();
  readonly #random: Random;
  readonly #survey = { from: position(), revision: -1, at: -Infinity };
  #calls: readonly Call[] = [];

  constructor(random: Random) {
    this.#random = random;
  }

  get isSounding(): boolean {
    return this.#calls.length > 0;
  }

  advance(listener: Position, world: World, region: Region, now: Seconds): void {
    const survey = this.#survey;
    const hasLoaded = world.revision !== survey.revision && now > survey.at + SURVEY.interval;
    if (hasLoaded || distanceBetween(survey.from, listener) > SURVEY.distance) {
      copyPosition(listener, survey.from);
      survey.revision = world.revision;
      survey.at = now;
      this.#takeIn(soundscapesAround(listener, world, region), now);
    }
    for (const call of this.#calls) if (call.due <= now) this.#sound(call, listener, now);
  }

  /** As on going underground, or to another world. */
  stop(): void {
    this.#calls = [];
    this.#survey.revision = -1;
    this.#survey.at = -Infinity;
  }

  #takeIn(soundscapes: Map<Soundscape, Presence>, now: Seconds): void {
    const earlier = new Map(this.#calls.map(({ sound, due }) => [sound, due]));
    this.#calls = [...soundscapes].flatMap(([{ soundTable, sounds }, presence]) =>
      sounds
        .filter(({ chance, volume }) => chance > 0 || volume * presence.share >= FAINTEST)
        .map((sound) => ({ sound, table: soundTable, presence, due: earlier.get(sound) ?? now })),
    );
  }

  /** A continuous sound does not loop: as in retail it starts again, at its share's new volume. */
  #sound(call: Call, listener: Position, now: Seconds): void {
    const { sound, presence } = call;
    const { chance, volume, minInterval, maxInterval } = sound;
    const isContinuous = chance === 0;
    const interval = isContinuous ? minInterval : between(this.#random, minInterval, maxInterval);
    call.due = now + Math.max(SHORTEST_INTERVAL, interval);
    if (!isContinuous && this.#random() >= chance * presence.share) return;
    const cue = this.cues.add(isContinuous ? undefined : listener);
    cue.table = call.table;
    cue.type = sound.sound;
    cue.volume = isContinuous ? volume * presence.share : volume;
    if (!isContinuous) this.#scatter(cue.position, presence);
  }

  /** Moves a spot from the listener to somewhere over the soundscape's ground, more often near. */
  #scatter({ origin }: Position, { stretches }: Presence): void {
    const { heading, nearest, furthest } = pick(this.#random, [...stretches.values()]);
    const angle = (heading + between(this.#random, -SCATTER, SCATTER)) * DEGREE;
    const distance = mix(nearest, furthest, this.#random() ** 2);
    origin.x += distance * Math.sin(angle);
    origin.y += distance * Math.cos(angle);
  }
}
