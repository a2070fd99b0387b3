import { OPTIONS, type OptionName } from "../../../protocol/messages/constants/options.ts";
import { keyOf } from "../../calls/arguments.ts";
import { flag } from "../../calls/checks.ts";
import { Calls, feature } from "../../feature.ts";

export type { OptionName };

export class OptionsCalls extends Calls {
  option(name: OptionName): boolean {
    return this.game.options.isOn(name);
  }

  /** The server keeps it with the character. */
  setOption(name: OptionName, on: boolean): void {
    this.game.options.set(name, on);
  }
}

const optionName = keyOf(OPTIONS);

export const options = feature({
  calls: OptionsCalls,
  checks: {
    option: { name: optionName },
    setOption: { name: optionName, on: flag },
  },
});
