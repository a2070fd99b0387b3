import type { Endpoint } from "../protocol/link/transport.ts";

export interface Credentials {
  readonly account: string;
  readonly password: string;
}

/** An account on the practice server that nobody else has been given, and a name for its character. */
export interface Guest extends Credentials {
  readonly character: string;
}

/** What the local process was started to play. A server's address is as the user wrote it. */
export type Offer =
  | { readonly kind: "sandbox"; readonly server: Endpoint; readonly guest: Guest }
  | {
      readonly kind: "server";
      readonly server: Endpoint;
      /** What the login form starts with; empty unless the environment named an account. */
      readonly credentials: Credentials;
    }
  /** Data files and no server: nothing to log in to, only a world to look at. */
  | { readonly kind: "explorer" }
  /** A packet capture to watch, which the capture route gives. */
  | { readonly kind: "replay" };
