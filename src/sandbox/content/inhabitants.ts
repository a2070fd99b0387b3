import { addCreatures } from "./creatures/add-creatures.ts";
import { addEffects } from "./effects/add-effects.ts";
import { addFigure } from "./figure/add-figure.ts";
import { addWardrobe } from "./figure/wardrobe.ts";
import { addGear } from "./gear/add-gear.ts";
import { addEmblems } from "./icons/emblems.ts";
import { addIconLayers } from "./icons/layers.ts";
import { addObjectModels } from "./props/object-models.ts";
import type { RecordSet } from "./record-set.ts";
import { addSounds } from "./sounds/add-sounds.ts";

/** Adds every record of the catalogue: all that lives or is carried, and its sights and sounds. */
export function addInhabitants(records: RecordSet): void {
  addWardrobe(records, addFigure(records));
  addObjectModels(records);
  addCreatures(records);
  addGear(records);
  addEmblems(records);
  addIconLayers(records);
  addEffects(records);
  addSounds(records);
}
