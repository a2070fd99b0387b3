import { setTimeout as sleep } from "node:timers/promises";
import escapeStringRegexp from "escape-string-regexp";
import { messageOf } from "../../common/errors.ts";
import { type Check, failedCheck } from "../../doctor/check.ts";
import { describeVersions } from "../../game/login/session.ts";
import type { Seconds } from "../../geometry/scalar.ts";
import { Connection } from "../../protocol/link/connection.ts";
import type { Endpoint } from "../../protocol/link/transport.ts";
import type { ServerMessageOf } from "../../protocol/messages/message.ts";
import type { ServerMessage } from "../../protocol/messages/server.ts";
import type { ArchiveVersion } from "../../protocol/messages/topics/data-versions.ts";
import { openClientSocket } from "../udp.ts";

export interface Login {
  readonly server: Endpoint;
  readonly account: string;
  readonly password: string;
}

const POLL_MILLISECONDS = 10;
/** Only for a server that keeps the link alive and never answers; the link ends a silent one itself. */
const PATIENCE: Seconds = 30;

const now = (): Seconds => performance.now() / 1000;

/** A connection that is awaited, since no game is ticking it. */
class Conversation {
  readonly connection: Connection;
  readonly #heard: ServerMessage[] = [];

  constructor(connection: Connection) {
    this.connection = connection;
  }

  /** The first message of one of these types, even if it came before we asked. */
  async expect<T extends ServerMessage["type"]>(
    what: string,
    ...types: T[]
  ): Promise<ServerMessageOf<T>> {
    const isWanted = (message: ServerMessage): message is ServerMessageOf<T> =>
      types.some((type) => type === message.type);
    for (const deadline = now() + PATIENCE; now() < deadline; await sleep(POLL_MILLISECONDS)) {
      this.connection.advance(now());
      this.#heard.push(...this.connection.drain());
      this.connection.flush();
      const wanted = this.#heard.find(isWanted);
      if (wanted) return wanted;
      if (this.connection.state.kind === "closed") throw new Error(this.connection.state.message);
    }
    throw new Error(`The server sent no ${what} within ${PATIENCE} seconds.`);
  }
}

async function logIn(conversation: Conversation): Promise<string> {
  const { characters, slots } = await conversation.expect("character list", "CharacterList");
  return `accepted, with ${characters.length} of ${slots} character slots in use`;
}

async function compareVersions(
  conversation: Conversation,
  archives: ArchiveVersion[],
): Promise<string> {
  await conversation.expect("question about data versions", "QueryDataVersions");
  conversation.connection.send(describeVersions(archives));
  const answer = await conversation.expect(
    "verdict on the data versions",
    "DataUpToDate",
    "BeginPatch",
  );
  if (answer.type === "DataUpToDate") return "the server has the same";
  return `the server has newer, and sends the difference (${answer.totalBytes} bytes) to be kept apart`;
}

/**
 * What follows a colon is the server's own text, which may quote either secret. Our words before it
 * are left alone: blanking one of them would give away a password that happens to be that word.
 */
function withoutSecrets(message: string, { account, password }: Login): string {
  const secrets = [account, password].sort((a, b) => b.length - a.length).map(escapeStringRegexp);
  const pattern = new RegExp(`(?<!\\w)(${secrets.join("|")})(?!\\w)`, "gi");
  return message.replace(/: .*/s, (quoted) => quoted.replace(pattern, "***"));
}

async function attempt(name: string, login: Login, step: Promise<string>): Promise<Check> {
  try {
    return { name, ok: true, detail: await step };
  } catch (error) {
    return failedCheck(name, withoutSecrets(messageOf(error), login));
  }
}

/** Logs in as far as the character list and, given the files' versions, has the server compare them. */
export async function checkServer(login: Login, versions?: ArchiveVersion[]): Promise<Check[]> {
  if (!login.account || !login.password) {
    return [
      failedCheck("login", "Give an account and its password, with --account and --password."),
    ];
  }
  const { address, port } = login.server;
  const socket = await openClientSocket(address, port).catch((error) =>
    failedCheck("login", error),
  );
  if ("ok" in socket) return [socket];

  const conversation = new Conversation(new Connection({ ...login, ...socket }));
  const checks = [await attempt("login", login, logIn(conversation))];
  if (checks[0].ok && versions) {
    checks.push(await attempt("data versions", login, compareVersions(conversation, versions)));
  }
  conversation.connection.close();
  return checks;
}
