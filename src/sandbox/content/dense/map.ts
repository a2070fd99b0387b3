// Where the dense preset's places are. Those that copy one of retail's have its landblock.
import { landblockAt } from "../../../geometry/cell-id.ts";
import type { Country } from "../land/country.ts";
import { islet, plateau } from "./plateau.ts";

/** Its land outreaches the view from anywhere in it. */
export const CITY = plateau(landblockAt(0x50, 0x50), { built: 2, land: 14 });
export const MARKET = plateau(landblockAt(0xde, 0x51), { built: 1, land: 5 });
export const TOWERS = plateau(landblockAt(0x8e, 0x51), { built: 1, land: 5 });

export const ISLETS = {
  /** Each of these two has three by three dungeons under the sea to its west. */
  corner: islet(landblockAt(0x03, 0xf9)),
  shore: islet(landblockAt(0x03, 0x60)),
  /** These two differ only in the people, so that what they cost can be measured. */
  fair: islet(landblockAt(0x70, 0x70)),
  emptyFair: islet(landblockAt(0x70, 0x90)),
} as const;

export const COUNTRIES: readonly Country[] = [CITY, MARKET, TOWERS, ...Object.values(ISLETS)];

export const DUNGEONS = {
  maze: landblockAt(0x01, 0x30),
  labyrinth: landblockAt(0x00, 0xd1),
  academy: landblockAt(0x86, 0x03),
  network: landblockAt(0x00, 0x07),
} as const;
