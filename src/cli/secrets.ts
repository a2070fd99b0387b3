// A password may be typed where none is expected, and errors repeat what was typed.
import type { Command } from "commander";

/** Each gives the name in a word whose rest may be a password. */
const NAMES = [
  // The retail client's flags, without their space.
  /^-[avp](?!ass(word)?$)(?=.)/s,
  /^\p{Pd}+pass(word)?(?=.)(?!word$)[=: ]?/isu,
  /^\p{Pd}[\p{Pd}\w]*[=: ](?=.)/su,
  /^\w*(pass|pw|token)\w*=(?=.)/is,
];

/** `words` is the command line. Only the name is left of any that joins a value to a name. */
export function withoutTypedValues(message: string, words: readonly string[]): string {
  const longestFirst = words.toSorted((a, b) => b.length - a.length);
  return longestFirst.reduce((text, word) => {
    const name = NAMES.map((pattern) => pattern.exec(word)?.[0]).find(Boolean);
    return name ? text.replaceAll(word, () => `${name}…`) : text;
  }, message);
}

/** Keeps values out of the errors that the command and its subcommands print themselves. */
export function hideTypedValues(command: Command, words: readonly string[]): void {
  command.configureOutput({ outputError: (text, write) => write(withoutTypedValues(text, words)) });
  for (const subcommand of command.commands) hideTypedValues(subcommand, words);
}

/** An option whose value was left out takes the next word, and might name a file after it. */
export function requireValues(command: Command): void {
  for (const option of command.options) {
    const value = command.getOptionValue(option.attributeName());
    if (option.long !== "--password" && /^--\w/.test(value)) {
      throw new Error(`${option.long} needs a value.`);
    }
  }
}
