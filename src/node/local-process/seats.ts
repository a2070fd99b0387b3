/** How long a seat waits for a tab that has yet to connect. */
const RESERVATION_MILLISECONDS = 60_000;

export interface Seat {
  readonly number: number;
  /** Keeps it while a connection lasts. Gives the function to call when that ends. */
  occupy(): () => void;
}

/** Gives each tab the lowest number that no other is using, so a lone tab is always the same guest. */
export class Seats {
  readonly #seats: { connections: number; reservedUntil: number }[] = [];

  take(): Seat {
    const now = performance.now();
    const free = this.#seats.findIndex((each) => !each.connections && each.reservedUntil <= now);
    const number = free < 0 ? this.#seats.length : free;
    this.#seats[number] ??= { connections: 0, reservedUntil: 0 };
    const seat = this.#seats[number];
    seat.reservedUntil = now + RESERVATION_MILLISECONDS;
    function occupy(): () => void {
      seat.connections++;
      seat.reservedUntil = 0;
      return () => seat.connections--;
    }
    return { number, occupy };
  }
}
