import { Mailbox } from "../../common/mailbox.ts";
import type { Random } from "../../geometry/random.ts";
import type { Seconds } from "../../geometry/scalar.ts";
import { type ClientMessage, decodeClientMessage } from "../messages/client.ts";
import { MessageError } from "../messages/message-error.ts";
import { encodeServerMessage, type ServerMessage } from "../messages/server.ts";
import { BOOT_REASONS } from "../messages/wording/ace-wording.ts";
import { CharacterErrorCode } from "../messages/wording/login.ts";
import { CLIENT_VERSION, LoginMethod, type LoginRequest } from "../packets/login-request.ts";
import { type ArrivedPacket, checkPacket } from "../packets/packet.ts";
import { Counters } from "./counters.ts";
import { decodeOrCount } from "./decode-or-count.ts";
import { ClientSession, type Server, type Session } from "./server/session.ts";
import { type Datagram, type Endpoint, sameEndpoint, type Transport } from "./transport.ts";

export type { Session };

export interface ListenerOptions {
  /** On the server's port and the next. The listener owns them. */
  readonly transports: readonly [Transport, Transport];
  readonly random: Random;
  /** The server's clock, less the `now` that `advance` is given. */
  readonly timeOffset: Seconds;
  /** Returns nothing to let the login in, or the message that refuses it. */
  admit(login: { account: string; password: string }): ServerMessage | undefined;
}

/** Every session that is "connected" is later "closed", once. */
export type ListenerEvent =
  | { readonly type: "connected" | "closed"; readonly session: Session }
  | { readonly type: "message"; readonly session: Session; readonly message: ClientMessage };

const MOST_SESSIONS = 4096;
/** About as long as ACE hashes a password. A cookie returned sooner is ignored. */
const PASSWORD_CHECK_TIME = 0.02;

const ACCOUNT_IN_USE = characterError(CharacterErrorCode.accountInUse);
const ACCOUNT_INVALID = characterError(CharacterErrorCode.accountInvalid);
const SERVER_DOWN = characterError(CharacterErrorCode.serverDown);
const WRONG_VERSION: ServerMessage = { type: "AccountBoot", reason: BOOT_REASONS.wrongVersion };

function characterError(code: number): ServerMessage {
  return { type: "CharacterError", code };
}

/** One message sent to many sessions in a row is encoded once. */
function broadcastEncoder(): (message: ServerMessage) => Uint8Array {
  let last: { message: ServerMessage; bytes: Uint8Array } | undefined;
  return (message) => {
    if (last?.message !== message) last = { message, bytes: encodeServerMessage(message) };
    return last.bytes;
  };
}

interface Check {
  readonly session: ClientSession;
  readonly request: LoginRequest;
  readonly dueAt: Seconds;
}

/**
 * The server's side of the transport. It keeps ACE's awkward habits on purpose, so that a client
 * meets them in tests. It has no timers: call `advance` and `drain` in every tick, then `flush`.
 */
export class Listener {
  readonly counters = new Counters();
  readonly #options: ListenerOptions;
  readonly #server: Server;
  readonly #events = new Mailbox<ListenerEvent>();
  /** By client id. */
  readonly #sessions = new Map<number, ClientSession>();
  readonly #checks: Check[] = [];
  #now = 0;

  constructor(options: ListenerOptions) {
    this.#options = options;
    this.#server = {
      transports: options.transports,
      timeOffset: options.timeOffset,
      counters: this.counters,
      encode: broadcastEncoder(),
      onMessage: (bytes, session) => {
        const message = decodeOrCount(decodeClientMessage, bytes, this.counters);
        if (!(message instanceof MessageError))
          this.#events.put({ type: "message", session, message });
      },
      onClosed: (session) => this.#events.put({ type: "closed", session }),
    };
  }

  advance(now: Seconds): void {
    this.#now = now;
    while (this.#checks.length > 0 && this.#checks[0].dueAt <= now) {
      const [{ session, request }] = this.#checks.splice(0, 1);
      if (session.phase === "checking") this.#decide(session, request);
    }
    const [first, second] = this.#options.transports;
    for (const datagram of first.receive()) this.#receiveOnFirstPort(datagram);
    for (const datagram of second.receive()) this.#receiveOnSecondPort(datagram);
    for (const session of this.#sessions.values()) {
      session.advance(now);
      if (session.phase === "gone") this.#sessions.delete(session.offer.clientId);
    }
  }

  drain(): readonly ListenerEvent[] {
    return this.#events.take();
  }

  flush(): void {
    for (const session of this.#sessions.values()) session.flush(this.#now);
  }

  /** Tells every client that the server is going, and frees the ports. */
  close(): void {
    for (const session of this.#sessions.values()) session.close(SERVER_DOWN);
    this.flush();
    this.#sessions.clear();
    for (const transport of this.#options.transports) transport.close();
  }

  #receiveOnFirstPort({ from, bytes }: Datagram): void {
    const packet = this.#decode(bytes);
    if (!packet) return;
    const { loginRequest } = packet.sections;
    const session = this.#sessions.get(packet.senderId);
    if (loginRequest) this.#onLoginRequest(loginRequest, from);
    else if (session && sameEndpoint(session.endpoint, from)) session.receive(packet, this.#now);
    else this.counters.badDatagrams++;
  }

  #receiveOnSecondPort({ from, bytes }: Datagram): void {
    const packet = this.#decode(bytes);
    const session = packet && this.#sessions.get(packet.senderId);
    if (session?.phase !== "admitted" || session.endpoint.address !== from.address) return;
    if (packet?.sections.connectResponse !== session.offer.cookie) return;
    session.connect(from, this.#now);
    this.#events.put({ type: "connected", session });
  }

  #decode(bytes: Uint8Array): ArrivedPacket | undefined {
    this.counters.datagramsReceived++;
    const packet = checkPacket(bytes);
    if (!packet) this.counters.badDatagrams++;
    return packet;
  }

  #onLoginRequest(request: LoginRequest, from: Endpoint): void {
    const earlier = this.#find(({ endpoint }) => sameEndpoint(endpoint, from));
    // A repeated request spoils the handshake that it interrupts, and is otherwise ignored.
    if (earlier?.phase === "checking") earlier.close(SERVER_DOWN);
    if (earlier?.phase === "admitted") this.#sessions.delete(earlier.offer.clientId);
    if (earlier || this.#sessions.size >= MOST_SESSIONS) return;

    let clientId = 0;
    while (this.#sessions.has(clientId)) clientId++;
    const word = (): number => Math.floor(this.#options.random() * 2 ** 32);
    const offer = {
      serverTime: this.#options.timeOffset + this.#now,
      cookie: (BigInt(word()) << 32n) | BigInt(word()),
      clientId,
      serverSeed: word(),
      clientSeed: word(),
    };
    const session = new ClientSession(this.#server, from, offer, this.#now);
    this.#sessions.set(clientId, session);
    this.#checks.push({ session, request, dueAt: this.#now + PASSWORD_CHECK_TIME });
    session.sendOffer();
  }

  #decide(session: ClientSession, request: LoginRequest): void {
    const account = request.proof.account.toLowerCase();
    const refusal = this.#refusal(request, account);
    if (refusal) session.close(refusal);
    else session.admit(account);
  }

  #refusal({ version, proof }: LoginRequest, account: string): ServerMessage | undefined {
    if (version !== CLIENT_VERSION) return WRONG_VERSION;
    if (proof.method !== LoginMethod.password || account === "") return ACCOUNT_INVALID;
    const refusal = this.#options.admit({ account, password: proof.secret });
    if (refusal) return refusal;
    // A second login to an account ends the first, and is refused as well.
    const rival = this.#find((other) => other.account === account);
    rival?.close(ACCOUNT_IN_USE);
    return rival && ACCOUNT_IN_USE;
  }

  #find(matches: (session: ClientSession) => boolean): ClientSession | undefined {
    return [...this.#sessions.values()].find(matches);
  }
}
