import { position } from "../../../geometry/position.ts";
import { packFrames } from "../../../motion/animation/packed-frames.ts";
import type { SoundCue } from "../sound-cues.ts";
import { Performer } from "./performer.ts";

/** Weather, lightning or an aurora. It acts at the origin, and is drawn where its sky object is. */
export class SkyPerformer extends Performer {
  readonly id = 0;
  readonly position = position();
  readonly #parts = packFrames(this.model.restingFrames);

  step(): void {
    this.stepScripts();
    this.stepParticles();
    this.opacity = this.isDrawn ? 1 : 0;
  }

  override makeSound(): SoundCue | undefined {
    return this.isNear() ? this.setting.sounds.add(undefined) : undefined;
  }

  setSpin(): void {}

  protected override isNear(): boolean {
    return this.setting.vicinity.includesOutdoors;
  }

  protected arrange(): Float32Array {
    return this.#parts;
  }
}
