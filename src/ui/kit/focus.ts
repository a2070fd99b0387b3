// The one owner of the keyboard's focus during play. The keys are the game's, unless the player is
// typing, or has come to a control by Tab. A control that the pointer has worked never keeps them.

/** Who has all the keys, if not the game. */
export type Captor = "text" | "debug";

const BOX =
  "textarea, input:not([type=checkbox], [type=radio], [type=range], [type=file], [type=button])";
/** Marks a control that waits for the next key, whatever that is. */
const ARMED = "[data-armed]";
const CONTROL = "button, a, summary, input, select";
/** A long list's row takes the focus, for the arrow keys. */
const ROW = "li[tabindex]";
const PRESSES = /^(Space|Enter|NumpadEnter)$/;
const ADJUSTS = /^(Arrow|Page|Home|End)/;

export function captorOf(target: EventTarget | null): Captor | undefined {
  if (!(target instanceof HTMLElement)) return undefined;
  if (target.closest("[data-debug-tools]")) return "debug";
  return target.closest(`${BOX}, ${ARMED}, dialog`) ? "text" : undefined;
}

/** A control with the focus keeps the keys that work it, and the game has the rest. */
export function isForInterface({ target, code, defaultPrevented }: KeyboardEvent): boolean {
  if (defaultPrevented) return true;
  // Left to the browser, the spellbook's key would load the page anew.
  if (captorOf(target)) return !/^F\d/.test(code);
  if (!(target instanceof HTMLElement) || target !== document.activeElement) return false;
  if (target.matches("input, select")) return PRESSES.test(code) || ADJUSTS.test(code);
  return target.matches(CONTROL) && PRESSES.test(code);
}

/** A `ref` that gives an element the keys when it appears. Whoever is typing is left to finish. */
export function takeKeys(element: HTMLElement | null): void {
  // A ref may be set before its element is in the document.
  queueMicrotask(() => {
    if (!document.activeElement?.matches(BOX)) element?.focus();
  });
}

/** The same for a new window, so that Tab goes on into it, unless a part of it has taken them. */
export function offerKeys(frame: HTMLElement): void {
  const holder = document.activeElement;
  if (!holder?.matches(BOX) && !frame.contains(holder)) frame.focus();
}

/** Gives the keys back to the game. Tab goes on from where they were. */
export function returnKeys(): void {
  (document.activeElement as HTMLElement | null)?.blur();
}

export interface KeyListener {
  /** In a menu there is no game to have the keys, and the browser's own rules hold. */
  isPlaying(): boolean;
  /** Escape, when there is no control to leave. */
  backOut(): void;
}

/** Escape leaves a box, a list or the main screen's controls, and Enter ends an entry or a choice. */
function isLeaving({ key, target }: KeyboardEvent): boolean {
  const holder = target as HTMLElement;
  if (holder !== document.activeElement) return false;
  if (holder.matches("select")) return key === "Escape" || key === "Enter";
  if (key === "Enter") return holder.matches(BOX) && !holder.matches("textarea, form *");
  const isOnMainScreen = holder.matches(CONTROL) && !holder.closest(".window");
  return key === "Escape" && (isOnMainScreen || captorOf(holder) !== undefined);
}

/** Call it before anything else listens to the window's keys. */
export function ownFocus({ isPlaying, backOut }: KeyListener): void {
  /** The control that the pointer last went down on, until a key is pressed. */
  let pointed: Element | null | undefined;
  /** While a key steps through a closed list, each step is a change, but none is the choice. */
  let isStepping = false;

  function on<Type extends keyof WindowEventMap>(
    type: Type,
    capture: boolean,
    hear: (event: WindowEventMap[Type], target: Element) => void,
  ): void {
    function listener(event: WindowEventMap[Type]): void {
      const { target } = event;
      // A modal dialog holds the focus by itself, and closes by itself.
      if (isPlaying() && target instanceof Element && !target.closest("dialog"))
        hear(event, target);
    }
    addEventListener(type, listener, capture);
  }

  function releasePointed(): void {
    if (pointed !== document.activeElement || pointed?.matches("select")) return;
    if (!captorOf(pointed)) returnKeys();
  }

  on("pointerdown", true, (_, target) => {
    pointed = target.closest(CONTROL) ?? target.closest("label")?.control ?? target.closest(ROW);
    isStepping = false;
    // What can be dragged cancels the event, and then the browser leaves the focus where it is.
    if (pointed !== document.activeElement && document.activeElement?.matches(ARMED)) returnKeys();
  });
  // A drag and a right click end in no click, and a label focuses its control only in one.
  on("pointerup", true, releasePointed);
  on("click", true, releasePointed);
  on("change", false, (_, target) => {
    if (target.matches("select:focus") && !isStepping) returnKeys();
  });
  on("keydown", true, ({ code, altKey }, target) => {
    // A list that shuts unchanged says nothing. But an open one hides its keys from the page.
    if (target === pointed && target.matches("select")) returnKeys();
    pointed = undefined;
    isStepping = code !== "Space" && !altKey;
  });
  on("keyup", true, () => {
    isStepping = false;
  });
  on("keydown", false, (event) => {
    if (event.repeat || event.defaultPrevented || event.isComposing) return;
    if (isLeaving(event)) {
      event.preventDefault();
      returnKeys();
    } else if (event.key === "Escape") {
      backOut();
    }
  });
}
