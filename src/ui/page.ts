import { signal } from "@preact/signals";
import type { ChatLine } from "../game/chat/lines.ts";
import type { Portraitist } from "./creation/sitting.ts";
import { GameWatch } from "./kit/game-watch.ts";
import { type Placement, Windows } from "./kit/windows.ts";
import { Hands } from "./panels/hands.ts";
import type { ReplayControls } from "./replay-controls.ts";

export interface Login {
  readonly account: string;
  readonly password: string;
}

export type Screen =
  | { readonly kind: "waiting"; readonly text: string }
  | { readonly kind: "sandbox" }
  | {
      readonly kind: "login";
      readonly server: string;
      readonly login: Login;
      readonly problem?: string;
    }
  | { readonly kind: "characters"; readonly problem?: string }
  | { readonly kind: "world" | "explorer" }
  | { readonly kind: "replay"; readonly controls: ReplayControls; readonly canLeave: boolean }
  | { readonly kind: "lost"; readonly problem: string };

export interface Options {
  readonly quality: "low" | "medium" | "high";
  readonly view: "short" | "usual" | "long";
  readonly tunnel: "quick" | "retail";
  /** Each from 0 to 1. */
  readonly volumes: Readonly<Record<"master" | "effects" | "ambient" | "interface", number>>;
  readonly placements: Readonly<Record<string, Placement | undefined>>;
}

export interface LoggedLine extends ChatLine {
  readonly serial: number;
}

const MOST_LINES = 300;

/** What the interface shows. The browser host writes it. */
export class Page {
  readonly screen = signal<Screen>({ kind: "waiting", text: "Starting…" });
  readonly options = signal<Options>({
    quality: "high",
    view: "usual",
    tunnel: "quick",
    volumes: { master: 1, effects: 1, ambient: 1, interface: 1 },
    placements: {},
  });
  readonly watch = new GameWatch();
  readonly windows = new Windows();
  readonly hands = new Hands();
  readonly notice = signal<{ readonly text: string } | undefined>(undefined);
  readonly chat = signal<readonly LoggedLine[]>([]);
  readonly whereabouts = signal("");
  readonly selection = signal("");
  /** From 0 to 1 while a jump is being charged. */
  readonly jumpPower = signal<number | undefined>(undefined);
  /** Labelled figures, while the debug overlay is on. */
  readonly debug = signal<Readonly<Record<string, string>> | undefined>(undefined);
  #serial = 0;

  /** Shows a line over the world for a moment. */
  notify(text: string): void {
    this.notice.value = { text };
  }

  log(line: ChatLine): void {
    this.chat.value = [
      ...this.chat.value.slice(1 - MOST_LINES),
      { ...line, serial: this.#serial++ },
    ];
  }
}

/** All that the interface can do. */
export interface Commands extends Portraitist {
  playSandbox(): void;
  explore(): void;
  /** Plays a packet capture. Rejects, and leaves the screen as it is, if the file is not one. */
  watch(file: Uint8Array): Promise<void>;
  logIn(login: Login): void;
  enter(character: string): void;
  /** A line typed into the chat box. False if it was refused, and should stay there to be mended. */
  submit(text: string): boolean;
  /** The object at a point of the screen, in CSS pixels. */
  pick(x: number, y: number): number | undefined;
  logOut(): void;
  reconnect(): void;
  /** Back to the start page. */
  leave(): void;
  setOptions(options: Options): void;
}

export interface Props {
  readonly page: Page;
  readonly commands: Commands;
}
