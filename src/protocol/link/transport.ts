export interface Endpoint {
  readonly address: string;
  readonly port: number;
}

export interface Datagram {
  readonly from: Endpoint;
  readonly bytes: Uint8Array;
}

/** Carries datagrams: a UDP socket, the page's relay, or a simulated network. */
export interface Transport {
  /** Never throws: a datagram that cannot be sent is lost, like any other. */
  send(to: Endpoint, bytes: Uint8Array): void;
  /** Hands over what arrived since the last call. The caller may keep the bytes. */
  receive(): readonly Datagram[];
  /** Datagrams already sent still go out. */
  close(): void;
  /** Why it has stopped working for good, in plain words. */
  readonly failure?: string | undefined;
  /** It reaches one server's two ports and no other, so referrals cannot be followed. */
  readonly singleServer?: boolean | undefined;
  /** Leaves a datagram with a relay, to be delivered if we vanish without closing. */
  leaveWill?(to: Endpoint, bytes: Uint8Array): void;
}

export function formatEndpoint({ address, port }: Endpoint): string {
  return `${address}:${port}`;
}

export function sameEndpoint(a: Endpoint, b: Endpoint): boolean {
  return a.port === b.port && a.address === b.address;
}

/** A server listens on one port, and completes handshakes on and then sends from the next. */
export function secondPort({ address, port }: Endpoint): Endpoint {
  return { address, port: port + 1 };
}
