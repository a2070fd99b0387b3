// A tinker's chance by ACE's rules, for choosing among bags. The server's own figure decides.
import type { WeenieDescription } from "../../../protocol/messages/structures/weenie-description.ts";
import type { Properties } from "../appraisal/findings.ts";
import { workmanshipOf } from "../appraisal/item-rows.ts";
import { skillOf } from "../character/sheet.ts";
import { isFull } from "../salvage/bags.ts";
import type { Context } from "./feature.ts";
import { isFoolproof, tinkerOf } from "./tinkers.ts";

/** One or the other, or neither for a material that it does not know. */
export interface Estimate {
  readonly chance?: number;
  /** Why it cannot be applied. */
  readonly obstacle?: string;
}

/** By how many times the item has been tinkered. */
const WEAR = [1, 1.1, 1.3, 1.6, 2, 2.5, 3, 3.5, 4, 4.5];
export const MOST_TINKERS = WEAR.length;

const SKILL_CHECK_SLOPE = 0.03;
const IMBUE_AUGMENTATION = 0.05;

export function estimate(game: Context, bag: WeenieDescription, item: Properties): Estimate {
  if (!isFull(bag)) return { obstacle: "The bag is not full." };
  const tinker = tinkerOf(bag);
  if (!tinker) return {};
  const { hardness, isImbue } = tinker;
  const [workmanship, wear] = [workmanshipOf(item), WEAR[item.timesTinkered ?? 0]];
  const skill = skillOf(game, tinker.skill);
  if (!workmanship) return { obstacle: "The item has no workmanship." };
  if (!wear) return { obstacle: "The item takes no more tinkers." };
  if (isImbue && item.imbues) return { obstacle: "The item is imbued already." };
  if (!skill || skill.training === "untrained") {
    return { obstacle: `It takes training in ${skill?.name ?? "tinkering"}.` };
  }
  if (isFoolproof(bag)) return { chance: 1 };

  const quality = bag.workmanship ?? 0;
  // Salvage that is as fine as the item helps twice as much.
  const help = (quality * (quality >= workmanship ? 2 : 1)) / 5;
  // Without the nudge, 220.99999 would lose a whole point.
  const difficulty = Math.floor(hardness * (5 + 2 * workmanship - help) * wear + 1e-6);
  const lead = skill.level + game.character.integer("craftingAuras") - difficulty;
  const chance = 1 / (1 + Math.exp(-SKILL_CHECK_SLOPE * lead));
  if (!isImbue) return { chance };
  return { chance: chance / 3 + IMBUE_AUGMENTATION * game.character.integer("imbueAugmentations") };
}
