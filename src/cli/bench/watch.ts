// Follows the tab's news, to its findings or to the one reason why there are none.
import type { Seconds } from "../../geometry/scalar.ts";
import type { BenchNews } from "../../launch/bench.ts";
import { Refusal } from "../../node/web/refusal.ts";

export type Finish = Extract<BenchNews, { kind: "finished" }>;

export interface Listener {
  progress(fraction: number): void;
  hidden(): void;
}

const OPENING_PATIENCE: Seconds = 120;
/** A tab sends news every few seconds. */
const LONGEST_SILENCE: Seconds = 90;

export class BenchWatch {
  readonly finish: Promise<Finish>;
  readonly #listener: Listener;
  #resolve!: (finish: Finish) => void;
  #reject!: (error: Error) => void;
  #deadline: NodeJS.Timeout | undefined;
  #stage: "waiting" | "flying" | "hidden" | "over" = "waiting";

  constructor(listener: Listener) {
    this.#listener = listener;
    this.finish = new Promise((resolve, reject) => {
      this.#resolve = resolve;
      this.#reject = reject;
    });
  }

  /** For when a browser has been asked to open the page. */
  expectTab(): void {
    const why =
      "No browser began the flight within two minutes. If one opened the page, that says why.";
    this.#failAfter(OPENING_PATIENCE, why);
  }

  hear(news: BenchNews): void {
    if (this.#stage === "over") throw new Refusal(409, "This flight is over.");
    if (news.kind === "began" && this.#stage !== "waiting")
      throw new Refusal(409, "The flight is under way in another tab.");
    this.#failAfter(LONGEST_SILENCE, "The tab has stopped answering.");
    if (news.kind === "hidden" && this.#stage !== "hidden") this.#listener.hidden();
    this.#stage = news.kind === "hidden" ? "hidden" : "flying";
    if (news.kind === "progress") this.#listener.progress(news.fraction);
    if (news.kind === "closed") this.fail("The tab closed before the flight ended.");
    if (news.kind === "failed") this.fail(news.why);
    if (news.kind === "finished") {
      this.#end();
      this.#resolve(news);
    }
  }

  fail(why: string): void {
    this.#end();
    this.#reject(new Error(why));
  }

  #end(): void {
    this.#stage = "over";
    clearTimeout(this.#deadline);
  }

  #failAfter(seconds: Seconds, why: string): void {
    clearTimeout(this.#deadline);
    this.#deadline = setTimeout(() => this.fail(why), seconds * 1000);
  }
}
