import type { WebSocket } from "ws";
import { CloseCode, dismiss } from "../web/relay.ts";
import { allowance, BURST_SECONDS, type GatewayLimits } from "./limits.ts";

export interface Watch {
  allows(datagrams: number): boolean;
  stop(): void;
}

/** Dismisses a player who sends too much, or nothing. */
export function watchPlayer(tab: WebSocket, { rate, idleSeconds }: GatewayLimits): Watch {
  const tokens = allowance(rate, rate * BURST_SECONDS);
  let isDismissed = false;

  function end(reason: string): void {
    isDismissed = true;
    dismiss(tab, CloseCode.policy, reason);
  }

  const idle = setTimeout(
    () => end(`The gateway heard nothing from you for ${idleSeconds} seconds.`),
    idleSeconds * 1000,
  );

  function spend(datagrams: number): boolean {
    if (!isDismissed && !tokens.tryRemoveTokens(datagrams)) {
      end(`The gateway takes at most ${rate} datagrams a second from a player.`);
    }
    return !isDismissed;
  }

  // They cost as much to read as any other message, but are no sign of a game.
  for (const event of ["ping", "pong"]) tab.on(event, () => spend(1));
  return {
    allows(datagrams) {
      idle.refresh();
      return spend(datagrams);
    },
    stop: () => clearTimeout(idle),
  };
}
