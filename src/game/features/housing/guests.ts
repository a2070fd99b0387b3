// Who may come in. ACE answers each change in words alone, so the guest list is the proof of it.
import type { GameAction } from "../../../protocol/messages/actions.ts";
import { SharingCommand } from "../../../protocol/messages/constants/housing.ts";
import { ACE_SAYS } from "../../../protocol/messages/wording/ace-wording.ts";
import { isSameName, sendableName } from "../../text/sendable.ts";
import { type Cancellable, GameError } from "../../waiting.ts";
import { answeredBy } from "./dealing.ts";
import type { Context } from "./feature.ts";
import type { Admission, Guest, HouseAccess } from "./state.ts";

export async function listGuests(
  game: Context,
  { signal }: Cancellable = {},
): Promise<HouseAccess> {
  await game.requests.ask({
    purpose: "list your guests",
    action: { type: "ListGuests" },
    judge: answeredBy("HouseGuests"),
    signal,
  });
  return game.housing.access as HouseAccess;
}

/** Gives what the server has said of it, if that was no complaint. */
async function order(
  game: Context,
  action: GameAction,
  { signal }: Cancellable,
): Promise<string | undefined> {
  let words: string | undefined;
  await game.requests.ask({
    purpose: "manage your house",
    action,
    judge({ type }, { remark }) {
      words = remark;
      return type === "Pong" ? "ended" : undefined;
    },
    signal,
  });
  return words;
}

function refusal(words: string | undefined): GameError {
  const particulars = { reason: "refused", isInChat: words !== undefined } as const;
  return new GameError(words ?? "The server did not change that.", particulars);
}

async function change(
  game: Context,
  action: GameAction,
  options: Cancellable,
  holds: (access: HouseAccess) => boolean,
): Promise<void> {
  const words = await order(game, action, options);
  if (!holds(await listGuests(game, options))) throw refusal(words);
}

function guestNamed({ guests }: HouseAccess, name: string): Guest | undefined {
  return guests.find((guest) => isSameName(guest.name, name));
}

export function addGuest(game: Context, typed: string, options: Cancellable = {}): Promise<void> {
  const name = sendableName(typed);
  return change(game, { type: "AddGuest", name }, options, (now) => !!guestNamed(now, name));
}

/** One who is in the house is put out. */
export async function removeGuest(
  game: Context,
  typed: string,
  options: Cancellable = {},
): Promise<void> {
  const name = sendableName(typed);
  // Or a slip in the name would pass for success, and leave the guest their key.
  if (!guestNamed(await listGuests(game, options), name)) {
    throw new GameError(`${name} is not one of your guests.`);
  }
  await change(game, { type: "RemoveGuest", name }, options, (now) => !guestNamed(now, name));
}

export function removeAllGuests(game: Context, options: Cancellable = {}): Promise<void> {
  return change(game, { type: "ClearGuests" }, options, ({ guests }) => guests.length === 0);
}

/** Allowing it makes a guest of one who was none. */
export function setStorage(
  game: Context,
  typed: string,
  allowed: boolean,
  options: Cancellable = {},
): Promise<void> {
  const name = sendableName(typed);
  const holds = (now: HouseAccess): boolean => guestNamed(now, name)?.mayUseStorage === allowed;
  return change(game, { type: "SetGuestStorage", name, allowed }, options, holds);
}

export function setStorageForAll(
  game: Context,
  allowed: boolean,
  options: Cancellable = {},
): Promise<void> {
  return change(game, { type: allowed ? "AllowAllStorage" : "ForbidAllStorage" }, options, (now) =>
    now.guests.every(({ mayUseStorage }) => mayUseStorage === allowed),
  );
}

export function setOpen(game: Context, open: boolean, options: Cancellable = {}): Promise<void> {
  return change(game, { type: "SetHouseOpen", open }, options, ({ isOpen }) => isOpen === open);
}

function actionToAdmit(wanted: Admission, now: Admission): GameAction {
  if (wanted === "storage") return { type: "SetAllegianceStorage", allowed: true };
  if (wanted === "guests" && now === "storage")
    return { type: "SetAllegianceStorage", allowed: false };
  return { type: "SetAllegianceGuests", allowed: wanted === "guests" };
}

export async function admitAllegiance(
  game: Context,
  wanted: Admission,
  options: Cancellable = {},
): Promise<void> {
  const { allegiance: now } = await listGuests(game, options);
  if (now === wanted) return;
  await change(game, actionToAdmit(wanted, now), options, (next) => next.allegiance === wanted);
}

/** Puts a visitor out. A guest may come straight back. */
export async function boot(game: Context, typed: string, options: Cancellable = {}): Promise<void> {
  const words = await order(game, { type: "BootGuest", name: sendableName(typed) }, options);
  if (ACE_SAYS.nobodyToBoot.test(words ?? "")) throw refusal(words);
}

export async function bootAll(game: Context, options: Cancellable = {}): Promise<void> {
  await order(game, { type: "BootAllGuests" }, options);
}

/** Hooks that are shown can be filled and emptied. While they are hidden, what hangs there can be used. */
export async function showHooks(
  game: Context,
  visible: boolean,
  options: Cancellable = {},
): Promise<void> {
  await order(game, { type: "ShowHooks", visible }, options);
}

/** For an officer: lets the allegiance into its monarch's villa or mansion, or at its storage. */
export async function shareMonarchsHouse(
  game: Context,
  part: Exclude<Admission, "none">,
  allowed: boolean,
  options: Cancellable = {},
): Promise<void> {
  const command = SharingCommand[part][allowed ? "open" : "close"];
  await order(game, { type: "ManageAllegianceHouse", command }, options);
}
