import { hex } from "../../../common/hex.ts";
import { REFUSALS, type Wording } from "./refusals.ts";
import { SERVER_FAULTS } from "./server-faults.ts";
import { TIDINGS } from "./tidings.ts";

/** The codes that a client or the server's rules act on. */
export const WeenieErrorCode = {
  none: 0x0000,
  busy: 0x001d,
  cancelled: 0x0036,
  objectGone: 0x0037,
  unreachable: 0x0039,
  teleported: 0x003c,
  fizzled: 0x0402,
  tradeClosed: 0x0451,
  movedTooFar: 0x0498,
  noLifestone: 0x049e,
  teleportedTooRecently: 0x04a7,
  fellowshipDeclined: 0x04db,
  tradeComplete: 0x0529,
  nobodyOfThatName: 0x052b,
  onlyExamined: 0x04cd,
} as const;

/** Codes that only mark the end of something, and would be noise in the chat log. */
const SILENT: ReadonlySet<number> = new Set([
  WeenieErrorCode.none,
  0x003b, // The player left the world.
  WeenieErrorCode.teleported,
  0x0436, // A craft failed, and the server says why itself.
  WeenieErrorCode.onlyExamined, // Whoever was given it says the rest.
  0x0511, // A house's hooks are all in use.
  0x051d, // The server has chat rooms.
]);

const MOVEMENT: Wording = [
  [0x0017, "You could not leave combat mode."],
  [WeenieErrorCode.busy, "Finish what you are doing first."],
  [0x0023, "You cannot move that way now."],
  [0x0024, "You need to be on the ground to jump."],
  [0x0028, "You are frozen in place."],
  [0x0029, "That is fixed in place."],
  [0x002a, "You are carrying too much."],
  [WeenieErrorCode.cancelled, "You stopped what you were doing."],
  [WeenieErrorCode.objectGone, "It is no longer there."],
  [0x0038, "There is no such thing here."],
  [WeenieErrorCode.unreachable, "There is no way to reach it."],
  [0x003a, "The dead cannot do that."],
  [0x003d, "You gave up the chase."],
  [0x003e, "You need more stamina for that."],
  [0x003f, "Leave combat mode to crouch."],
  [0x0040, "Leave combat mode to sit."],
  [0x0041, "Leave combat mode to lie down."],
  [0x0042, "Leave combat mode to make gestures."],
  [0x0044, "Stand up to make gestures."],
  [0x0045, "You have too many moves waiting."],
  [0x0046, "That is hidden."],
  [0x0047, "That move failed."],
  [0x0048, "Stand up to jump."],
  [0x0049, "Your load is too heavy for jumping."],
  [0x004c, "That is part of the scenery."],
  [0x04eb, "You need to be on the ground for that."],
];

const PORTALS: Wording = [
  [0x043d, "This portal takes no ties."],
  [0x045c, "This portal is closed to player killers."],
  [0x045d, "This portal is for player killers only."],
  [0x0466, "This portal needs the Dark Majesty expansion."],
  [0x0474, "This portal opens only once you have done its quest."],
  [0x0499, "The destination is not a place where you can stand."],
  [0x04a6, "The teleport did not work."],
  [WeenieErrorCode.teleportedTooRecently, "Wait a moment before teleporting again."],
  [0x04a8, "This portal is for advocates only."],
  [0x04a9, "This portal is closed to creatures."],
  [0x04aa, "This portal is closed to players."],
  [0x04ab, "Your level is too low for this portal."],
  [0x04ac, "Your level is too high for this portal."],
  [0x04c4, "This portal is for guests of the house."],
  [0x04f3, "This portal is closed to lite player killers."],
  [0x0554, "This portal needs the Throne of Destiny expansion."],
  [0x058f, "This portal is for Olthoi only."],
  [0x0590, "This portal is closed to Olthoi."],
  [0x0591, "This portal is closed to you until your vitae is restored."],
  [0x0592, "This portal is closed to accounts under two weeks old."],
];

const RECALLS: Wording = [
  [0x0414, "That needs an allegiance, and you have none."],
  [0x047f, "That needs a house, and you have none."],
  [0x0480, "Your monarch has no mansion or villa."],
  [0x0481, "Your monarch's house is too small to recall to."],
  [0x0482, "Your monarch's mansion is shut to the allegiance."],
  [WeenieErrorCode.movedTooFar, "You moved away before it could finish."],
  [0x049b, "The tie to the lifestone did not take."],
  [0x049c, "You left the lifestone before the tie was made."],
  [WeenieErrorCode.noLifestone, "You are not tied to any lifestone."],
  [0x049f, "The recall to your lifestone did not work."],
  [0x04a0, "The tie to the portal did not take."],
  [0x04a2, "The recall to your portal did not work."],
  [0x04a3, "You have no portal to recall to."],
  [0x04a4, "The portal did not appear."],
  [0x04a5, "You have no portal to summon."],
  [0x04ad, "That portal allows no recalls."],
  [0x04ae, "That portal cannot be summoned."],
  [0x04cc, "You fought another player too recently for that."],
  [0x0505, "You are already at your lifestone."],
  [0x0535, "Your place in the allegiance does not allow that."],
  [0x054c, "Your allegiance has not chosen a hometown."],
  [0x055d, "Recalls are locked until you leave the training academy."],
  [0x055f, "That is for player killers only."],
  [0x0560, "That is for lite player killers only."],
  [0x0588, "Lifestones do not answer to Olthoi."],
  [0x0593, "An Olthoi's only recall is to its lifestone."],
];

/** `%` stands for the text that comes with the code. */
const USE: Wording = [
  [0x001e, "% is busy, and cannot take that now."],
  [0x0026, "The server does not know that command."],
  [0x002b, "% has no room for that."],
  [0x03ee, "Open the container first."],
  [0x03ef, "% is refusing gifts."],
  [0x0420, "Your level is too low for that."],
  [0x0421, "Your level is too high for that."],
  [0x0426, "That is attuned to you, and cannot leave your hands."],
  [0x043a, "Leave combat mode to do that."],
  [0x043c, "Empty your hands first."],
  [0x043e, "It is too soon to do this quest again."],
  [0x043f, "You have done this quest as often as it allows."],
  [0x0444, "You have not done that quest."],
  [0x0445, "Only someone on the right quest may take that."],
  [0x0446, "It is too long since you did the quest for that."],
  [0x0453, "That is on offer in a trade."],
  [0x0468, "Your skill is too low for that."],
  [0x046a, "% has no use for that."],
  [0x049a, "That needs the Dark Majesty expansion."],
  [0x04af, "That is not locked."],
  [0x04b0, "That has no lock that you can work."],
  [0x04b1, "Close it before locking it."],
  [0x04b2, "That is the wrong key."],
  [0x04b3, "Wait a moment before trying the lock again."],
  [0x04b4, "Picking a lock takes training."],
  [0x04be, "That is not yours."],
  [0x04c5, "Its magic needs a higher allegiance rank."],
  [0x04c6, "Its magic works only for one who is %."],
  [0x04c7, "Its magic needs more Arcane Lore."],
  [0x04c8, "It is out of mana."],
  [0x04c9, "Its magic needs more %."],
  [0x04ca, "Its magic works only for %."],
  [0x04cb, "Its magic needs a specialist in %."],
  [0x04d1, "That takes training in %."],
  [0x0506, "Finish your trade first."],
  [0x051a, "Only its owner can use that."],
  [0x054d, "Someone else is using the %."],
  [0x0587, "That is of no use to an Olthoi."],
  [0x0589, "The vendor will not deal with an Olthoi."],
  [0x058a, "% is too afraid of you."],
  [0x058d, "That is not something that you can use."],
  [0x058e, "They will have nothing to do with you."],
];

const WORDS = new Map(
  [MOVEMENT, PORTALS, RECALLS, USE, ...REFUSALS, SERVER_FAULTS, TIDINGS].flat(),
);

const HARMLESS: ReadonlySet<number> = new Set([
  WeenieErrorCode.none,
  WeenieErrorCode.teleported,
  WeenieErrorCode.onlyExamined,
  0x051d,
  ...TIDINGS.map(([code]) => code),
]);

/** Whether the code says that something which the player tried has not worked. */
export function isFailure(code: number): boolean {
  return !HARMLESS.has(code);
}

/** A line for the player, or undefined if the code is not worth one. Not every code is a failure. */
export function describeWeenieError(code: number, text = ""): string | undefined {
  if (SILENT.has(code)) return undefined;
  const words = WORDS.get(code);
  if (words) return words.replace("%", () => text || "?");
  return `The server answered with code ${hex(code, 4)}${text && ` (${text})`}.`;
}
