import { type Endpoint, formatEndpoint } from "../link/transport.ts";
import { Isaac } from "../packets/isaac.ts";
import { decodePacket, type Packet } from "../packets/packet.ts";
import { Reassembler } from "../packets/reassembler.ts";
import type { Section } from "../packets/sections.ts";
import { SEQUENCE_BEFORE_FIRST } from "../packets/sequence.ts";
import { CaptureError } from "./capture-error.ts";
import { readFrames } from "./frames.ts";
import { withoutPasswords } from "./passwords.ts";
import { findServers } from "./server-ports.ts";
import { type CapturedDatagram, udpDatagrams } from "./udp-datagrams.ts";

export type Direction = "c2s" | "s2c";

export interface CapturedMessage {
  /** When its last fragment passed, in seconds since 1970. */
  readonly time: number;
  readonly direction: Direction;
  readonly bytes: Uint8Array;
  /** Tells one client's login from another's, and from its own next. */
  readonly connection: number;
}

/** A keyed checksum is "unchecked" when the capture lacks the handshake that gave the seeds. */
type Checksum = "plain" | "keyed" | "unchecked" | "bad";

export interface Capture {
  /** How many of the game's datagrams had each kind of checksum. */
  readonly checksums: Readonly<Record<Checksum, number>>;
  /** Each once, however often it was sent, and without passwords. */
  readonly messages: readonly CapturedMessage[];
}

/** ACE's refusals take a sequence and no key, so a key may be this much before its place. */
const KEY_SLACK = 256;
/** Keeps a damaged sequence from calling for billions of keys. */
const LONGEST_GAP = 65_536;
/** What a whole capture may call for. Past that, checksums go unchecked. */
const MOST_KEYS = { spare: 2 ** 20, perDatagram: 4 };
/** A day of busy play. Each takes several hundred bytes of memory while the file is read. */
const MOST_DATAGRAMS = 2_000_000;
const MOST_CONVERSATIONS = 10_000;

interface Allowance {
  keys: number;
}

function tooMany(limit: number, things: string): CaptureError {
  const excess = `It holds over ${limit.toLocaleString("en")} ${things}.`;
  return new CaptureError(`${excess} Filter it down, or split it.`);
}

/** What one side of one connection sent. */
class Stream {
  readonly #keyStream: Isaac | undefined;
  readonly #keys: number[] = [];
  readonly #seen = new Set<string>();
  readonly #reassembler = new Reassembler();

  constructor(seed?: number) {
    this.#keyStream = seed === undefined ? undefined : new Isaac(seed);
  }

  check({ sequence, key }: Packet, allowance: Allowance): Checksum {
    if (key === undefined) return "plain";
    if (!this.#keyStream) return "unchecked";
    const count = sequence - SEQUENCE_BEFORE_FIRST;
    if (count < 1 || count > this.#keys.length + LONGEST_GAP) return "bad";
    const wanted = Math.max(0, count - this.#keys.length);
    if (wanted > allowance.keys) return "unchecked";
    allowance.keys -= wanted;
    while (this.#keys.length < count) this.#keys.push(this.#keyStream.next());
    return this.#keys.slice(Math.max(0, count - KEY_SLACK), count).includes(key) ? "keyed" : "bad";
  }

  /**
   * The new messages that this packet completes. They are told apart by their own ids, not their
   * packets', since retail sometimes repeats a message in a later packet.
   */
  *open(packet: Packet): Generator<Uint8Array> {
    for (const fragment of withoutPasswords(packet).fragments) {
      const id = `${fragment.number}/${fragment.stamp}`;
      const message = this.#seen.has(id) ? undefined : this.#reassembler.add(fragment);
      if (!message) continue;
      this.#seen.add(id);
      yield message;
    }
  }
}

interface Conversation extends Readonly<Record<Direction, Stream>> {
  readonly cookie: bigint | undefined;
}

function newConversation(offer?: Section<"connectRequest">): Conversation {
  const c2s = new Stream(offer?.clientSeed);
  return { cookie: offer?.cookie, c2s, s2c: new Stream(offer?.serverSeed) };
}

/** The conversation of each pair of client and server. A new handshake starts it afresh. */
class Conversations {
  readonly #byPair = new Map<string, Conversation>();

  of(pair: string, offer: Section<"connectRequest"> | undefined): Conversation {
    const known = this.#byPair.get(pair);
    if (known && (!offer || offer.cookie === known.cookie)) return known;
    const conversation = newConversation(offer);
    this.#byPair.set(pair, conversation);
    if (this.#byPair.size > MOST_CONVERSATIONS) throw tooMany(MOST_CONVERSATIONS, "connections");
    return conversation;
  }
}

/** Numbers each login. On retail, one goes on through handshakes with several servers. */
class Logins {
  readonly #byClient = new Map<string, number>();
  /** The clients that have asked to log in, and have had no offer since. */
  readonly #asking = new Set<string>();
  #count = 0;

  of(client: string, { sections }: Packet): number {
    if (sections.loginRequest) this.#asking.add(client);
    const isNew = sections.connectRequest !== undefined && this.#asking.delete(client);
    if (isNew || !this.#byClient.has(client)) this.#byClient.set(client, this.#count++);
    return this.#byClient.get(client) as number;
  }
}

/** Undefined for traffic that is not the game's. */
function routeOf(
  { from, to }: CapturedDatagram,
  servers: ReadonlyMap<string, Endpoint>,
): { direction: Direction; client: string; pair: string } | undefined {
  const sender = servers.get(formatEndpoint(from));
  const server = sender ?? servers.get(formatEndpoint(to));
  if (!server) return undefined;
  const client = formatEndpoint(sender ? to : from);
  return { direction: sender ? "s2c" : "c2s", client, pair: `${client} ${formatEndpoint(server)}` };
}

/** Reads the game's traffic out of a pcap or pcapng file, and passes over all else. */
export function readCapture(file: Uint8Array): Capture {
  const datagrams: CapturedDatagram[] = [];
  for (const datagram of udpDatagrams(readFrames(file))) {
    if (datagrams.push(datagram) > MOST_DATAGRAMS) throw tooMany(MOST_DATAGRAMS, "datagrams");
  }
  const servers = findServers(datagrams);
  if (servers.size === 0) throw new CaptureError("It holds no Asheron's Call traffic.");

  const conversations = new Conversations();
  const logins = new Logins();
  const allowance = { keys: MOST_KEYS.spare + MOST_KEYS.perDatagram * datagrams.length };
  const checksums = { plain: 0, keyed: 0, unchecked: 0, bad: 0 };
  const messages: CapturedMessage[] = [];
  for (const datagram of datagrams) {
    const route = routeOf(datagram, servers);
    if (!route) continue;
    const { direction, client, pair } = route;
    const { time } = datagram;
    const packet = decodePacket(datagram.bytes);
    const stream = conversations.of(pair, packet?.sections.connectRequest)[direction];
    const checksum = packet ? stream.check(packet, allowance) : "bad";
    checksums[checksum]++;
    if (!packet || checksum === "bad") continue;
    const connection = logins.of(client, packet);
    for (const bytes of stream.open(packet)) messages.push({ time, direction, bytes, connection });
  }
  return { checksums, messages };
}
