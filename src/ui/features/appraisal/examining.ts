import { signal } from "@preact/signals";
import { Drafts } from "../../kit/drafts.ts";

export class Examining {
  /** A new object each time, so that asking again examines again. */
  readonly subject = signal<{ readonly id: number } | undefined>(undefined);
  readonly inscriptions = new Drafts();
}
