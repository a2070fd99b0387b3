import { parseEndpoint } from "../launch/addresses.ts";
import type { Credentials } from "../launch/offer.ts";
import type { Endpoint } from "../protocol/link/transport.ts";

export interface RetailLogin {
  readonly server: Endpoint;
  readonly credentials: Credentials;
}

/** Each takes the next word whatever it looks like, since a password may begin with a dash. */
const FLAGS = new Set(["-a", "-v", "-h", "-p", "-rodat"]);

function loginFrom(flags: ReadonlyMap<string, string>): RetailLogin {
  const [host, user, rodat] = [flags.get("-h"), flags.get("-a"), flags.get("-rodat")];
  if (!host) throw new Error("The server is missing. Give it with -h HOST:PORT.");
  if (!user) throw new Error("The account is missing. Give it with -a, or see acdream --help.");
  // The files are only ever read, so either value means the same.
  if (rodat !== undefined && !/^(on|off)$/i.test(rodat)) throw new Error("-rodat is on or off.");
  const [, account, password] = flags.has("-v")
    ? [undefined, user, flags.get("-v")]
    : (/^([^:]+):(.*)$/s.exec(user) ?? []);
  if (!account || !password) {
    throw new Error("The password is missing. Give it with -v PASSWORD or -a ACCOUNT:PASSWORD.");
  }
  return { server: parseEndpoint(host, flags.get("-p")), credentials: { account, password } };
}

/**
 * Takes the retail client's flags out of a command line. They are read here because they break the
 * usual rules: -rodat is one word, and -h alone still asks for help.
 */
export function takeRetailFlags(words: readonly string[]): { login?: RetailLogin; rest: string[] } {
  const isOurs = !words[0]?.startsWith("-") || !words.slice(0, -1).some((word) => FLAGS.has(word));
  if (isOurs) return { rest: [...words] };
  const flags = new Map<string, string>();
  const rest: string[] = [];
  for (let index = 0; index < words.length; index++) {
    const word = words[index];
    if (!FLAGS.has(word)) rest.push(word);
    else if (index + 1 < words.length) flags.set(word, words[++index]);
    else throw new Error(`${word} needs a value.`);
  }
  return { login: loginFrom(flags), rest };
}
