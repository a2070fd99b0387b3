/** Running totals for one connection, or for all of a listener's. */
export class Counters {
  datagramsSent = 0;
  datagramsReceived = 0;
  /** Dropped as malformed, wrongly checksummed, or from a stranger. */
  badDatagrams = 0;
  duplicates = 0;
  resent = 0;
  /** Dropped as unknown or malformed. */
  badMessages = 0;
}
