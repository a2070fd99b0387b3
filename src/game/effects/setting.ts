import type { World } from "../../world/world.ts";
import { EffectClock } from "./clock.ts";
import { Dice } from "./dice.ts";
import { EffectLibrary, type EffectSources } from "./library.ts";
import { ParticlePool } from "./particles/pool.ts";
import { SoundCues } from "./sound-cues.ts";
import { Vicinity } from "./vicinity.ts";

const SEED = 1999;

/** What all the performers of one world share. */
export class Setting {
  readonly clock = new EffectClock();
  readonly dice = new Dice(SEED);
  readonly particles = new ParticlePool();
  readonly sounds = new SoundCues();
  readonly library: EffectLibrary;
  readonly vicinity: Vicinity;

  constructor(sources: EffectSources, world: World, warn: (problem: unknown) => void) {
    this.library = new EffectLibrary(sources, warn);
    this.vicinity = new Vicinity(world);
  }
}
