import { copyPosition, type Position, position } from "../../geometry/position.ts";

/** A sound to be played: a wave, or else whichever one a table has for a type of sound. */
export class SoundCue {
  wave = 0;
  table = 0;
  type = 0;
  probability = 1;
  /** Negative leaves it to the table. */
  volume = -1;
  /** If not, it comes from all round. */
  isPlaced = false;
  readonly position = position();
}

const MOST_CUES = 64;

/** The sounds asked for since they were last taken. Cues are reused, so none may be kept. */
export class SoundCues {
  /** How many there have ever been. */
  total = 0;
  readonly #cues = Array.from({ length: MOST_CUES }, () => new SoundCue());
  #taken = 0;

  /** Gives a blank cue to fill in. If nobody takes them, the oldest are lost. */
  add(from: Position | undefined): SoundCue {
    const cue = this.#cues[this.total++ % MOST_CUES];
    this.#taken = Math.max(this.#taken, this.total - MOST_CUES);
    cue.wave = 0;
    cue.table = 0;
    cue.probability = 1;
    cue.volume = -1;
    cue.isPlaced = from !== undefined;
    if (from) copyPosition(from, cue.position);
    return cue;
  }

  take(): SoundCue | undefined {
    return this.#taken < this.total ? this.#cues[this.#taken++ % MOST_CUES] : undefined;
  }
}
