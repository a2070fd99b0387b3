import { Mailbox } from "../../common/mailbox.ts";
import type { Seconds } from "../../geometry/scalar.ts";
import {
  type ClientMessage,
  clientQueue,
  encodeClientMessage,
  encodeForAce,
} from "../messages/client.ts";
import { MessageError } from "../messages/message-error.ts";
import { readPositionUpdate, recyclePositionUpdate } from "../messages/position-updates.ts";
import { decodeServerMessage, type ServerMessage } from "../messages/server.ts";
import { type ArrivedPacket, checkPacket } from "../packets/packet.ts";
import type { Section, Sections } from "../packets/sections.ts";
import { type Credentials, credentialsProblem, loginRequestFor } from "./client/credentials.ts";
import {
  CANNOT_SWITCH,
  CLOSED,
  type Ending,
  type Farewell,
  farewellIn,
  farewellOfNetError,
  isPassingRefusal,
  OVERLOADED,
  timedOut,
} from "./client/endings.ts";
import { LOGIN_INTERVAL } from "./client/handshake.ts";
import { LostMessages } from "./client/lost-messages.ts";
import { type Client, RemoteServer } from "./client/remote-server.ts";
import { ServerRoster } from "./client/server-roster.ts";
import { Counters } from "./counters.ts";
import { decodeOrCount } from "./decode-or-count.ts";
import { STALL_LIMIT } from "./reliable/link.ts";
import type { Datagram, Endpoint, Transport } from "./transport.ts";

export interface ConnectionOptions extends Credentials {
  /** The connection owns it, and closes it when it ends. */
  readonly transport: Transport;
  readonly server: Endpoint;
}

export type ConnectionState =
  { readonly kind: "connecting" | "connected" } | ({ readonly kind: "closed" } & Ending);

/** Counts redirections as well as refusals, so that neither can go on for ever. */
const MOST_LOGIN_ATTEMPTS = 4;

/**
 * A client's one login to a server, from the handshake to its end. It has no timers: call `advance`
 * and `drain` in every tick, then `flush`. To reconnect, make another with a new transport.
 */
export class Connection {
  readonly counters = new Counters();
  readonly #transport: Transport;
  readonly #client: Client;
  readonly #firstServer: Endpoint;
  readonly #greeting: Sections;
  readonly #encode: (message: ClientMessage) => Uint8Array;
  readonly #received = new Mailbox<ServerMessage>();
  readonly #lost = new LostMessages();
  #state: ConnectionState = { kind: "connecting" };
  /** Undefined before the first `advance`, and after the end. */
  #servers: ServerRoster | undefined;
  #loginAttempts = 0;
  #loginDeadline = 0;
  #now = 0;
  #serverTimeOffset = 0;

  constructor(options: ConnectionOptions) {
    const { transport } = options;
    this.#transport = transport;
    this.#firstServer = options.server;
    this.#greeting = { loginRequest: loginRequestFor(options) };
    this.#encode = options.emulator === "gdle" ? encodeClientMessage : encodeForAce;
    this.#client = {
      counters: this.counters,
      send: (to, bytes) => {
        this.counters.datagramsSent++;
        transport.send(to, bytes);
      },
      leaveWill: (to, bytes) => transport.leaveWill?.(to, bytes),
      onMessage: (bytes, start, end) => this.#onMessage(bytes, start, end),
      onPacket: (packet, from) => this.#onPacket(packet, from),
    };
    const problem = credentialsProblem(options);
    if (problem) this.#end({ cause: "refused", message: problem, obstacle: "credentials" });
  }

  /** It is "connected" from the server's first message, unless that is a refusal. */
  get state(): ConnectionState {
    return this.#state;
  }

  /** The server's clock, as of the last `advance`. It drives day and night. */
  get serverTime(): Seconds {
    return this.#now + this.#serverTimeOffset;
  }

  get roundTrip(): Seconds | undefined {
    return this.#servers?.world.link?.roundTrip;
  }

  /** How long the server has not been heard. A sound one speaks every two seconds. */
  get silence(): Seconds {
    return this.#servers?.world.silence(this.#now) ?? 0;
  }

  /** Whether a packet has lately been lost, either way. */
  get isLossy(): boolean {
    return this.#servers?.world.isLossy(this.#now) ?? false;
  }

  /** `now` is real, monotonic time: ACE logs out a character whose clock runs at another speed. */
  advance(now: Seconds): void {
    if (this.#state.kind === "closed") return;
    this.#now = now;
    if (!this.#servers) this.#logIn(this.#firstServer, now);
    for (const datagram of this.#transport.receive()) this.#receive(datagram);
    for (const server of this.#servers?.all ?? []) this.#tend(server);
    const { failure } = this.#transport;
    if (failure !== undefined) this.#end({ cause: "transport failed", message: failure });
  }

  /** The messages that have arrived since the last call, in order. */
  drain(): readonly ServerMessage[] {
    return this.#received.take();
  }

  /** Takes back a message of which the caller has kept no part, so that another can be read into it. */
  recycle(message: ServerMessage): void {
    if (message.type === "UpdatePosition") recyclePositionUpdate(message);
  }

  /** Names the kinds of message that have proved unreadable since the last call. */
  drainWarnings(): readonly string[] {
    return this.#lost.warnings.take();
  }

  /** Queues a message for the next `flush`. Unless connected, it is dropped. */
  send(message: ClientMessage): void {
    if (this.#state.kind !== "connected") return;
    const queue = clientQueue(message);
    const link = this.#servers?.recipientOf(queue).link;
    if (link && !link.enqueue(this.#encode(message), queue)) this.#hangUp(OVERLOADED);
  }

  /** Sends what is queued, in as few packets as it fits. */
  flush(): void {
    for (const server of this.#servers?.all ?? []) server.flush(this.#now, this.serverTime);
  }

  /** Tells the server at once, so that it logs the character out without waiting. */
  close(): void {
    this.flush();
    this.#hangUp(CLOSED);
  }

  #logIn(endpoint: Endpoint, startAt: Seconds): void {
    this.#loginAttempts++;
    this.#loginDeadline = startAt + STALL_LIMIT;
    const login = new RemoteServer(this.#client, endpoint, this.#greeting, startAt);
    this.#servers = new ServerRoster(login);
  }

  get #mayLogInAgain(): boolean {
    return this.#state.kind === "connecting" && this.#loginAttempts < MOST_LOGIN_ATTEMPTS;
  }

  #receive({ from, bytes }: Datagram): void {
    this.counters.datagramsReceived++;
    const server = this.#servers?.at(from);
    const packet = server && checkPacket(bytes);
    if (packet) server.receive(packet, this.#now);
    else this.counters.badDatagrams++;
  }

  #tend(server: RemoteServer): void {
    const isLate = this.#state.kind === "connecting" && this.#now > this.#loginDeadline;
    const trouble = server.trouble(this.#now) ?? (isLate ? timedOut(server.endpoint) : undefined);
    if (!trouble) server.advance(this.#now);
    else if (this.#canSpare(server)) this.#servers?.drop(server);
    else this.#hangUp(trouble);
  }

  /** A world server that we have left may go, but not one that we are on our way to. */
  #canSpare(server: RemoteServer): boolean {
    return server.link !== undefined && this.#servers?.isInUse(server) === false;
  }

  #onMessage(bytes: Uint8Array, start: number, end: number): void {
    const update = this.#state.kind === "connected" && readPositionUpdate(bytes, start, end);
    if (update) this.#received.put(update);
    else if (this.#state.kind !== "closed") this.#decode(bytes.subarray(start, end));
  }

  #decode(bytes: Uint8Array): void {
    const message = decodeOrCount(decodeServerMessage, bytes, this.counters);
    if (message instanceof MessageError) {
      const ending = this.#lost.noteLost(message, bytes);
      if (ending) this.#hangUp(ending);
      return;
    }
    this.#lost.noteRead(message);
    if (this.#servers && this.#mayLogInAgain && isPassingRefusal(message)) {
      this.#logIn(this.#servers.login.endpoint, this.#now + LOGIN_INTERVAL);
      return;
    }
    const isFirst = this.#state.kind === "connecting";
    const farewell = farewellIn(message, isFirst);
    if (farewell) {
      this.#turnedAway(farewell);
      return;
    }
    if (isFirst) this.#state = { kind: "connected" };
    if (message.type === "LoggedOff") this.#servers?.leaveWorld();
    this.#received.put(message);
  }

  #onPacket({ sections, resent }: ArrivedPacket, from: RemoteServer): void {
    const time = sections.timeSync ?? sections.connectRequest?.serverTime;
    if (time !== undefined && !resent) {
      this.#serverTimeOffset = time + (from.link?.roundTrip ?? 0) / 2 - this.#now;
    }
    if (sections.loginRedirect) this.#redirect(sections.loginRedirect);
    if (sections.referral) this.#followReferral(sections.referral);
    if (sections.serverSwitch) this.#servers?.switchTo(from, sections.serverSwitch);
    const error = sections.error ?? sections.errorDisconnect;
    if (!error && !sections.disconnect) return;
    if (this.#canSpare(from)) this.#servers?.drop(from);
    else this.#turnedAway(farewellOfNetError(error?.code));
  }

  #redirect(endpoint: Endpoint): void {
    if (!this.#mayLogInAgain) return;
    if (this.#transport.singleServer) this.#hangUp(CANNOT_SWITCH);
    else this.#logIn(endpoint, this.#now);
  }

  #followReferral({ server, cookie }: Section<"referral">): void {
    if (this.#servers?.at(server)) return;
    if (this.#transport.singleServer) this.#hangUp(CANNOT_SWITCH);
    const greeting = { worldLoginRequest: cookie };
    this.#servers?.add(new RemoteServer(this.#client, server, greeting, this.#now));
  }

  #turnedAway(farewell: Farewell): void {
    this.#end({ cause: this.#state.kind === "connecting" ? "refused" : "booted", ...farewell });
  }

  #hangUp(ending: Ending): void {
    for (const server of this.#servers?.all ?? []) server.sayGoodbye();
    this.#end(ending);
  }

  #end(ending: Ending): void {
    if (this.#state.kind === "closed") return;
    this.#state = { kind: "closed", ...ending };
    this.#servers = undefined;
    this.#transport.close();
  }
}
