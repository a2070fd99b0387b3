import type { ParticleEmitter } from "../../dat/records/effects/particle-emitter.ts";
import type {
  PhysicsScript,
  PhysicsScriptTable,
} from "../../dat/records/effects/physics-script.ts";
import type { Region } from "../../dat/records/world/region.ts";
import type { Model } from "../../world/model.ts";
import type { Assets } from "../assets.ts";
import { type Loop, loopOfAnimation, loopOfTable } from "./loop.ts";
import { RecordCache } from "./record-cache.ts";

export type EffectSources = { records: Pick<Assets["records"], "find"> } & Pick<
  Assets,
  "library" | "motions"
>;

/** The records that effects are made from. */
export class EffectLibrary {
  /** With their steps in order of time. */
  readonly scripts: RecordCache<PhysicsScript>;
  readonly tables: RecordCache<PhysicsScriptTable>;
  readonly emitters: RecordCache<ParticleEmitter>;
  /** By animation. */
  readonly loops: RecordCache<Loop>;
  /** By motion table. */
  readonly defaultStates: RecordCache<Loop>;
  readonly models: RecordCache<Model>;
  readonly regions: RecordCache<Region>;

  constructor({ records, library, motions }: EffectSources, warn: (problem: unknown) => void) {
    this.scripts = new RecordCache(
      async (id) => this.#ready(await records.find("PhysicsScript", id)),
      warn,
    );
    this.tables = new RecordCache((id) => records.find("PhysicsScriptTable", id), warn);
    this.emitters = new RecordCache((id) => records.find("ParticleEmitter", id), warn);
    this.loops = new RecordCache((id) => records.find("Animation", id).then(loopOfAnimation), warn);
    this.defaultStates = new RecordCache(
      (motionTable) => motions.load({ motionTable }).then(loopOfTable),
      warn,
    );
    this.models = new RecordCache((id) => library.model(id), warn);
    this.regions = new RecordCache((id) => records.find("Region", id), warn);
  }

  get isLoading(): boolean {
    const { scripts, tables, emitters, loops, defaultStates, models, regions } = this;
    const caches = [scripts, tables, emitters, loops, defaultStates, models, regions];
    return caches.some(({ loading }) => loading > 0);
  }

  /** Asks for its emitters now, so that they are there when their moments come. */
  #ready(script: PhysicsScript | undefined): PhysicsScript | undefined {
    if (!script) return undefined;
    for (const { hook } of script.steps) if ("emitter" in hook) this.emitters.get(hook.emitter);
    const steps = script.steps.filter(({ time }) => Number.isFinite(time));
    return { steps: steps.sort((a, b) => a.time - b.time) };
  }
}

/** The script for an effect: the first whose intensity is at least the one asked for. Zero if none. */
export function scriptFor(
  table: PhysicsScriptTable | undefined,
  effect: number,
  intensity: number,
): number {
  return table?.effects.get(effect)?.find((choice) => intensity <= choice.intensity)?.script ?? 0;
}
