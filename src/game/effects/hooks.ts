import type { AnimationHook } from "../../dat/records/models/animation-hook.ts";
import { Ramp, Scroll } from "./finish.ts";
import type { Performer } from "./performers/performer.ts";

function partOf(hook: AnimationHook): number | undefined {
  return "part" in hook ? hook.part : undefined;
}

function playWave(performer: Performer, hook: Extract<AnimationHook, { wave: number }>): void {
  const cue = performer.makeSound();
  if (!cue) return;
  cue.wave = hook.wave;
  if (hook.type === "Sound") return;
  cue.volume = hook.volume;
  cue.probability = hook.probability;
}

/** Does what a frame of an animation, or a moment of a script, calls for. */
export function runHook(performer: Performer, hook: AnimationHook): void {
  const { clock } = performer.setting;
  switch (hook.type) {
    case "Sound":
    case "SoundTweaked":
      playWave(performer, hook);
      break;
    case "SoundTable":
      performer.playSound(hook.sound);
      break;

    case "Transparent":
    case "TransparentPart":
      performer.refinish("translucency", new Ramp(clock, hook), partOf(hook));
      break;
    case "Luminous":
    case "LuminousPart":
      performer.refinish("luminosity", new Ramp(clock, hook), partOf(hook));
      break;
    case "Diffuse":
    case "DiffusePart":
      performer.refinish("diffuse", new Ramp(clock, hook), partOf(hook));
      break;
    case "TextureVelocity":
    case "TextureVelocityPart":
      performer.refinish("scroll", new Scroll(clock, hook), partOf(hook));
      break;
    case "Scale":
      performer.scaling = new Ramp(clock, { ...hook, start: performer.scale });
      break;
    case "ReplacePart":
      performer.replacePart(hook.change.part, hook.change.gfxObj);
      break;
    case "NoDraw":
      performer.isDrawn = !hook.hidden;
      break;
    case "SetLight":
      performer.setLight(hook.on);
      break;
    case "SetOmega":
      performer.setSpin(hook.omega);
      break;
    case "Ethereal":
      performer.setEthereal(hook.ethereal);
      break;

    case "CreateParticles":
      performer.startEmitter(hook);
      break;
    case "CreateBlockingParticles":
      if (!performer.emitterWith(hook.handle)) performer.startEmitter(hook);
      break;
    case "StopParticles":
      performer.emitterWith(hook.handle)?.stop();
      break;
    case "DestroyParticles":
      performer.emitterWith(hook.handle)?.destroy();
      break;

    case "CallScript":
      performer.scripts.playWithin(hook.script, hook.pause);
      break;
    case "DefaultScript":
    case "DefaultScriptPart":
      performer.playDefaultScript(partOf(hook));
      break;

    // The server decides what a blow hits, and a playlist knows when a clip has ended.
    case "Attack":
    case "AnimationDone":
    case "Nothing":
      break;
    default:
      hook satisfies never;
  }
}
