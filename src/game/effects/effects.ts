import type { Position } from "../../geometry/position.ts";
import type { Seconds } from "../../geometry/scalar.ts";
import type { World } from "../../world/world.ts";
import type { StepClock } from "../step-clock.ts";
import type { EffectSources } from "./library.ts";
import type { Performer } from "./performers/performer.ts";
import { Setting } from "./setting.ts";
import { SkyEffects } from "./sky.ts";
import { Statics } from "./statics.ts";

export interface EffectCounts {
  readonly performers: number;
  readonly scripts: number;
  readonly emitters: number;
  readonly particles: number;
  /** Since the start. */
  readonly soundsCued: number;
}

/** What moves, burns and sounds in a world by itself. It needs no server. */
export class Effects {
  readonly world: World;
  readonly setting: Setting;
  readonly statics: Statics;
  readonly sky: SkyEffects;

  constructor(sources: EffectSources, world: World, warn: (problem: unknown) => void) {
    this.world = world;
    this.setting = new Setting(sources, world, warn);
    this.statics = new Statics(world, this.setting);
    this.sky = new SkyEffects(this.setting);
  }

  /** All that is to be drawn, but for the sky. */
  get performers(): readonly Performer[] {
    return this.statics.all;
  }

  get counts(): EffectCounts {
    const all = [...this.performers, ...this.sky.performers.filter((each) => each !== undefined)];
    return {
      performers: all.length,
      scripts: all.reduce((sum, { scripts }) => sum + scripts.length, 0),
      emitters: all.reduce((sum, { emitters }) => sum + emitters.length, 0),
      particles: this.setting.particles.inUse,
      soundsCued: this.setting.sounds.total,
    };
  }

  /** One frame, where there is no game to take the steps. */
  advance(steps: StepClock, viewer: Position, serverTime: Seconds): void {
    const { clock, vicinity } = this.setting;
    vicinity.moveTo(viewer);
    this.statics.follow();
    for (let dt = steps.takeStep(); dt > 0; dt = steps.takeStep()) {
      clock.step(dt);
      this.statics.step();
      this.sky.step(serverTime);
    }
    clock.lookAhead(steps.sinceStep);
  }
}
