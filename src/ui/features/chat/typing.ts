import type { SlashCommand } from "../../../game/slash/command.ts";

const MOST_SUGGESTIONS = 6;
const MOST_REMEMBERED = 100;

/** The commands that what has been typed could become. */
export function suggestionsFor(
  typed: string,
  commands: readonly SlashCommand<never>[],
): SlashCommand<never>[] {
  if (!/^\/\S/.test(typed)) return [];
  const start = typed.slice(1).toLowerCase();
  const exact = commands.filter(({ names }) => names.includes(start));
  const begun = commands.filter(({ names }) => names[0].startsWith(start));
  return [...new Set([...exact, ...begun])].slice(0, MOST_SUGGESTIONS);
}

/** The lines sent before, for the up and down keys. */
export class History {
  #lines: string[] = [];
  #at = 0;
  /** What was being typed before the first step back. */
  #draft = "";

  add(line: string): void {
    if (line !== this.#lines.at(-1)) this.#lines = [...this.#lines, line].slice(-MOST_REMEMBERED);
    this.rewind();
  }

  rewind(): void {
    this.#at = this.#lines.length;
  }

  /** Gives what the box should hold next. */
  step(direction: 1 | -1, typed: string): string {
    const { length } = this.#lines;
    if (this.#at === length) this.#draft = typed;
    this.#at = Math.max(0, Math.min(this.#at + direction, length));
    return this.#lines[this.#at] ?? this.#draft;
  }
}
