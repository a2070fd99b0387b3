/** A file that cannot be read as a capture of the game. */
export class CaptureError extends Error {
  override readonly name = "CaptureError";
}
