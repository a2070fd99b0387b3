import { copyFrame } from "../geometry/frame.ts";
import type { Body } from "../physics/body.ts";
import type { Part } from "../world/model.ts";
import { unpackFrame } from "./animation/packed-frames.ts";
import { type Entry, frameAfter, type Playlist } from "./animation/playlist.ts";

function collides({ mesh }: Part): boolean {
  return mesh.collision !== undefined;
}

/** Keeps a body that collides by its parts, as a door does, in step with its animation. */
export class SolidParts {
  readonly #body: Body;
  #entry: Entry | undefined;
  #frame = 0;

  /** Undefined for a body that collides as spheres or cylinders, which no animation moves. */
  static of(body: Body): SolidParts | undefined {
    return body.model.parts.some(collides) ? new SolidParts(body) : undefined;
  }

  constructor(body: Body) {
    this.#body = body;
  }

  follow({ entries, played }: Playlist): void {
    if (entries.length === 0) return;
    const entry = entries[0];
    const frame = frameAfter(entry, Math.floor(played));
    if (entry === this.#entry && frame === this.#frame) return;
    this.#entry = entry;
    this.#frame = frame;
    const { partFrames, partCount } = entry.clip.reel;
    const body = this.#body;
    body.partFrames ??= body.model.restingFrames.map((resting) => copyFrame(resting));
    for (let part = 0; part < Math.min(partCount, body.partFrames.length); part++) {
      unpackFrame(partFrames, frame * partCount + part, body.partFrames[part]);
    }
  }
}
