import { METRES_PER_MAP_UNIT, type OptionValue } from "./kinds.ts";
import { OPTIONS, type OptionName, type OptionValues } from "./table.ts";
import { type Leniency, requireOption, valueFor } from "./typed.ts";

export type { OptionName, OptionValues };

type NumberName = {
  [Name in OptionName]: OptionValues[Name] extends number ? Name : never;
}[OptionName];

export class Options {
  /** Rises with each change, so that what follows from them can be kept. */
  revision = 0;
  #chosen: Partial<OptionValues> = {};

  /** Those that the player, a meta or a file has set. The rest have their defaults. */
  get chosen(): Readonly<Partial<OptionValues>> {
    return this.#chosen;
  }

  get<Name extends OptionName>(name: Name): OptionValues[Name] {
    return this.#chosen[name] ?? (OPTIONS[name].initial as OptionValues[Name]);
  }

  /** Of a range, which `get` gives in map units. */
  metres(name: NumberName): number {
    return this.get(name) * METRES_PER_MAP_UNIT;
  }

  set<Name extends OptionName>(name: Name, value: OptionValues[Name]): void {
    if (this.#chosen[name] === value) return;
    this.#chosen[name] = value;
    this.revision++;
  }

  /** By a name in any case. Throws a GameError if there is no such option. */
  getTyped(typedName: string): OptionValue {
    return this.get(requireOption(typedName));
  }

  /** By a name in any case, and a value such as "True", 1 or "0,05". Throws a GameError at either. */
  setTyped(typedName: string, typed: OptionValue, leniency?: Leniency): OptionName {
    const name = requireOption(typedName);
    this.set(name, valueFor(name, typed, leniency));
    return name;
  }

  /** Those that are left out go back to their defaults. */
  replace(chosen: Partial<OptionValues>): void {
    this.#chosen = { ...chosen };
    this.revision++;
  }
}
