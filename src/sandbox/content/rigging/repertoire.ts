import {
  type MotionData,
  type MotionTable,
  motionKey,
} from "../../../dat/records/models/motion-table.ts";
import { type Command, STATE } from "../../../motion/commands.ts";
import { FRAMES_PER_SECOND } from "../compile/animation.ts";
import type { RecordSet } from "../record-set.ts";
import { type Skeleton, sampled } from "./sampling.ts";
import type { Take } from "./take.ts";

/** Stands for every state, as the state that a link leaves. */
export const ANY_STATE = 0;

/** What a motion does besides playing. */
type Conduct = Partial<Pick<MotionData, "rules" | "velocity" | "omega">>;

/** Builds one creature's motion table. Each take becomes one animation, however often it is used. */
export class Repertoire<Handle extends string> {
  readonly table: MotionTable;
  readonly #skeleton: Skeleton<Handle>;
  readonly #records: RecordSet;
  readonly #animations = new Map<Take<Handle>, number>();

  constructor(records: RecordSet, skeleton: Skeleton<Handle>, defaultStance: Command) {
    this.#skeleton = skeleton;
    this.#records = records;
    this.table = {
      defaultStance,
      stanceDefaults: new Map(),
      cycles: new Map(),
      modifiers: new Map(),
      links: new Map(),
    };
  }

  stance(stance: Command, idling: Take<Handle>): void {
    this.table.stanceDefaults.set(stance, STATE.ready);
    this.cycle(stance, STATE.ready, idling);
  }

  cycle(stance: Command, state: Command, take: Take<Handle>, conduct: Conduct = {}): void {
    this.table.cycles.set(motionKey(stance, state), { ...this.#playing(take), ...conduct });
  }

  /** For every stance. */
  modifier(command: Command, conduct: Conduct): void {
    this.table.modifiers.set(motionKey(0, command), { ...this.#playing(), ...conduct });
  }

  /** With no take, the change is immediate. */
  link(stance: Command, from: Command, to: Command, take?: Take<Handle>): void {
    this.#addLink(stance, from, to, this.#playing(take));
  }

  /** A state that holds a take's last posture, and is left by playing the take backwards. */
  pose(stance: Command, state: Command, take: Take<Handle>, conduct: Conduct = {}): void {
    const entering = this.#playing(take);
    const [clip] = entering.clips;
    const lastFrame = Math.round(take.seconds * FRAMES_PER_SECOND) - 1;
    const holding = { ...entering, clips: [{ ...clip, lowFrame: lastFrame }], ...conduct };
    const leaving = { ...entering, clips: [{ ...clip, frameRate: -clip.frameRate }] };
    this.table.cycles.set(motionKey(stance, state), holding);
    this.#addLink(stance, STATE.ready, state, entering);
    this.#addLink(stance, state, STATE.ready, leaving);
  }

  #addLink(stance: Command, from: Command, to: Command, motion: MotionData): void {
    const key = motionKey(stance, from);
    this.table.links.set(key, (this.table.links.get(key) ?? new Map()).set(to, motion));
  }

  #playing(take?: Take<Handle>): MotionData {
    if (!take) return { rules: 0, flags: 0, clips: [] };
    const animation =
      this.#animations.get(take) ??
      this.#records.add("Animation", sampled(this.#records, take, this.#skeleton));
    this.#animations.set(take, animation);
    const clip = { animation, lowFrame: 0, highFrame: -1, frameRate: FRAMES_PER_SECOND };
    return { rules: 0, flags: 0, clips: [clip] };
  }
}
