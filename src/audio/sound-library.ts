import { DatError } from "../dat/dat-error.ts";
import { ARCHIVE_FILES } from "../dat/record-source.ts";
import type { SoundTable } from "../dat/records/effects/sound.ts";
import type { Records } from "../game/assets.ts";
import type { SoundCue } from "../game/effects/sound-cues.ts";
import { SharedCache } from "../world/shared-cache.ts";
import { fileOf } from "./wave.ts";

export type Choice = SoundTable["rootChoices"][number];
type Sound = Pick<SoundCue, "table" | "type" | "wave">;

const KEPT = { waves: 96, tables: 64 };

/** What is missing or damaged is remembered as empty, or every footstep would ask for it again. */
type Found<T> = { readonly value: T | undefined };

/** Sound tables and decoded waves. One that cannot be read is reported, and is silent. */
export class SoundLibrary {
  readonly #tables: SharedCache<number, Found<SoundTable>>;
  readonly #waves: SharedCache<number, Found<AudioBuffer>>;

  constructor(
    records: Pick<Records, "find">,
    context: BaseAudioContext,
    warn: (problem: unknown) => void,
  ) {
    async function found<T>(loading: Promise<T | undefined>): Promise<Found<T>> {
      return { value: await loading.catch((error) => void warn(error)) };
    }

    async function decode(id: number): Promise<AudioBuffer | undefined> {
      const wave = await records.find("Wave", id);
      if (!wave) return undefined;
      return context.decodeAudioData(fileOf(wave)).catch(() => {
        throw new DatError(ARCHIVE_FILES.portal, "the browser cannot decode this sound", id);
      });
    }

    this.#tables = new SharedCache(KEPT.tables, (id) => found(records.find("SoundTable", id)));
    this.#waves = new SharedCache(KEPT.waves, (id) => found(decode(id)));
  }

  get wavesKept(): number {
    return this.#waves.size;
  }

  /** Whether the sound's table, and every wave that it may choose, are at hand. */
  has({ table, type, wave }: Sound): boolean {
    if (!table) return this.#hasWave(wave);
    if (!this.#tables.peek(table)) return false;
    for (const choice of this.choices(table, type)) if (!this.#hasWave(choice.wave)) return false;
    return true;
  }

  async load({ table, type, wave }: Sound): Promise<void> {
    if (table) await this.#tables.get(table);
    const waves = table ? this.choices(table, type).map((choice) => choice.wave) : [wave];
    await Promise.all(waves.map((id) => id && this.#waves.get(id)));
  }

  /** None until the table has loaded. */
  choices(table: number, type: number): readonly Choice[] {
    return this.#tables.peek(table)?.value?.sounds.get(type)?.choices ?? [];
  }

  wave(id: number): AudioBuffer | undefined {
    return this.#waves.peek(id)?.value;
  }

  #hasWave(id: number): boolean {
    return id === 0 || this.#waves.peek(id) !== undefined;
  }
}
