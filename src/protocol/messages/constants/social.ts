/** Bits that name the channels of TalkOnChannel and HearChannel. */
export const ChannelId = {
  abuse: 0x1,
  admin: 0x2,
  audit: 0x4,
  advocate1: 0x8,
  advocate2: 0x10,
  advocate3: 0x20,
  sentinel: 0x200,
  help: 0x400,
  fellowship: 0x800,
  vassals: 0x1000,
  patron: 0x2000,
  monarch: 0x4000,
  covassals: 0x100_0000,
  allegianceBroadcast: 0x200_0000,
  fellowshipBroadcast: 0x400_0000,
} as const;

/** The `roomKind` of a line in a chat room. ChatRooms gives the rooms' own ids. */
export const RoomKind = {
  allegiance: 1,
  general: 2,
  trade: 3,
  lookingForGroup: 4,
  roleplay: 5,
  society: 6,
  celestialHand: 7,
  eldrytchWeb: 8,
  radiantBlood: 9,
  olthoi: 10,
} as const;

export const FriendChange = { wholeList: 0, added: 1, removed: 2, presence: 4 } as const;

export const FellowChange = { whole: 1, vitals: 3 } as const;
