export const HouseKind = { cottage: 1, villa: 2, mansion: 3, apartment: 4 } as const;

/** Bits of a house offer's `flags`. */
export const OfferFlag = { active: 0x1, needsMonarch: 0x2 } as const;

/** Bits of a guest list's `flags`. A house's restrictions use only the first. */
export const AccessFlag = { open: 0x1, allegianceGuests: 0x2, allegianceStorage: 0x4 } as const;

/** What an officer can ask of the monarch's house. */
export const SharingCommand = {
  report: 1,
  guests: { open: 2, close: 3 },
  storage: { open: 4, close: 5 },
} as const;
