import type { Endpoint } from "../protocol/link/transport.ts";
import type { BenchOffer } from "./bench.ts";

export interface Credentials {
  readonly account: string;
  readonly password: string;
}

/** An account on the practice server that no other tab is using, and a name for its character. */
export interface Guest extends Credentials {
  readonly character: string;
}

export interface ServerOffer {
  readonly kind: "server";
  readonly name: string;
  /** As the user wrote it. */
  readonly server: Endpoint;
  /** What the login form starts with. */
  readonly credentials: Credentials;
  /** A launcher gave the credentials, so there is no form. */
  readonly logsInAtOnce?: boolean | undefined;
}

/** What a tab is to play. */
export type Offer =
  | {
      readonly kind: "sandbox";
      readonly server: Endpoint;
      readonly guest: Guest;
      /** It stops at character selection, and does not enter with the ready one. */
      readonly choosesCharacter?: boolean | undefined;
    }
  | ServerOffer
  /** Data files and no server: nothing to log in to, only a world to look at. */
  | { readonly kind: "explorer" }
  /** A packet capture to watch. */
  | { readonly kind: "replay" }
  | BenchOffer;

/** An offer, and the name by which its records and its relay are asked for. */
export interface Ticket {
  readonly venue: string;
  readonly offer: Offer;
}

/** The page's first question is who serves it. */
export type Welcome =
  /** With a ticket, the command line has already chosen. */
  | { readonly host: "local"; readonly ticket?: Ticket | undefined }
  | { readonly host: "gateway"; readonly name: string; readonly bansMacro?: boolean | undefined };
