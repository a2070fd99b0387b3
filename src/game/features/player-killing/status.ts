// Who may fight whom.
import { ObjectFlag } from "../../../protocol/messages/constants/objects.ts";
import type { WeenieDescription } from "../../../protocol/messages/structures/weenie-description.ts";

/** A lite killer loses nothing by dying. A free one, whom only admins make, can fight anyone. */
export type KillerStatus = "peaceful" | "killer" | "lite" | "free";

export const STATUS_NAMES: Readonly<Record<KillerStatus, string>> = {
  peaceful: "No player killer",
  killer: "Player killer",
  lite: "Lite player killer",
  free: "Free player killer",
};

export function killerStatusOf({ flags }: WeenieDescription): KillerStatus {
  if (flags & ObjectFlag.freePlayerKiller) return "free";
  if (flags & ObjectFlag.playerKiller) return "killer";
  return flags & ObjectFlag.playerKillerLite ? "lite" : "peaceful";
}

export function canFight(a: KillerStatus, b: KillerStatus): boolean {
  return a === "free" || b === "free" || (a === b && a !== "peaceful");
}
