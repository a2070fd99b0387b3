import { type Bot, GameError } from "../bot/index.ts";
import { messageOf } from "../common/errors.ts";
import { Commands, type FoundCommand } from "./commands.ts";
import type { Expressions } from "./expressions/expressions.ts";
import type { Feature } from "./feature.ts";
import type { MacroHost } from "./host.ts";
import { Options } from "./options/options.ts";
import { Scheduler } from "./scheduler.ts";
import { PLAYER, type Sender } from "./sender.ts";

/** One time in the world, from a login to a logout or a lost connection. */
export interface Stay {
  /** The macro's own. Whoever made it closes it when the stay ends. */
  readonly bot: Bot;
  /** To the player's own chat window, or the log. */
  tell(text: string, chatType?: number): void;
}

/** A class whose one instance a macro makes when it is first wanted, and keeps across stays. */
export type StateClass<State> = new (macro: Macro) => State;

const MOST_FAULTS_REPORTED = 100;

/** One character's macro. It outlasts the connection, and so goes on where it was. */
export class Macro {
  readonly host: MacroHost;
  readonly options = new Options();
  readonly commands: Commands;
  readonly expressions: Expressions;
  readonly scheduler: Scheduler;
  /** Rises each time that it is started. */
  starts = 0;
  readonly #features: readonly Feature[];
  readonly #states = new Map<StateClass<unknown>, unknown>();
  readonly #faults = new Set<string>();
  #stay: Stay | undefined;
  #isRunning = false;
  #isRestored = false;
  #commandsLife = new AbortController();
  /** Settles when the files that commands have asked for are read. */
  #loading: Promise<unknown> | undefined;
  #acts = 0;
  #sender = PLAYER;

  constructor(host: MacroHost, features: readonly Feature[]) {
    this.host = host;
    this.#features = features;
    this.commands = new Commands(features);
    this.expressions = this.commands.expressions;
    const tasks = features.flatMap((feature) => feature.tasks ?? []);
    this.scheduler = new Scheduler(this, tasks, () => this.#goOn());
  }

  /** Each stay has its own, so read it from the macro each time. */
  get bot(): Bot {
    if (this.#stay) return this.#stay.bot;
    throw new GameError("You are not in the world.", { reason: "disconnected" });
  }

  get isInWorld(): boolean {
    return this.#stay !== undefined;
  }

  get isRunning(): boolean {
    return this.#isRunning;
  }

  get isLoading(): boolean {
    return this.#loading !== undefined;
  }

  /** Settles when what is being read now has been. */
  async whenLoaded(): Promise<void> {
    await this.#loading;
  }

  /** Aborted when the character leaves the world, or the player types `/vt stop`. */
  get commandsSignal(): AbortSignal {
    return this.#commandsLife.signal;
  }

  /** Why a running macro begins nothing now, if it does not. */
  get hindrance(): string | undefined {
    const bot = this.#stay?.bot;
    if (!bot) return "The connection is lost";
    if (bot.phase !== "world") return "In portal space";
    if (bot.dead) return "Dead";
    if (bot.isPlayerActive) return "You have the controls";
    if (this.#loading) return "Reading a file";
    return this.#acts > 0 ? "Obeying a command" : undefined;
  }

  /** Of the command or expression that is being begun. */
  get sender(): Sender {
    return this.#sender;
  }

  onBehalfOf<Result>(sender: Sender, work: () => Result): Result {
    const outer = this.#sender;
    this.#sender = sender;
    try {
      return work();
    } finally {
      this.#sender = outer;
    }
  }

  stateOf<State>(kind: StateClass<State>): State {
    const known = this.#states.get(kind) as State | undefined;
    if (known) return known;
    const state = new kind(this);
    this.#states.set(kind, state);
    return state;
  }

  start(): void {
    if (this.host.ban) throw new GameError(this.host.ban);
    if (!this.#isRunning) this.starts++;
    this.#isRunning = true;
  }

  stop(): void {
    this.#isRunning = false;
    this.scheduler.callOff();
  }

  /** Ends what earlier commands are still doing. */
  callOffCommands(): void {
    this.#commandsLife.abort();
    this.#commandsLife = new AbortController();
  }

  tell(text: string, chatType?: number): void {
    this.#stay?.tell(text, chatType);
  }

  /** Settles when the expressions in a text can be evaluated. Undefined if they can be now. */
  prepare(text: string): Promise<unknown> | undefined {
    if (!this.#stay) return undefined;
    const waits = this.#features.flatMap((feature) => feature.prepare?.(this, text) ?? []);
    return waits.length > 0 ? Promise.all(waits) : undefined;
  }

  /** Has commands, tasks and the meta wait for something, as they do for a file. */
  holdFor(wait: Promise<unknown> | undefined): void {
    if (wait) void this.#load(async () => void (await wait));
  }

  /** Does something that moves or busies the character. No task begins a step meanwhile. */
  async act<Result>(work: () => Result): Promise<Awaited<Result>> {
    if (this.host.ban) throw new GameError(this.host.ban);
    this.#acts++;
    this.scheduler.makeWay();
    try {
      return await work();
    } finally {
      this.#acts--;
    }
  }

  /** For a mistake of our own, which must not end a night's hunt. Each is told once. */
  reportFault(error: unknown): void {
    const text = messageOf(error);
    if (this.#faults.has(text) || this.#faults.size >= MOST_FAULTS_REPORTED) return;
    this.#faults.add(text);
    this.tell(`The macro met a fault, and goes on: ${text}`);
  }

  enter(stay: Stay): void {
    this.#stay = stay;
    stay.bot.on("error", (error) => this.reportFault(error));
    stay.bot.on("tick", () => this.#stay === stay && this.#advance(stay.bot));
    if (!this.#isRestored) void this.#load(() => this.#restore());
    this.#isRestored = true;
    for (const feature of this.#features) feature.enter?.(this);
  }

  leave(): void {
    this.scheduler.callOff();
    this.callOffCommands();
    this.#stay = undefined;
    for (const feature of this.#features) feature.leave?.(this);
  }

  /**
   * Runs a `/vt`, `/ub` or `/mt` line, and settles when it has ended. It begins before this returns,
   * unless an earlier one is still reading a file.
   */
  async obey(line: string): Promise<void> {
    const found = this.commands.find(line);
    const { sender } = this;
    const run = (): Promise<void> => this.onBehalfOf(sender, () => this.#run(found));
    if (found.command.loads) return this.#load(run);
    return this.#loading ? this.#loading.then(run) : run();
  }

  async #run({ command, rest, flags }: FoundCommand): Promise<void> {
    const run = (): unknown =>
      command.run({ macro: this, rest, flags, signal: this.commandsSignal });
    const outcome = command.acts ? this.act(run) : run();
    const reply = outcome instanceof Promise ? await outcome : outcome;
    if (typeof reply === "string") this.tell(reply);
  }

  #load(work: () => Promise<void>): Promise<void> {
    const outcome = this.#loading ? this.#loading.then(work) : work();
    const finish = (): void => {
      if (this.#loading === loading) this.#loading = undefined;
    };
    const loading: Promise<void> = outcome.then(finish, finish);
    this.#loading = loading;
    return outcome;
  }

  async #restore(): Promise<void> {
    for (const feature of this.#features)
      await feature.restore?.(this).catch((error) => this.tell(messageOf(error)));
  }

  /** The features go first, as in a tick, since a meta may change what is to be done next. */
  #goOn(): void {
    try {
      if (this.#stay) this.#advance(this.#stay.bot);
    } catch (error) {
      this.reportFault(error);
    }
  }

  #advance(bot: Bot): void {
    if (bot.phase !== "world" && bot.phase !== "portal") return;
    const { now } = bot;
    for (const feature of this.#features) feature.advance?.(this, now);
    if (!this.#isRunning) return;
    if (!this.hindrance) this.scheduler.advance(now);
    else if (bot.isPlayerActive) this.scheduler.callOff();
  }
}
