import type { Seconds } from "../../geometry/scalar.ts";
import type { Figures, Findings, Spread } from "../../launch/bench.ts";

/** It is made to be pasted in public, so it has no path, account or host name. */
export interface Report extends Findings {
  readonly version: string;
  readonly system: string;
  readonly files: "own" | "sandbox" | "dense";
  /** By archive. */
  readonly iterations: Readonly<Record<string, number>>;
  readonly seconds: Seconds;
  /** How many warnings there were, as of damaged records. */
  readonly problems: number;
}

/** A label, and a stop's figure for it. */
type Row = readonly [string, (figures: Figures) => string | undefined];

const FILES = { own: "own", sandbox: "the sandbox's", dense: "the dense sandbox's" };
const MEGABYTE = 2 ** 20;

function figure(value: number | null | undefined, digits = 0, unit = 1): string | undefined {
  return value === null || value === undefined ? undefined : (value / unit).toFixed(digits);
}

function spreadRows(label: string, of: (figures: Figures) => Spread | null, digits = 0): Row[] {
  return [
    [`${label}, median`, (figures) => figure(of(figures)?.median, digits)],
    ["  99th percentile", (figures) => figure(of(figures)?.p99, digits)],
  ];
}

function sectionRows(stops: readonly Figures[], on: "processor" | "gpu"): Row[] {
  const names = new Set(stops.flatMap(({ sections }) => sections.map(({ name }) => name)));
  return Array.from(names, (name) => [
    `  ${name}`,
    ({ sections }) => figure(sections.find((each) => each.name === name)?.[on], 2),
  ]);
}

const OVERVIEW: readonly Row[] = [
  ["First picture (s)", ({ firstPicture }) => figure(firstPicture, 2, 1000)],
  ["All loaded (s)", ({ allLoaded }) => figure(allLoaded, 2, 1000)],
  ["Frames", ({ frames }) => figure(frames)],
  ...spreadRows("Frame to frame (ms)", ({ interval }) => interval, 1),
  ...spreadRows("Processor (ms)", ({ processor }) => processor, 2),
  ...spreadRows("GPU (ms)", ({ gpu }) => gpu, 2),
  ...spreadRows("Draw calls", ({ drawCalls }) => drawCalls),
  ...spreadRows("Triangles", ({ triangles }) => triangles),
  ["GPU data (MB)", ({ gpuBytes }) => figure(gpuBytes, 0, MEGABYTE)],
  ["Page's heap (MB)", ({ heapBytes }) => figure(heapBytes, 0, MEGABYTE)],
];

function tableOf({ stops }: Report): string[] {
  const all = stops.map(({ figures }) => figures);
  const line = (label: string, cells: readonly (string | undefined)[]): string =>
    label.padEnd(28) + cells.map((cell) => (cell ?? "-").padStart(11)).join("");
  const linesOf = (rows: readonly Row[]): string[] =>
    rows.filter(([, of]) => all.some(of)).map(([label, of]) => line(label, all.map(of)));
  const onGpu = linesOf(sectionRows(all, "gpu"));
  return [
    line(
      "",
      stops.map(({ name }) => name),
    ),
    line(
      "Landblock",
      stops.map(({ landblock }) => landblock),
    ),
    ...linesOf(OVERVIEW),
    "Processor, mean (ms)",
    ...linesOf(sectionRows(all, "processor")),
    onGpu.length > 0 ? "GPU, mean (ms)" : "The browser gives no GPU times.",
    ...onGpu,
  ];
}

function notesOn({ stops, skipped, problems }: Report): string[] {
  const untimed = stops.filter(({ figures }) => figures.allLoaded === null).map(({ name }) => name);
  const why = "it took over a minute, or the tab was hidden";
  return [
    ...skipped.map(({ name, landblock, why }) => `Left out: ${name} (${landblock}), as ${why}.`),
    ...(untimed.length > 0 ? [`No load time for ${untimed.join(", ")}: ${why}.`] : []),
    ...(problems > 0 ? [`Warnings: ${problems}. The figures may be of less than is there.`] : []),
  ];
}

export function describeReport(report: Report): string[] {
  const { screen, stops } = report;
  const sizeOf = ({ width, height }: Figures["window"]): string => `${width} by ${height}`;
  const windows = new Set(stops.map(({ figures }) => sizeOf(figures.window)));
  const iterations = Object.entries(report.iterations).map((each) => each.join(" "));
  const heading = {
    acdream: `${report.version}, flying ${report.seconds} s at each stop`,
    System: report.system,
    Browser: report.browser,
    GPU: report.gpu,
    Screen: `${sizeOf(screen)} at ${screen.pixelRatio}x; window ${[...windows].join(", then ")}`,
    Quality: `${report.quality}, with a ${report.view} view`,
    Files: `${FILES[report.files]}, at iterations ${iterations.join(", ")}`,
  };
  return [
    ...Object.entries(heading).map(([label, text]) => label.padEnd(9) + text),
    "",
    ...tableOf(report),
    ...notesOn(report),
  ];
}
