/** Bytes that do not fit their layout, or a value that its layout cannot hold. */
export class LayoutError extends Error {
  override readonly name = "LayoutError";
  readonly problem: string;
  readonly offset: number;
  /** The way from the outermost value to the fault, such as `polygons[3].vertices`. */
  field = "";

  constructor(problem: string, offset: number) {
    super(`${problem} (byte ${offset})`);
    this.problem = problem;
    this.offset = offset;
  }
}

/** Adds a field's name or an element's index to the path of an error on its way out. */
export function within(step: string | number, error: unknown): unknown {
  if (!(error instanceof LayoutError)) return error;
  const head = typeof step === "number" ? `[${step}]` : step;
  const joint = error.field === "" || error.field.startsWith("[") ? "" : ".";
  error.field = head + joint + error.field;
  error.message = `${error.problem} (field ${error.field}, byte ${error.offset})`;
  return error;
}
