const VERSION = 1;

/** What a gateway's page remembers, in the browser. What it cannot read, it never overwrites. */
export class BrowserStore<Contents> {
  /** For the player: why what they had stored is not there. */
  problem: string | undefined;
  readonly #key: string;
  readonly #empty: Contents;
  readonly #isSound: (contents: unknown) => boolean;
  #isFromLater = false;

  constructor(key: string, empty: Contents, isSound: (contents: unknown) => boolean) {
    this.#key = key;
    this.#empty = empty;
    this.#isSound = isSound;
  }

  read(): Contents {
    const key = this.#key;
    const text = localStorage.getItem(key);
    if (text === null) return this.#empty;
    const { version, contents } = parseEnvelope(text);
    if (version === VERSION && this.#isSound(contents)) return contents as Contents;
    this.#isFromLater = Number(version) > VERSION;
    if (this.#isFromLater) {
      this.problem = `Your ${key} are from a later acdream, so they are neither read nor changed.`;
    } else {
      const aside = `${key}.damaged-${Date.now()}`;
      localStorage.setItem(aside, text);
      localStorage.removeItem(key);
      this.problem = `Your stored ${key} were damaged. The browser keeps them as "${aside}".`;
    }
    return this.#empty;
  }

  async update(change: (contents: Contents) => Contents): Promise<void> {
    const contents = change(this.read());
    if (this.#isFromLater) throw new Error(this.problem);
    localStorage.setItem(this.#key, JSON.stringify({ version: VERSION, contents }));
  }
}

function parseEnvelope(text: string): { version?: unknown; contents?: unknown } {
  try {
    return JSON.parse(text) ?? {};
  } catch {
    return {};
  }
}
