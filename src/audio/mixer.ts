import { clamp, type Seconds } from "../geometry/scalar.ts";

export type Channel = "effects" | "ambient" | "interface";

/** Each from 0 to 1. */
export type Volumes = Readonly<Record<"master" | Channel, number>>;

export const FULL_VOLUMES: Volumes = { master: 1, effects: 1, ambient: 1, interface: 1 };

/** Retail has 16, and drops whatever comes after them. */
export const MOST_VOICES = 32;
/** Without a margin, a crowd's footsteps would cut each other off hundreds of times a second. */
const MARGIN_TO_TAKE_A_VOICE = 2;
const FADE_TIME: Seconds = 0.25;

interface Voice {
  readonly channel: Channel;
  readonly gain: number;
  readonly source: AudioBufferSourceNode;
  readonly fader: GainNode;
}

/** Plays waves through a volume for each channel. When it is full, a much louder one takes a voice. */
export class Mixer {
  readonly #context: BaseAudioContext;
  readonly #faders: Readonly<Record<keyof Volumes, GainNode>>;
  readonly #voices = new Set<Voice>();

  constructor(context: BaseAudioContext) {
    const into = (destination: AudioNode): GainNode => {
      const fader = new GainNode(context);
      fader.connect(destination);
      return fader;
    };
    const master = into(context.destination);
    this.#context = context;
    this.#faders = {
      master,
      effects: into(master),
      ambient: into(master),
      interface: into(master),
    };
  }

  get voices(): number {
    return this.#voices.size;
  }

  setVolumes(volumes: Volumes): void {
    for (const [name, { gain }] of Object.entries(this.#faders)) {
      gain.value = clamp(volumes[name as keyof Volumes], 0, 1) || 0;
    }
  }

  /** False if every voice is taken by something nearly as loud. */
  hasRoomFor(gain: number): boolean {
    return this.#voices.size < MOST_VOICES || this.#quietest().gain * MARGIN_TO_TAKE_A_VOICE < gain;
  }

  /** False if there is no room for it. */
  play(buffer: AudioBuffer, channel: Channel, gain: number, pan: number): boolean {
    if (!this.hasRoomFor(gain)) return false;
    if (this.#voices.size >= MOST_VOICES) this.#end(this.#quietest(), 0);
    const context = this.#context;
    const source = new AudioBufferSourceNode(context, { buffer });
    const fader = new GainNode(context, { gain });
    const panner = new StereoPannerNode(context, { pan });
    const voice = { channel, gain, source, fader };
    source.connect(fader).connect(panner).connect(this.#faders[channel]);
    source.onended = () => {
      this.#voices.delete(voice);
      panner.disconnect();
    };
    source.start();
    this.#voices.add(voice);
    return true;
  }

  /** Fades out all that is playing on a channel. */
  hush(channel: Channel): void {
    for (const voice of this.#voices) if (voice.channel === channel) this.#end(voice, FADE_TIME);
  }

  #quietest(): Voice {
    let quietest: Voice | undefined;
    for (const voice of this.#voices) if (!quietest || voice.gain < quietest.gain) quietest = voice;
    return quietest as Voice;
  }

  #end(voice: Voice, fade: Seconds): void {
    const now = this.#context.currentTime;
    voice.fader.gain.setValueAtTime(voice.gain, now).linearRampToValueAtTime(0, now + fade);
    voice.source.stop(now + fade);
    this.#voices.delete(voice);
  }
}
