import { hex } from "../common/hex.ts";

/** A data file that is missing, foreign or damaged. The message is one line: file, record, cause. */
export class DatError extends Error {
  override readonly name = "DatError";
  readonly file: string;
  readonly reason: string;
  readonly record: number | undefined;

  constructor(file: string, reason: string, record?: number) {
    super(`${file}${record === undefined ? "" : `, record ${hex(record)}`}: ${reason}`);
    this.file = file;
    this.reason = reason;
    this.record = record;
  }
}
