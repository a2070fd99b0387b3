import { formatMapCoordinates } from "../../../geometry/locations.ts";
import { distanceBetween, type Position, positionAt } from "../../../geometry/position.ts";
import {
  askingFirst,
  choose,
  command,
  isAll,
  onOrOff,
  type SlashCommand,
} from "../../slash/command.ts";
import { ABANDONING, abandon, describeWait, listForSale, query } from "./dealing.ts";
import type { Context } from "./feature.ts";
import * as guests from "./guests.ts";
import { describeRent } from "./rent.ts";
import {
  type Admission,
  coordinatesOf,
  type HousesForSale,
  KINDS_OF_HOUSE,
  type KindOfHouse,
} from "./state.ts";

const KINDS = Object.fromEntries(KINDS_OF_HOUSE.map((kind) => [kind, kind]));

export const CLEARING_GUESTS = "Remove all your house's guests?";

const ADMISSIONS: Readonly<Record<Admission, string>> = {
  none: "",
  guests: " Your allegiance may come in.",
  storage: " Your allegiance may come in and use the storage.",
};

async function tellStatus(game: Context): Promise<void> {
  const house = await query(game);
  const tell = (words: string): void => game.tell(`${words} ${describeWait(game)}`.trimEnd());
  if (!house) return tell("You have no house. Use a covenant crystal to buy one.");
  const coordinates = coordinatesOf(house);
  const where = coordinates ? `Your ${house.kind} is at ${coordinates}. ` : "";
  tell(where + describeRent(house, game.date()));
}

async function tellGuests(game: Context): Promise<void> {
  const access = await guests.listGuests(game);
  const names = access.guests.map(({ name, mayUseStorage }) =>
    mayUseStorage ? `${name} (storage)` : name,
  );
  const standing = `Your house is ${access.isOpen ? "open to all" : "private"}.`;
  game.tell(`${standing}${ADMISSIONS[access.allegiance]}\nGuests: ${names.join(", ") || "none"}.`);
}

export function countForSale({ kind, total }: HousesForSale): string {
  return total === 1
    ? `1 ${kind} is for sale.`
    : `${total.toLocaleString("en")} ${kind}s are for sale.`;
}

/** Their map coordinates, each once, from the nearest. */
export function whereForSale({ places }: HousesForSale, from: Position | undefined): string[] {
  const positions = places.map((place) => positionAt(place));
  if (from) positions.sort((a, b) => distanceBetween(from, a) - distanceBetween(from, b));
  return [...new Set(positions.map(formatMapCoordinates))];
}

async function tellForSale(game: Context, kind: KindOfHouse): Promise<void> {
  const forSale = await listForSale(game, kind);
  const places = whereForSale(forSale, game.player?.position).join("; ");
  game.tell(countForSale(forSale) + (places && ` From the nearest: ${places}.`));
}

/** These two leave the allegiance what else it has, as retail's do. */
async function raiseOrLower(game: Context, from: Admission): Promise<void> {
  const { allegiance } = await guests.listGuests(game);
  if (allegiance === from) return guests.admitAllegiance(game, "guests");
  game.tell(`Nothing has changed.${ADMISSIONS[allegiance]}`);
}

const own = command<Context>;

export const slash: readonly SlashCommand<Context>[] = [
  own("house status|house rent", "show what rent is due, and when", (_, game) => tellStatus(game)),
  own("house open", "let anyone in", (_, game) => guests.setOpen(game, true)),
  own("house close", "let only guests in", (_, game) => guests.setOpen(game, false)),
  own("house guest add <name>", "add a guest", (name, game) => guests.addGuest(game, name)),
  own("house guest remove <name>", "remove one", (name, game) => guests.removeGuest(game, name)),
  askingFirst(
    "Remove all",
    CLEARING_GUESTS,
    own("house guest remove_all", "remove them all", (_, game) => guests.removeAllGuests(game)),
  ),
  own("house guest list|house storage list", "list them", (_, game) => tellGuests(game)),
  own("house guest add_allegiance", "let your allegiance in", (_, game) =>
    raiseOrLower(game, "none"),
  ),
  own("house guest remove_allegiance", "keep it out", (_, game) =>
    guests.admitAllegiance(game, "none"),
  ),
  own("house storage add <name>", "let a guest use the chests, or -all", (name, game) =>
    isAll(name) ? guests.setStorageForAll(game, true) : guests.setStorage(game, name, true),
  ),
  own("house storage remove <name>", "stop them", (name, game) =>
    guests.setStorage(game, name, false),
  ),
  own("house storage add_all", "let every guest use them", (_, game) =>
    guests.setStorageForAll(game, true),
  ),
  askingFirst(
    "Stop all",
    "Stop every guest from using your chests?",
    own("house storage remove_all", "stop every guest", (_, game) =>
      guests.setStorageForAll(game, false),
    ),
  ),
  own("house storage add_allegiance", "let your allegiance use them", (_, game) =>
    guests.admitAllegiance(game, "storage"),
  ),
  own("house storage remove_allegiance", "stop it", (_, game) => raiseOrLower(game, "storage")),
  own("house boot <name>", "put a visitor out, or -all", (name, game) =>
    isAll(name) ? guests.bootAll(game) : guests.boot(game, name),
  ),
  own("house boot_all", "put every visitor out", (_, game) => guests.bootAll(game)),
  own("house hooks <on|off>", "show the hooks, to fill or empty them", (word, game) =>
    guests.showHooks(game, onOrOff(word)),
  ),
  own("house available|hslist <kind>", "list the houses for sale", (kind, game) =>
    tellForSale(game, choose(KINDS, kind)),
  ),
  askingFirst(
    "Abandon",
    ABANDONING,
    own("house abandon", "give your house up", (_, game) => abandon(game)),
  ),
];
