import { WeenieErrorCode } from "../../../protocol/messages/wording/weenie-errors.ts";

/** The weenie errors that the rules send. Not all are bad news. */
// biome-ignore format: a row for each family
export const Code = {
  ...WeenieErrorCode,
  tooBusyForGifts: 0x1e, stuck: 0x29, noSuchObject: 0x38, attuned: 0x426,
  refusesGifts: 0x3ef, unwanted: 0x46a, notOwned: 0x4be, notASalvageTool: 0x52a,
  alreadyUnlocked: 0x4af, hasNoLock: 0x4b0, lockIsOpen: 0x4b1, wrongKey: 0x4b2,
  untrainedInHealing: 0x4fc, cannotHealThat: 0x4fe, atFullHealth: 0x4ff,
  killedYourself: 0x4a, inTheAir: 0x4eb, outOfRange: 0x550,
  unknownSpell: 0x3fc, lacksComponents: 0x400, lacksMana: 0x401, noTarget: 0x42c,
  noHouse: 0x47f, onlyPlayerKillers: 0x55f, onlyPlayerKillersLite: 0x560,
  enteredRoom: 0x51b, leftRoom: 0x51c, roomsEnabled: 0x51d, nobodyOfThatName: 0x52b, blocked: 0x51f,
  away: 0x55e,
  alreadySworn: 0x40b, ignoresOaths: 0x40d, noAllegiance: 0x414, notInYourAllegiance: 0x494,
  ignoresFellowships: 0x417, notTheLeader: 0x41d, fellowshipFull: 0x41e,
  fellowshipOpened: 0x50b, fellowshipClosed: 0x50c, newLeader: 0x50d, passedLeadership: 0x50e,
  noFellowship: 0x50f,
  ignoresTrades: 0x44c, tooFarToTrade: 0x44e, alreadyTrading: 0x44f,
  beingTraded: 0x453, tradeNeedsPeace: 0x455, notTrading: 0x458,
} as const;
