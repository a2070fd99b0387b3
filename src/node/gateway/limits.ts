import { TokenBucket } from "limiter";

export interface GatewayLimits {
  /** Players at once. */
  readonly connections: number;
  /** Of those, from one address. */
  readonly perAddress: number;
  /** Datagrams a second from one player. */
  readonly rate: number;
  /** How long a player may send nothing. A running client sends every few seconds. */
  readonly idleSeconds: number;
}

export const USUAL_LIMITS: GatewayLimits = {
  // One core is all but full with twice as many.
  connections: 500,
  perAddress: 16,
  rate: 200,
  idleSeconds: 60,
};

/** A stalled line delivers several seconds of a player's datagrams at once. */
export const BURST_SECONDS = 3;
export const MAX_UNSENT_BYTES = 1024 * 1024;

/** It starts full, and fills at a steady rate up to what may be spent at once. */
export function allowance(perSecond: number, most: number): TokenBucket {
  const bucket = new TokenBucket({
    bucketSize: most,
    tokensPerInterval: perSecond,
    interval: "second",
  });
  bucket.content = most;
  return bucket;
}
