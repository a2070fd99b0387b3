import type { Feature } from "../feature.ts";
import { arrow } from "./arrow/feature.ts";
import { broadcasts } from "./broadcasts/feature.ts";
import { buffs } from "./buffs/feature.ts";
import { byProfile } from "./by-profile/feature.ts";
import { clientCommands } from "./client-commands/feature.ts";
import { combat } from "./combat/feature.ts";
import { company } from "./company/feature.ts";
import { control } from "./control/feature.ts";
import { crafting } from "./crafting/feature.ts";
import { delays } from "./delays/feature.ts";
import { dialogs } from "./dialogs/feature.ts";
import { expressions } from "./expressions/feature.ts";
import { gameFunctions } from "./game-functions/feature.ts";
import { giving } from "./giving/feature.ts";
import { handling } from "./handling/feature.ts";
import { jumping } from "./jumping/feature.ts";
import { loot } from "./loot/feature.ts";
import { looting } from "./looting/feature.ts";
import { metas } from "./metas/feature.ts";
import { navigation } from "./navigation/feature.ts";
import { openedContainers } from "./opened-containers/feature.ts";
import { pluginOptions } from "./plugin-options/feature.ts";
import { quests } from "./quests/feature.ts";
import { recovery } from "./recovery/feature.ts";
import { recruiting } from "./recruiting/feature.ts";
import { reports } from "./reports/feature.ts";
import { routeEditing } from "./route-editing/feature.ts";
import { salvaging } from "./salvaging/feature.ts";
import { settings } from "./settings/feature.ts";
import { shopping } from "./shopping/feature.ts";
import { tally } from "./tally/feature.ts";
import { team } from "./team/feature.ts";
import { tidying } from "./tidying/feature.ts";
import { using } from "./using/feature.ts";
import { views } from "./views/feature.ts";
import { vitals } from "./vitals/feature.ts";

export const FEATURES: readonly Feature[] = [
  control,
  settings,
  pluginOptions,
  using,
  giving,
  handling,
  jumping,
  company,
  dialogs,
  delays,
  broadcasts,
  reports,
  clientCommands,
  byProfile,
  tally,
  // Before the vitals, whose spells need the components that it makes.
  crafting,
  vitals,
  buffs,
  combat,
  recovery,
  recruiting,
  arrow,
  team,
  navigation,
  loot,
  looting,
  openedContainers,
  salvaging,
  shopping,
  tidying,
  routeEditing,
  expressions,
  gameFunctions,
  quests,
  views,
  // Last, since what a meta restores takes the place of what the others have.
  metas,
  // Within a task's name, and for `restore` and `advance`, the earlier comes first.
];
