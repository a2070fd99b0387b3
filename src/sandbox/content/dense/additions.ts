import { addModel } from "../compile/model.ts";
import type { Country } from "../land/country.ts";
import type { RecordSet } from "../record-set.ts";
import type { Site } from "../site.ts";
import type { Spell } from "../tables/spells.ts";
import { cityBlocks, marketBlocks } from "./city.ts";
import { dungeons } from "./dungeons.ts";
import { addHeritages } from "./heritages.ts";
import { addSpareParts } from "./humans.ts";
import { COUNTRIES } from "./map.ts";
import { ornaments, stockroom } from "./ornaments.ts";
import { addOutfits } from "./outfits.ts";
import { addPictures } from "./pictures.ts";
import type { Scale } from "./scale.ts";
import { MORE_SPELLS } from "./spells.ts";
import { towers } from "./tower.ts";

/** What a preset has beyond the standard one. */
export interface Additions {
  readonly countries: readonly Country[];
  readonly sites: readonly Site[];
  readonly spells: readonly Spell[];
  /** By name. They come last, since they copy and revise the usual records. */
  readonly steps: Readonly<Record<string, (records: RecordSet) => void>>;
}

export function denseAdditions(scale: Scale): Additions {
  const props = ornaments(scale);
  const take = stockroom(scale, props);
  return {
    countries: COUNTRIES,
    sites: [
      ...cityBlocks(scale),
      ...marketBlocks(scale, take(300)),
      ...towers(scale, take(60)),
      ...dungeons(scale, take),
    ],
    spells: MORE_SPELLS,
    steps: {
      "Carving ornaments": (records) => {
        for (const prop of props) addModel(records, prop);
      },
      "Copying pictures": (records) => addPictures(records, scale),
      "Dyeing outfits": (records) => addOutfits(records, scale),
      "Founding heritages": (records) => {
        addSpareParts(records);
        addHeritages(records);
      },
    },
  };
}
