// The running of a house. The server answers each of these in chat.
import {
  askingFirst,
  choose,
  command,
  isAll,
  onOrOff,
  type SlashCommand,
} from "../../slash/command.ts";
import { bare, naming } from "../../slash/plain-actions.ts";

export const slash: readonly SlashCommand[] = [
  command("house open", "let anyone in", () => ({ type: "SetHouseOpen", open: true })),
  command("house close", "let only guests in", () => ({ type: "SetHouseOpen", open: false })),
  naming("house guest add", "add a guest", "AddGuest"),
  naming("house guest remove", "remove one", "RemoveGuest"),
  askingFirst(
    "Remove all",
    "Remove all your house's guests?",
    bare("house guest remove_all", "remove them all", "ClearGuests"),
  ),
  bare("house guest list", "list them", "ListGuests"),
  command("house guest add_allegiance", "let your allegiance in", () => ({
    type: "SetAllegianceGuests",
    allowed: true,
  })),
  command("house guest remove_allegiance", "keep it out", () => ({
    type: "SetAllegianceGuests",
    allowed: false,
  })),
  command("house storage add <name>", "let a guest use the chests", (name) => ({
    type: "SetGuestStorage",
    name,
    allowed: true,
  })),
  command("house storage remove <name>", "stop them", (name) => ({
    type: "SetGuestStorage",
    name,
    allowed: false,
  })),
  bare("house storage add_all", "let every guest use them", "AllowAllStorage"),
  askingFirst(
    "Stop all",
    "Stop every guest from using your chests?",
    bare("house storage remove_all", "stop every guest", "ForbidAllStorage"),
  ),
  command("house storage add_allegiance", "let your allegiance use them", () => ({
    type: "SetAllegianceStorage",
    allowed: true,
  })),
  command("house storage remove_allegiance", "stop it", () => ({
    type: "SetAllegianceStorage",
    allowed: false,
  })),
  command("house boot <name>", "put a visitor out, or -all", (name) =>
    isAll(name) ? { type: "BootAllGuests" } : { type: "BootGuest", name },
  ),
  command("house hooks <on|off>", "show the hooks", (word) => ({
    type: "ShowHooks",
    visible: onOrOff(word),
  })),
  command("house available|hslist <kind>", "count the houses for sale", (kind) => ({
    type: "ListHousesForSale",
    kind: choose({ cottage: 1, villa: 2, mansion: 3, apartment: 4 }, kind),
  })),
];
