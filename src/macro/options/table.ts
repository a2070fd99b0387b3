// VirindiTank's options, by its own names and with its defaults. Files and metas depend on both.
import {
  choice,
  decimal,
  flag,
  lacking,
  margin,
  oldClient,
  percent,
  range,
  seconds,
  text,
  tries,
  whole,
} from "./kinds.ts";

const PROFILES = ["Custom", "All", "None", "B", "BPS", "BPSA"];

// biome-ignore format: a table reads best with a line for each
const GENERAL = {
  EnableBuffing: flag(true, "Keep buffs up"),
  EnableCombat: flag(true, "Fight monsters"),
  EnableLooting: flag(false, "Loot corpses by the loot profile"),
  EnableMeta: flag(false, "Run the meta"),
  EnableNav: flag(false, "Follow the route"),
  LootPriorityBoost: flag(false, "Loot before fighting"),
  NavPriorityBoost: flag(false, "Follow the route before fighting"),
  IdlePeaceMode: flag(false, "Leave the fighting stance when there is nothing to fight"),
  StopMacroOnDeath: flag(false, "Stop at a death, and do not go back to the corpse"),
  AutoFellowManagement: flag(true, "As a fellowship's leader, recruit those who ask"),
  DropToPeaceModeRetryCount: oldClient(whole(34, "Tries at peace mode before a change of weapon")),
  WhoYouGonnaCall: oldClient(flag(true, "Announce each ghost that is deleted")),
};

// biome-ignore format: as above
const FIGHTING = {
  AttackDistance: range(5, "Monsters this near are attacked"),
  AttackMinimumDistance: range(0, "Monsters nearer than this are left alone"),
  ApproachDistance: range(0, "Monsters this near are walked to"),
  TargetSelectMethod: choice(3, ["By range", "By angle", "Both"], "Which of equal priority comes first: the nearest, or the one most ahead"),
  TargetSelectAngleRange: range(5, "With Both, monsters this near are chosen by angle"),
  TargetLock: flag(false, "Fight the monster that you select first"),
  DefaultMeleeAttackHeight: choice(2, ["High", "Medium", "Low"], "The height of blows and shots"),
  AutoAttackPower: flag(true, "Choose each blow's power. Otherwise it is what /vt setattackbar set"),
  UseRecklessness: flag(true, "Keep the power where Recklessness works, if that is trained"),
  "SpellDiffExcessThreshold-Hunt": margin(25, "By how much skill must exceed a spell's difficulty in a fight"),
  SpellRangeFudge: { ...decimal(1, "Taken off each spell's range, for safety", "metres"), least: -Infinity },
  UseArcs: choice(1, ["No", "At Range", "Yes"], "Cast an arc where it is as strong as the bolt"),
  ArcRange: range(5, "With At Range, monsters this far get arcs"),
  RingDistance: range(5, "Monsters this near count towards a ring"),
  MinimumRingTargets: whole(4, "How many monsters make a ring worth casting"),
  DebuffEachFirst: choice(1, ["One", "Priority", "All"], "Which monsters are debuffed before any is attacked"),
  DebuffPrecastSeconds: seconds(5, "Renew a debuff this long before it ends"),
  DebuffSelectionMethod: choice(2, ["SpellLevel", "Skill"], "Whether a wand's spell or your own is the better debuff"),
  AllowDebuffFallback: flag(false, "Cast a debuff as a spell when a wall stops a thrown one"),
  SwitchWandsToDebuff: flag(false, "Take up the monster's own wand for its debuffs too"),
  DoJiggle: flag(false, "Step aside between casts, to dodge bolts"),
  UseBreakableTurnTo: flag(true, "Turn to a target before the cast, so that something urgent can come between"),
  UseProjectileAwareness: flag(true, "Shoot and cast only along a clear line"),
  BlacklistMonsterAttemptCount: tries(4, "After so many attacks that do not reach it, a monster is left alone"),
  BlacklistMonsterTimeoutSeconds: seconds(120, "For how long it is left alone"),
  DeleteGhostMonsters: flag(true, "Give up for good on a monster at which casts never begin"),
  GhostMonsterSpellAttemptCount: tries(200, "How many such casts that takes"),
  DeleteGhostMonstersByHPTracker: flag(true, "Give up for good on a monster whose health the server never tells"),
  GhostDeleteHPTrackerSeconds: seconds(30, "How long a silence that takes"),
  SummonPets: flag(true, "Summon a pet for a fight"),
  PetRangeMode: choice(0, ["AttackDistance", "PetCustomRange"], "Which range counts monsters for a pet", 0),
  PetCustomRange: range(5, "Monsters this near count towards a pet"),
  PetMonsterDensity: whole(1, "How many monsters make a pet worth summoning"),
  "PetRefillCount-Normal": whole(1, "Refill an essence with so few uses left, in a fight"),
  "PetRefillCount-Idle": whole(3, "Refill an essence with so few uses left, between fights"),
  CollisionProjectileRadius: oldClient(decimal(0.4, "The size of the probe for walls", "metres")),
  CollisionStepDistance: oldClient(decimal(0.7, "The stride of the probe for walls", "metres")),
  MaximumCollisionChecksPerTick: oldClient(whole(500, "How many such probes a frame may have")),
  ShowCollisionDebug: oldClient(flag(false, "Draw those probes")),
};

// biome-ignore format: as above
const VITALS = {
  "Recharge-Norm-HitP": percent(75, "Heal below this, before all else"),
  "Recharge-Norm-Stam": percent(50, "Restore stamina below this, before all else"),
  "Recharge-Norm-Mana": percent(50, "Restore mana below this, before all else"),
  "Recharge-NoTarg-HitP": percent(1, "Heal below this when no monster is near"),
  "Recharge-NoTarg-Stam": percent(1, "Restore stamina below this when no monster is near"),
  "Recharge-NoTarg-Mana": percent(1, "Restore mana below this when no monster is near"),
  RechargeBoostAmount: whole(40, "Once the wand is out to restore a vital, aim this much higher", "points"),
  RechargeBoostTimeSeconds: decimal(5, "For how long it aims higher", "seconds"),
  ClearLevelBoostFlagOnCast: flag(true, "Aim higher for one spell only"),
  MinimumHealKitSuccessChance: percent(95, "Use a healing kit only with this chance or better"),
  UseKitsInMagicMode: flag(true, "Use healing kits while a wand is out"),
  GoToPeaceModeToUseKits: flag(false, "Leave the fighting stance to use a kit"),
  StaminaToHealthMultiplier: decimal(1.9, "How many heals Stamina to Health must be worth"),
  ManaToHealthMultiplier: decimal(2.8, "How many heals Mana to Health must be worth"),
  CastDispelSelf: flag(false, "Dispel a vulnerability by a spell"),
  UseDispelItems: flag(false, "Dispel a vulnerability by a gem or a potion"),
  UseDispelDrum: lacking(flag(false, "Dispel fellows' vulnerabilities with an Awakener"), "the macro dispels only its own character"),
  RefillWornMana: flag(true, "Refill worn items from mana stones and charges"),
  "RefillWornMana-Item-ManaPercent": percent(33, "Refill when a worn item's mana is below this"),
  ManaChargesWhenOff: flag(true, "Go on refilling them when the macro has been stopped"),
  DoHelp: flag(true, "Restore fellows' vitals"),
  "Recharge-Helper-HitP": percent(20, "Heal a fellow below this"),
  "Recharge-Helper-Stam": percent(1, "Restore a fellow's stamina below this"),
  "Recharge-Helper-Mana": percent(1, "Restore a fellow's mana below this"),
  HelperDistanceHitP: range(74.5, "Fellows this near are healed"),
  HelperDistanceStam: range(74.5, "Fellows this near get stamina"),
  HelperDistanceMana: range(40, "Fellows this near get mana"),
  UseHealersHeart: flag(true, "Heal fellows with a Healer's Heart"),
  JumpOutWandCasting: oldClient(flag(false, "Jump to cut a wand's cast short")),
};

// biome-ignore format: as above
const BUFFING = {
  "SpellDiffExcessThreshold-Buff": margin(5, "By how much skill must exceed a buff's difficulty"),
  RebuffTimeRemainingSeconds: seconds(300, "Renew a buff with this long left"),
  IdleBuffTopoff: flag(false, "Renew buffs early when there is nothing else to do"),
  IdleBuffTopoffTimeSeconds: seconds(1200, "Those with this long left"),
  BuffCastRecast_Seconds: seconds(30, "After a buff, renew the others this much sooner"),
  BuffCastRecastReset_Seconds: seconds(30, "For how long after a buff that holds"),
  BuffProfile_Prots: choice(2, [...PROFILES, "ALFC", "BPSAC"], "Which protections are cast"),
  BuffProfile_Banes: choice(2, [...PROFILES, "BPSAC", "ALFC"], "Which banes are cast"),
  "BuffProfile-Prots": text("ALFCBPS", "The Custom protections: acid, lightning, fire, cold, bludgeon, pierce, slash"),
  "BuffProfile-Banes": text("ALFCBPS", "The Custom banes, by the same letters"),
  "BuffWithUntrained-Item": whole(80, "Up to this level, buff with Item Enchantment though it is untrained"),
  "BuffWithUntrained-Creature": whole(80, "Up to this level, buff with Creature Enchantment though it is untrained"),
  "BuffWithUntrained-Life": whole(80, "Up to this level, buff with Life Magic though it is untrained"),
  BlacklistedSpellComps: text("", "No spell that needs one of these components is cast"),
  RandomHelperBuffs: flag(false, "Buff players nearby at random"),
  RandomHelperIntervalSeconds: decimal(5, "The time between those buffs", "seconds"),
  FastCastBuffs: oldClient(flag(false, "Cut each buff's animation short by moving")),
};

// biome-ignore format: as above
const LOOTING = {
  "CorpseApproachRange-Max": range(0, "Corpses this near are walked to"),
  "CorpseApproachRange-Min": range(3.36, "How near to a corpse it walks"),
  LootAllCorpses: flag(false, "Loot what strangers have killed"),
  LootFellowCorpses: flag(false, "Loot what fellows have killed"),
  LootOnlyRareCorpses: flag(false, "Loot only corpses that hold a rare"),
  ReadUnknownScrolls: flag(true, "Take and read scrolls of spells that you lack"),
  CombineSalvage: flag(true, "Combine bags of salvage as the loot profile says"),
  AutoStack: flag(true, "Merge stacks of one kind"),
  AutoCram: flag(false, "Move items from the main pack to the others"),
  ManaStoneLootCount: whole(4, "Take mana stones until you have so many"),
  ManaTankMinimumMana: whole(1000, "Drain loot with this much mana into an empty stone", "points"),
  CorpseCacheTimeoutMinutes: decimal(60, "For how long a looted corpse is remembered", "minutes"),
  CorpseOpenTimeoutSeconds: decimal(1.5, "The wait before a corpse that did not open is tried again", "seconds"),
  BlacklistCorpseOpenAttemptCount: tries(30, "After so many tries, a corpse is left alone"),
  BlacklistCorpseOpenTimeoutSeconds: seconds(200, "For how long it is left alone"),
  CorpseItemAppearanceTimeoutSeconds: decimal(6, "The longest wait for a corpse's items", "seconds"),
  CorpseItemIDTimeoutSeconds: decimal(60, "The longest wait for their appraisals", "seconds"),
  CorpseLootItemMaxAttempts: tries(20, "After so many tries, an item is left"),
};

// biome-ignore format: as above
const NAVIGATION = {
  NavCloseStopRange: range(2, "A route's point is reached from this near"),
  NavFarStopRange: decimal(999999, "A point or a leader further than this is not followed", "map units"),
  UsePortalDistance: oldClient(range(4, "A portal is used from this near")),
  FollowAroundCorners: oldClient(flag(true, "Follow a leader's own path")),
  OpenDoors: flag(false, "Open doors beside the path too, and pick locks"),
  DoorOpenRange: range(4, "Doors this near are opened"),
  DoorIDRange: oldClient(range(20, "Doors this near are examined for a lock")),
  DoorLockpickDiffExcessThreshold: margin(-50, "By how much Lockpick must exceed a lock's difficulty"),
};

// biome-ignore format: as above
const CRAFTING = {
  AutoCraftItems: flag(true, "Make the listed kits, potions and rations"),
  IdleCraftCount_HealthKits: whole(2, "How many healing kits to make"),
  IdleCraftCount_StamKits: whole(2, "How many stamina kits to make"),
  IdleCraftCount_ManaKits: whole(2, "How many mana kits to make"),
  IdleCraftCount_HealthFood: whole(15, "How many foods for health to make"),
  IdleCraftCount_StamFood: whole(15, "How many foods for stamina to make"),
  IdleCraftCount_ManaFood: whole(15, "How many foods for mana to make"),
  ArrowheadFletchDiffExcessThreshold: margin(10, "By how much Fletching must exceed an arrowhead's difficulty"),
  UseSpecialAmmo: choice(0, ["None", "Raider", "SCurrency", "Both"], "Which costly ammunition to make", 0),
  SplitPeas: flag(true, "Split peas into components"),
  "SpellCompMin-Critical": whole(4, "With fewer of a component, split a pea before all else"),
  "SpellCompMin-Normal": whole(20, "With fewer of a component, split a pea after buffing"),
  "SpellCompMin-Idle": whole(20, "With fewer of a component, split a pea when idle"),
};

export const OPTIONS = {
  ...GENERAL,
  ...FIGHTING,
  ...VITALS,
  ...BUFFING,
  ...LOOTING,
  ...NAVIGATION,
  ...CRAFTING,
};

export const OPTION_GROUPS = {
  General: GENERAL,
  Fighting: FIGHTING,
  Vitals: VITALS,
  Buffing: BUFFING,
  Looting: LOOTING,
  Navigation: NAVIGATION,
  Crafting: CRAFTING,
};

export type OptionName = keyof typeof OPTIONS;
export type OptionValues = { [Name in OptionName]: (typeof OPTIONS)[Name]["initial"] };

export const OPTION_NAMES = Object.keys(OPTIONS) as OptionName[];
