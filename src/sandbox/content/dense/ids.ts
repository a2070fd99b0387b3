/** Where the bulk that others name by number begins. Cheap to import: nothing is generated. */
export const FIRST = {
  texture: 0x05010000,
  /** Spells' icons come first, and then items'. */
  icon: 0x06020000,
  clothingTable: 0x10001000,
  garmentClass: 104_000,
  wearerClass: 105_000,
} as const;

/** So many of the first exist at any scale, so that one server can play on either. */
export const ALWAYS = { spellIcons: 300, clothingTables: 60 } as const;
