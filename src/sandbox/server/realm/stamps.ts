import type { ObjectSequences } from "../../../protocol/messages/structures/physics-description.ts";

const SEQUENCE_MASK = 0xffff;
const PROPERTY_SEQUENCE_MASK = 0xff;

/** The counters by which a client tells an object's newer messages from its older. */
export class Stamps {
  readonly sequences: ObjectSequences = {
    position: 0,
    movement: 0,
    state: 0,
    vector: 0,
    teleport: 0,
    serverControl: 0,
    forcePosition: 0,
    appearance: 0,
    instance: 0,
  };
  #properties: Map<string, number> | undefined;

  next(sequence: keyof ObjectSequences): number {
    this.sequences[sequence] = (this.sequences[sequence] + 1) & SEQUENCE_MASK;
    return this.sequences[sequence];
  }

  /** Each property counts its own changes, from zero. */
  nextOf(property: string): number {
    this.#properties ??= new Map();
    const sequence = this.#properties.get(property) ?? 0;
    this.#properties.set(property, (sequence + 1) & PROPERTY_SEQUENCE_MASK);
    return sequence;
  }
}
