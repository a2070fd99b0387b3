import { WeenieErrorCode } from "../../../protocol/messages/wording/weenie-errors.ts";

/** The weenie errors that the rules send. Not all are bad news. */
export const Code = {
  ...WeenieErrorCode,
  killedYourself: 0x4a,
  noAllegiance: 0x414,
  noHouse: 0x47f,
  enteredRoom: 0x51b,
  leftRoom: 0x51c,
  roomsEnabled: 0x51d,
  nobodyOfThatName: 0x52b,
  onlyPlayerKillers: 0x55f,
  onlyPlayerKillersLite: 0x560,
} as const;
