// An arrival makes thousands of small calls, and a message between threads costs more than most of
// them. Calls that travel together also ask for their records together, in one request.
import type { Endpoint } from "comlink";

/** A worker, or from within it the page. */
export interface Port {
  postMessage(message: unknown, transfer: Transferable[]): void;
  addEventListener(type: "message", listener: (event: MessageEvent) => void): void;
}

export interface ParcelOptions {
  /** Runs `send` once whatever should share its parcel has been posted. */
  later(send: () => void): void;
  /** Whether the receiver has frames to draw, so that no parcel may take long to open. */
  readonly isLight?: boolean;
  /** By default, a parcel is opened as it comes. */
  readonly hold?: ((open: () => void) => void) | undefined;
}

/** A parcel of this many objects is opened in about 0.2 ms. */
const MOST_WEIGHT = 400;
/** For the work that waits on a reply, however small that is. */
const WEIGHT_OF_MESSAGE = 40;

/** Counts the objects in a value, but gives up past `most`. */
function weightOf(value: unknown, most: number): number {
  if (typeof value !== "object" || value === null) return 0;
  if (ArrayBuffer.isView(value)) return 1;
  let weight = 1;
  for (const part of value instanceof Map ? value.values() : Object.values(value)) {
    weight += weightOf(part, most - weight);
    if (weight > most) break;
  }
  return weight;
}

/** Has Comlink's messages cross in parcels. The other end must do the same. */
export function inParcels(port: Port, options: ParcelOptions): Endpoint {
  const { later, isLight, hold = (open) => open() } = options;
  const messages: unknown[] = [];
  const transfers: Transferable[] = [];
  let load = 0;

  function send(): void {
    load = 0;
    if (messages.length > 0) port.postMessage(messages.splice(0), transfers.splice(0));
  }

  return {
    postMessage(message, transfer = []) {
      const weight = isLight ? WEIGHT_OF_MESSAGE + weightOf(message, MOST_WEIGHT) : 0;
      if (load + weight > MOST_WEIGHT) send();
      load += weight;
      transfers.push(...transfer);
      if (messages.push(message) === 1) later(send);
    },
    addEventListener(_type, listener: EventListener) {
      // The browser copies the data over only when it is first read.
      port.addEventListener("message", (event) =>
        hold(() => {
          for (const data of event.data) listener({ data } as MessageEvent);
        }),
      );
    },
    // Comlink keeps its one listener for as long as the worker lives.
    removeEventListener() {},
  };
}
