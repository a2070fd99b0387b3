// How a part of the macro declares itself. macro.ts acts on the declarations.
import type { Seconds } from "../geometry/scalar.ts";
import type { ExpressionFunction } from "./expressions/function.ts";
import type { Macro } from "./macro.ts";
import type { TaskName } from "./order.ts";

/** One short act, such as a cast, a blow or the taking of an item. */
export interface Step {
  /** As the window shows them: "Casting Heal Self VI", and "Health is at 41%". */
  readonly doing: string;
  readonly why: string;
  /** Whether a more urgent task may call it off now. Without this, only a stop or the player can. */
  isInterruptible?(): boolean;
  /** When it is not interruptible: whether a vital that is low may call it off all the same. */
  yieldsToVitals?(): boolean;
  /** A GameError is an ordinary failure, after which its task rests for a moment. */
  run(signal: AbortSignal): Promise<unknown>;
}

/** Something that the macro looks after, such as health or corpses. */
export interface Task {
  /** Its place in order.ts. */
  readonly name: TaskName;
  /** What it would do now. It is asked several times a second, and its step may be passed over. */
  propose(macro: Macro): Step | undefined;
}

export interface CommandCall {
  readonly macro: Macro;
  /** What follows its words. */
  readonly rest: string;
  /** The letters that `flags` matched, as typed. */
  readonly flags: string;
  /** Aborted when the character leaves the world, or the player types `/vt stop`. */
  readonly signal: AbortSignal;
}

/** A `/vt`, `/ub` or `/mt` command, the same for typed chat, routes and metas. */
export interface Command {
  /** Its words and usage, as in "vt loot load <name>": `<…>` is required and `[…]` optional. */
  readonly form: string;
  readonly help: string;
  /** Letters that may be joined to its last word, as "swzxc" are in `/ub jumpsw`. */
  readonly flags?: string;
  /** It reads a file, so later commands and all tasks wait for it. */
  readonly loads?: boolean;
  /** It moves or busies the character, so no task begins a step meanwhile. */
  readonly acts?: boolean;
  /** What in these arguments we lack, known without running it. */
  unsupported?(rest: string, support: Support): readonly string[];
  /** A string that it gives is shown to the player. It refuses with a GameError. */
  run(call: CommandCall): unknown;
}

/** What can be said of a file's contents with no game. */
export interface Support {
  /** What we lack to obey a chat line. Speech and the server's commands lack nothing. */
  lacksFor(line: string): readonly string[];
  /** The same for a line of which only the beginning is known. */
  lacksForBeginning(beginning: string): readonly string[];
  /** Its syntax, functions, patterns and commands. `isChat`: its value goes to the chat box. */
  lacksInExpression(source: string, use?: { isChat: boolean }): readonly string[];
}

export interface FileReport {
  /** If it is not the usual one for its extension, as when an .af file holds only a route. */
  readonly kind?: FileKind["kind"];
  readonly count: number;
  readonly unsupported: readonly string[];
}

/** A kind of file that `acdream vtank check` and the lists of files know. */
export interface FileKind {
  readonly kind: "meta" | "loot" | "route" | "settings";
  /** In lower case, with the dot. */
  readonly extension: string;
  /** `count` is its rules or nodes. Throws an error that names the line if it is damaged. */
  check(text: string, support: Support): FileReport;
}

export interface Feature {
  readonly tasks?: readonly Task[];
  readonly commands?: readonly Command[];
  /** For expressions, each made by `reads` or `acts`. */
  readonly functions?: readonly ExpressionFunction[];
  readonly files?: readonly FileKind[];
  /** Once, before any command: takes up what was stored for this character. */
  restore?(macro: Macro): Promise<void>;
  /** Fetches what the expressions in a text will read, since they cannot wait. Undefined if it has it. */
  prepare?(macro: Macro, text: string): Promise<void> | undefined;
  /** As each stay in the world begins. Listeners that it puts on `macro.bot` end with the stay. */
  enter?(macro: Macro): void;
  /** When a stay has ended, and there is no `macro.bot`. */
  leave?(macro: Macro): void;
  /** After every tick and step, whether or not the macro is running, so it must be cheap. */
  advance?(macro: Macro, now: Seconds): void;
}
