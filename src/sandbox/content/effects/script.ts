import { type AnimationHook, HookDirection } from "../../../dat/records/models/animation-hook.ts";
import type { Seconds } from "../../../geometry/scalar.ts";
import { SoundType } from "../../../protocol/messages/constants/effects.ts";
import type { RecordSet } from "../record-set.ts";
import type { Xyz } from "../shapes/hull.ts";
import { frameAt } from "../shapes/mesh.ts";
import { addWave } from "../sounds/sound-table.ts";
import type { Sound } from "../sounds/synth.ts";
import { addEmitter, type Emitter } from "./emitter.ts";

/** Becomes a hook. The records that the hook names are added on the way. */
export type Effect = (records: RecordSet) => AnimationHook;

/** Effects in order of time. One with no time happens at the start. */
export type Script = readonly (Effect | readonly [Seconds, Effect])[];

/** The whole body, to a hook that names a part. */
export const NO_PART = 0xffffffff;

type Undirected<Hook> = Hook extends AnimationHook ? Omit<Hook, "direction"> : never;

export function hook(fields: Undirected<AnimationHook>): Effect {
  return () => ({ ...fields, direction: HookDirection.Both });
}

/** For an animation that is also played backwards. */
export function only(direction: "Forward" | "Backward", effect: Effect): Effect {
  return (records) => ({ ...effect(records), direction: HookDirection[direction] });
}

/** From the object's own sound table. */
export function sound(name: keyof typeof SoundType): Effect {
  return hook({ type: "SoundTable", sound: SoundType[name] });
}

export function play(wave: Sound, volume?: number, probability = 1): Effect {
  return (records) => {
    const common = { direction: HookDirection.Both, wave: addWave(records, wave) };
    if (volume === undefined) return { type: "Sound", ...common };
    return { type: "SoundTweaked", ...common, probability, priority: 0, volume };
  };
}

interface Mount {
  readonly part?: number;
  /** By which another hook can stop the emitter. */
  readonly handle?: number;
}

export function emit(emitter: Emitter, at: Xyz = [0, 0, 0], mount: Mount = {}): Effect {
  const { part = NO_PART, handle = 0 } = mount;
  return (records) => ({
    type: "CreateParticles",
    direction: HookDirection.Both,
    emitter: addEmitter(records, emitter),
    part,
    offset: frameAt(at),
    handle,
  });
}

export function call(script: Script): Effect {
  return (records) => ({
    type: "CallScript",
    direction: HookDirection.Both,
    script: addScript(records, script),
    pause: 0,
  });
}

function stepsOf(records: RecordSet, script: Script): { time: Seconds; hook: AnimationHook }[] {
  return script.map((step) => {
    const [time, effect] = typeof step === "function" ? [0, step] : step;
    return { time, hook: effect(records) };
  });
}

/** Starts a script that runs itself again every so often, for as long as its object lasts. */
export function repeating(period: Seconds, script: Script): Effect {
  return (records) => {
    const again = { type: "CallScript", direction: HookDirection.Both, pause: 0 } as const;
    const id = records.once(script, () => {
      const own = records.allot("PhysicsScript");
      const steps = [
        ...stepsOf(records, script),
        { time: period, hook: { ...again, script: own } },
      ];
      return records.add("PhysicsScript", { steps }, own);
    });
    return { ...again, script: id };
  };
}

export function addScript(records: RecordSet, script: Script, id?: number): number {
  return records.once(script, () =>
    records.add("PhysicsScript", { steps: stepsOf(records, script) }, id),
  );
}

/** By type of effect: scripts for evenly spaced intensities, the weakest first. */
export type ScriptTable = readonly (readonly [type: number, ...scripts: Script[]])[];

export function addScriptTable(records: RecordSet, table: ScriptTable, id: number): void {
  const effects = table.map(([type, ...scripts]) => {
    const tiers = scripts.map((script, tier) => ({
      intensity: (tier + 1) / scripts.length,
      script: addScript(records, script),
    }));
    return [type, tiers] as const;
  });
  records.add("PhysicsScriptTable", { effects: new Map(effects) }, id);
}
