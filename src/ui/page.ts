import { type Signal, signal } from "@preact/signals";
import type { FrameTime } from "../common/frame-time.ts";
import type { Game } from "../game/game.ts";
import type { Guide } from "../game/guides.ts";
import type { LoginProgress } from "../game/patches/progress.ts";
import { type ChatLine, wordingOf } from "../game/text/chat-line.ts";
import type { LogFile } from "../game/text/chat-logger.ts";
import { groupOf, type LineGroup } from "../game/text/line-groups.ts";
import { isPlayerId } from "../game/things.ts";
import type { Feature, StateClass } from "./feature.ts";
import { FeatureList } from "./feature-list.ts";
import { ItemHandling } from "./items/handling.ts";
import { type Confirmation, Confirmations } from "./kit/confirmations.ts";
import { GameWatch } from "./kit/game-watch.ts";
import type { PortraitRenderer } from "./kit/portrait-view.ts";
import { Windows } from "./kit/windows.ts";
import { type Options, type ScreenLayout, USUAL_OPTIONS } from "./options.ts";
import type { ReplayControls } from "./replay-controls.ts";
import type { Accounts } from "./start/accounts.ts";
import type { MapHost } from "./world-pictures.ts";

export interface Login {
  readonly account: string;
  readonly password: string;
}

export type Screen =
  | { readonly kind: "waiting"; readonly text: string }
  | {
      readonly kind: "login";
      readonly server: string;
      readonly login: Login;
      readonly accounts: Accounts;
      readonly hasStartPage: boolean;
      readonly problem?: string;
    }
  | { readonly kind: "patching"; readonly progress: LoginProgress }
  | { readonly kind: "characters"; readonly problem?: string }
  | { readonly kind: "world" | "explorer" }
  | { readonly kind: "replay"; readonly controls: ReplayControls; readonly canLeave: boolean }
  | { readonly kind: "bench"; readonly text: string; readonly isFlying: boolean }
  /** `sequel` is what will happen if the player does nothing. */
  | { readonly kind: "lost"; readonly problem: string; readonly sequel?: string };

export interface LoggedLine extends ChatLine {
  readonly serial: number;
  readonly wording: string;
  readonly time: Date;
  readonly group: LineGroup;
  /** Another player said it, or an NPC told it, and could be sent a tell. */
  readonly isAnswerable: boolean;
}

/** In CSS pixels. What is off the screen has no size, and a bearing in degrees from straight up. */
export interface MarkerBox {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  readonly bearing: number | undefined;
}

/** Chat logs that the browser holds, since a gateway's page can write no file. */
export interface HeldLogs {
  read(file: LogFile): Promise<Blob>;
  erase(file: LogFile): Promise<void>;
}

const MOST_LINES = 10_000;
const MOST_POPUPS = 20;

/** What the pages of one tab have in common. */
export class SharedOptions {
  readonly options = signal<Options>(USUAL_OPTIONS);
  /** The layout that characters share, while the options hold one character's own. It is what is stored. */
  layoutAside: ScreenLayout | undefined;
}

/** What the interface shows of one connection. The browser host writes it, and shows one at a time. */
export class Page {
  readonly features: FeatureList;
  readonly screen = signal<Screen>({ kind: "waiting", text: "Starting…" });
  readonly shared: SharedOptions;
  readonly options: Signal<Options>;
  readonly watch = new GameWatch();
  readonly windows = new Windows();
  readonly handling = new ItemHandling();
  readonly confirmations = new Confirmations();
  readonly notice = signal<{ readonly text: string } | undefined>(undefined);
  readonly chat = signal<readonly LoggedLine[]>([]);
  readonly whereabouts = signal("");
  readonly popups = signal<readonly string[]>([]);
  /** While the player has hidden the main screen. */
  readonly isBare = signal(false);
  /** Where the selection is. */
  readonly marker = signal<MarkerBox | undefined>(undefined);
  /** From 0 to 1 while a blow is building up. */
  readonly charge = signal<number | undefined>(undefined);
  /** From 0 to 1 while a jump is being charged. */
  readonly jumpPower = signal<number | undefined>(undefined);
  /** Labelled figures, while the debug overlay is on. */
  readonly debug = signal<Readonly<Record<string, string>> | undefined>(undefined);
  readonly showsFrameRate = signal(false);
  /** The mean of the last few frames, while the frame rate or the debug overlay is shown. */
  readonly frameTime = signal<FrameTime | undefined>(undefined);
  /** What is drawn in the world besides the game itself. */
  guides: readonly Guide[] = [];
  heldLogs: HeldLogs | undefined;
  readonly #states = new Map<StateClass, object>();
  #serial = 0;

  constructor(features: readonly Feature[], shared = new SharedOptions()) {
    this.shared = shared;
    this.options = shared.options;
    this.features = new FeatureList(features);
    this.screen.subscribe(() => this.confirmations.answer(false));
    for (const { state } of features) if (state) this.#states.set(state, new state(this));
    this.watch.current.subscribe((game) => game && this.#addCommands(game));
  }

  #addCommands(game: Game): void {
    const commands = this.features.all.flatMap((feature) => feature.slash?.(this, game) ?? []);
    for (const command of commands) game.hostCommands.add(command);
  }

  changeOptions(changes: Partial<Options>): void {
    this.options.value = { ...this.options.peek(), ...changes };
  }

  /** What a feature keeps on the page, by the class that it declares as its `state`. */
  stateOf<State extends object>(kind: StateClass<State>): State {
    const state = this.#states.get(kind);
    if (!state) throw new Error(`No feature declares the state ${kind.name}.`);
    return state as State;
  }

  /** Asks before an act in the world. Cancel, Escape and leaving the world all answer no. */
  confirm(confirmation: Confirmation): Promise<boolean> {
    return this.confirmations.ask(confirmation);
  }

  /** Shows a line over the world for a moment. */
  notify(text: string): void {
    this.notice.value = { text };
  }

  log(line: ChatLine): void {
    const { playerId } = this.watch.current.peek() ?? {};
    const { kind, sender, senderId = 0, prominence, text } = line;
    const listens = kind === "channel" || kind === "tell" || isPlayerId(senderId);
    const logged = {
      ...line,
      serial: this.#serial++,
      wording: wordingOf(line, playerId),
      time: new Date(),
      group: groupOf(line),
      isAnswerable: listens && sender !== "" && senderId !== playerId,
    };
    const lines = this.chat.peek().slice(1 - MOST_LINES);
    lines.push(logged);
    this.chat.value = lines;
    if (!playerId) return;
    if (prominence === "notice") this.notify(text);
    if (prominence === "popup")
      this.popups.value = [...this.popups.peek(), text].slice(-MOST_POPUPS);
  }
}

/** All that the interface can do. */
export interface Commands extends PortraitRenderer {
  readonly map: MapHost;
  explore(): void;
  /** Plays a packet capture. Rejects, and leaves the screen as it is, if the file is not one. */
  watch(file: Uint8Array): Promise<void>;
  /** With a character, it goes on into the world. */
  logIn(login: Login, character?: string): void;
  enter(character: string): void;
  /** A line typed into the chat box. False if it was refused, and should stay there to be mended. */
  submit(text: string): boolean;
  /** The object at a point of the screen, in CSS pixels. */
  pick(x: number, y: number): number | undefined;
  /** The doctor's report on the files, with the position and the GPU. */
  report(onProgress: (task: string, fraction: number) => void): Promise<string>;
  logOut(): void;
  reconnect(): void;
  /** Back to the login form or, where there is none, the start page. */
  leave(): void;
  /** Whether any of the server's own content has been downloaded. */
  hasPatches(): Promise<boolean>;
  forgetPatches(): Promise<void>;
}

export interface Props {
  readonly page: Page;
  readonly commands: Commands;
}
