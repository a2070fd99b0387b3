import type { Wave } from "../../../dat/records/effects/sound.ts";
import type { Seconds } from "../../../geometry/scalar.ts";
import { chance } from "../paint/noise.ts";

const SAMPLE_RATE = 16000;
const TAU = 2 * Math.PI;

/** Mono, and peaking at 1. */
export type Samples = Float32Array;
/** Called only when the records are made. */
export type Sound = () => Samples;

/** Values spaced evenly through a sound, and joined by straight lines. */
export type Curve = readonly number[];

export const STRUCK: Curve = [1, 0.5, 0.25, 0.12, 0.05, 0];
export const SWELL: Curve = [0, 0.3, 1, 0.4, 0];
export const HELD: Curve = [0.3, 1, 1, 0.9, 0.7, 0];

function traced(curve: Curve, seconds: Seconds): Float32Array {
  const values = new Float32Array(Math.round(seconds * SAMPLE_RATE));
  if (curve.length === 1) return values.fill(curve[0]);
  const step = (curve.length - 1) / values.length;
  for (let i = 0; i < values.length; i++) {
    const point = Math.floor(i * step);
    values[i] = curve[point] + (curve[point + 1] - curve[point]) * (i * step - point);
  }
  return values;
}

function normalised(samples: Float32Array): Samples {
  let peak = 0;
  for (let i = 0; i < samples.length; i++) peak = Math.max(peak, Math.abs(samples[i]));
  for (let i = 0; i < samples.length; i++) samples[i] /= peak;
  return samples;
}

/** Lets through what is near a moving frequency. A higher `sharpness` lets less through. */
function filtered(input: Float32Array, centre: Float32Array, sharpness: number): Float32Array {
  const output = new Float32Array(input.length);
  let low = 0;
  let band = 0;
  for (let i = 0; i < input.length; i++) {
    // Two half steps keep the filter stable at high frequencies.
    const rate = (Math.PI * centre[i]) / SAMPLE_RATE;
    low += rate * band;
    band += rate * (input[i] - low - band / sharpness);
    low += rate * band;
    band += rate * (input[i] - low - band / sharpness);
    output[i] = band;
  }
  return output;
}

function shaped(samples: Float32Array, level: Float32Array): Samples {
  for (let i = 0; i < samples.length; i++) samples[i] *= level[i];
  return normalised(samples);
}

/** A sine. `warble` is a vibrato's rate in hertz, and its depth as a share of the pitch. */
export function tone(seconds: Seconds, hertz: Curve, level: Curve, warble = [0, 0]): Samples {
  const [rate, depth] = warble;
  const samples = traced(hertz, seconds);
  let phase = 0;
  for (let i = 0; i < samples.length; i++) {
    const bend = depth && depth * Math.sin((TAU * rate * i) / SAMPLE_RATE);
    phase += (TAU * samples[i] * (1 + bend)) / SAMPLE_RATE;
    samples[i] = Math.sin(phase);
  }
  return shaped(samples, traced(level, seconds));
}

/** Noise around a frequency. */
export function hiss(seconds: Seconds, hertz: Curve, level: Curve, sharpness = 1): Samples {
  const centre = traced(hertz, seconds);
  const noise = new Float32Array(centre.length);
  for (let i = 0; i < noise.length; i++) noise[i] = chance(i, hertz[0]) - 0.5;
  return shaped(filtered(noise, centre, sharpness), traced(level, seconds));
}

/** Scattered ticks, so many a second: embers, gravel, dry bones. */
export function crackle(seconds: Seconds, density: number, hertz: number, level: Curve): Samples {
  const centre = traced([hertz], seconds);
  const ticks = new Float32Array(centre.length);
  for (let tick = 0; tick < density * seconds; tick++) {
    ticks[Math.floor(chance(tick, hertz) * ticks.length)] = 0.2 + chance(hertz, tick) ** 2;
  }
  return shaped(filtered(ticks, centre, 7), traced(level, seconds));
}

/** The two resonances of a throat, each a curve. */
export type Vowel = readonly [low: Curve, high: Curve];

/** A buzz through a throat. `rasp`, from 0 to 1, makes it breathy and its pitch unsteady. */
export function voice(seconds: Seconds, hertz: Curve, vowel: Vowel, rasp: number): Samples {
  const buzz = traced(hertz, seconds);
  let phase = 0;
  for (let i = 0; i < buzz.length; i++) {
    const pulse = Math.floor(phase);
    phase += (buzz[i] * (1 + rasp * (chance(pulse, 1) - 0.5) * 0.6)) / SAMPLE_RATE;
    buzz[i] = ((phase % 1) - 0.5) * (1 - rasp * chance(pulse, 2)) + rasp * (chance(i, 3) - 0.5);
  }
  const [low, high] = vowel.map((curve) => filtered(buzz, traced(curve, seconds), 5));
  for (let i = 0; i < low.length; i++) low[i] += 0.7 * high[i];
  return shaped(low, traced(HELD, seconds));
}

const GLASS = [1, 2, 3.01];
export const METAL = [1, 1.59, 2.14, 2.76, 3.9];
export const WOOD = [1, 2.3, 3.7];

/** Something struck. Its higher partials are quieter, and die sooner. */
export function chime(seconds: Seconds, hertz: number, partials = GLASS): Samples {
  const samples = new Float32Array(Math.round(seconds * SAMPLE_RATE));
  partials.forEach((ratio, order) => {
    const step = (TAU * hertz * ratio) / SAMPLE_RATE;
    if (step >= Math.PI) return;
    const decay = Math.exp((-5 * (1 + order / 2)) / samples.length);
    const pull = 2 * decay * Math.cos(step);
    let before = 0;
    let now = Math.sin(step) / (1 + order);
    for (let i = 1; i < samples.length; i++) {
      samples[i] += now;
      const next = pull * now - decay * decay * before;
      before = now;
      now = next;
    }
  });
  return normalised(samples);
}

export type Layer = readonly [samples: Samples, gain?: number, start?: Seconds];

export function mixed(...layers: readonly Layer[]): Samples {
  const starts = layers.map(([, , start = 0]) => Math.round(start * SAMPLE_RATE));
  const sum = new Float32Array(Math.max(...layers.map(([{ length }], at) => starts[at] + length)));
  layers.forEach(([samples, gain = 1], at) => {
    for (let i = 0; i < samples.length; i++) sum[starts[at] + i] += gain * samples[i];
  });
  return normalised(sum);
}

/** As in a cave. */
export function echoed(samples: Samples): Samples {
  return mixed([samples], [samples, 0.35, 0.083], [samples, 0.22, 0.19], [samples, 0.1, 0.33]);
}

/** Notes one after another, as semitones above a root. */
export function tune(root: number, beat: Seconds, ring: Seconds, notes: Curve): Samples {
  return mixed(
    ...notes.map((note, at): Layer => [chime(ring, root * 2 ** (note / 12)), 1, at * beat]),
  );
}

const PCM = 1;
const HEADROOM = 0.9 * 0x7fff;
/** Samples over which a wave fades in and out, so that it does not click. */
const EDGE = 24;

/** Sixteen-bit mono PCM, as nearly all of retail's are. */
export function waveOf(samples: Samples): Wave {
  const pcm = new Int16Array(samples.length);
  for (let i = 0; i < pcm.length; i++) {
    pcm[i] = samples[i] * HEADROOM * Math.min(1, i / EDGE, (pcm.length - 1 - i) / EDGE);
  }
  const bytesASecond = 2 * SAMPLE_RATE;
  const format = Uint16Array.of(PCM, 1, SAMPLE_RATE, 0, bytesASecond, 0, 2, 16, 0);
  return { format: new Uint8Array(format.buffer), samples: new Uint8Array(pcm.buffer) };
}
