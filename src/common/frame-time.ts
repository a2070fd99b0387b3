export type Milliseconds = number;

/** A stretch of a frame's work: a step such as the game's tick, or a pass of drawing. */
export interface SectionTime {
  readonly name: string;
  readonly processor: Milliseconds;
  /** Undefined if it gave the GPU no work, or if the GPU's time is unknown. */
  readonly gpu: Milliseconds | undefined;
}

export interface FrameTime {
  /** In the order of their first beginning, and each name once. */
  readonly sections: readonly SectionTime[];
  readonly processor: Milliseconds;
  /** Undefined where the browser cannot time the GPU, and in a frame when its clock was disturbed. */
  readonly gpu: Milliseconds | undefined;
}

/** Sums the sections that share a name. */
export function frameTimeOf(stretches: readonly SectionTime[]): FrameTime {
  const byName = new Map<string, SectionTime>();
  for (const each of stretches) byName.set(each.name, sumOf(each, byName.get(each.name)));
  const sections = [...byName.values()];
  const { processor, gpu } = sections.reduce(sumOf, { name: "", processor: 0, gpu: undefined });
  return { sections, processor, gpu };
}

/** A section counts as zero in a frame that lacks it. The GPU's means are over the frames that have them. */
export function meanOf(frames: readonly FrameTime[]): FrameTime {
  const timedOnGpu = frames.filter(({ gpu }) => gpu !== undefined).length;
  const shares = frames
    .flatMap(({ sections }) => sections)
    .map(({ name, processor, gpu }) => ({
      name,
      processor: processor / frames.length,
      gpu: gpu === undefined ? undefined : gpu / timedOnGpu,
    }));
  return frameTimeOf(shares);
}

function sumOf(a: SectionTime, b: SectionTime | undefined): SectionTime {
  if (!b) return a;
  const gpu = a.gpu === undefined ? b.gpu : a.gpu + (b.gpu ?? 0);
  return { name: a.name, processor: a.processor + b.processor, gpu };
}
