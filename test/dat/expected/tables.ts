import { each, fields, keyed, onlyIf, position, same } from "./translate.ts";

const appearance = fields({
  version: "unknownByte",
  palette: onlyIf(({ subPalettes }) => subPalettes.length > 0, "paletteId.dataId"),
  subPalettes: [
    "subPalettes",
    each(fields({ palette: "subId.dataId", offset: "offset", length: "numColors" })),
  ],
  textures: [
    "textureChanges",
    each(fields({ part: "partIndex", from: "oldTexture.dataId", to: "newTexture.dataId" })),
  ],
  parts: ["animPartChanges", each(fields({ part: "partIndex", gfxObj: "partId.dataId" }))],
});
const strip = { icon: "iconId", appearance: ["objDesc", appearance] };
const garments = each(fields({ ...same("name clothingTable"), weenie: "weenieDefault" }));
const gender = fields({
  ...same("name scale soundTable basePalette motionTable combatTable"),
  setup: "setupId",
  icon: "iconId",
  skinPaletteSet: "skinPalSet",
  scriptTable: "physicsTable",
  appearance: ["baseObjDesc", appearance],
  hairColours: "hairColors",
  hairStyles: ["hairStyles", each(fields({ ...strip, ...same("bald alternateSetup") }))],
  eyeColours: "eyeColors",
  eyes: [
    "eyeStrips",
    each(fields({ ...strip, baldIcon: "baldIconId", baldAppearance: ["baldObjDesc", appearance] })),
  ],
  noses: ["noseStrips", each(fields(strip))],
  mouths: ["mouthStrips", each(fields(strip))],
  headgear: ["headgears", garments],
  shirts: ["shirts", garments],
  trousers: ["pants", garments],
  footwear: ["footwear", garments],
  clothingColours: "clothingColors",
});
const profession = fields({
  ...same("name title strength endurance coordination quickness focus self"),
  icon: "iconId",
  trainedSkills: "normalSkills",
  specialisedSkills: "primarySkills",
});
const heritage = fields({
  ...same("name attributeCredits skillCredits"),
  icon: "iconId",
  setup: "setupId",
  backdropSetup: "environmentSetupId",
  primaryAreas: "primaryStartAreas",
  secondaryAreas: "secondaryStartAreas",
  skillCosts: [
    "skills",
    each(fields({ skill: "id", trainedCost: "normalCost", specialisedCost: "primaryCost" })),
  ],
  professions: ["templates", each(profession)],
  genders: ["genders", keyed(gender)],
});

const formula = fields({
  bonus: "additiveBonus",
  firstWeight: "attribute1Multiplier",
  secondWeight: "attribute2Multiplier",
  divisor: "divisor",
  firstAttribute: "attribute1",
  secondAttribute: "attribute2",
});
const skill = fields({
  ...same("description name trainedCost category upperBound lowerBound"),
  icon: "iconId",
  specialisedCost: "specializedCost",
  offeredAtCreation: "chargenUse",
  minTraining: "minLevel",
  formula: ["formula", formula],
  learnModifier: "learnMod",
});

const spell = fields({
  ...same("name description school icon category power formulaVersion componentLoss"),
  ...same("casterEffect targetEffect fizzleEffect recoveryInterval recoveryAmount displayOrder"),
  flags: "bitfield",
  mana: "baseMana",
  baseRange: "baseRangeConstant",
  rangePerSkill: "baseRangeMod",
  economyModifier: "spellEconomyMod",
  kind: "metaSpellType",
  id: "metaSpellId",
  enchantment: onlyIf(
    ({ metaSpellType }) => [1, 12].includes(metaSpellType),
    fields(same("duration degradeModifier degradeLimit")),
  ),
  portalLifetime: onlyIf(({ metaSpellType }) => metaSpellType === 7, "portalLifetime"),
  formula: ({ components }) => Array.from({ length: 8 }, (_, slot) => components[slot] ?? 0),
  targetTypes: "nonComponentTargetType",
  manaPerTarget: "manaMod",
});
const spellSet = ({ spellSetTiers }) => keyed(({ spells }) => spells)(spellSetTiers);
const component = fields({
  ...same("name category icon gesture"),
  role: "type",
  gestureSeconds: "time",
  syllable: "text",
  lossModifier: "cDM",
});

const contract = fields({
  ...same("version description"),
  id: "contractId",
  name: "contractName",
  progressDescription: "descriptionProgress",
  giver: "nameNPCStart",
  receiver: "nameNPCEnd",
  questFlags: fields({
    stamped: "questflagStamped",
    started: "questflagStarted",
    finished: "questflagFinished",
    progress: "questflagProgress",
    timer: "questflagTimer",
    repeatTime: "questflagRepeatTime",
  }),
  giverPosition: ["locationNPCStart", position],
  receiverPosition: ["locationNPCEnd", position],
  area: ["locationQuestArea", position],
});

const coveredPart = fields({
  part: "index",
  gfxObj: "modelId",
  textures: ["cloTextureEffects", each(fields({ from: "oldTexture", to: "newTexture" }))],
});
const dyed = fields({
  ranges: ["ranges", each(fields({ offset: "offset", length: "numColors" }))],
  paletteSet: "paletteSet",
});

const enumIdMap = fields({
  client: fields({ ids: "clientEnumToID", names: "clientEnumToName" }),
  server: fields({ ids: "serverEnumToID", names: "serverEnumToName" }),
});
const phrase = fields({
  table: "dataId",
  pieces: "strings",
  variables: "variables",
  hasVariableNames: "isVarNameTableWorthPacking",
});

export const tables = {
  CharGen: fields({
    secondId: "dataId",
    startingAreas: [
      "startingAreas",
      each(fields({ name: "name", positions: ["locations", each(position)] })),
    ],
    heritages: ["heritageGroups", keyed(heritage)],
  }),
  VitalTable: fields({
    health: ["health", formula],
    stamina: ["stamina", formula],
    mana: ["mana", formula],
  }),
  SkillTable: fields({ skills: ["skills", keyed(skill)] }),
  ExperienceTable: fields({
    ...same("attributes vitals trainedSkills levels skillCredits"),
    specialisedSkills: "specializedSkills",
  }),
  SpellTable: fields({ spells: ["spells", keyed(spell)], sets: ["spellsSets", keyed(spellSet)] }),
  SpellComponentTable: fields({ components: ["components", keyed(component)] }),
  ChatPoseTable: ({ chatPoses, chatEmotes }) => ({
    poses: chatPoses,
    emotes: Object.fromEntries(
      Object.entries(chatEmotes).map(([name, { myEmote, otherEmote }]) => [
        name,
        { toSelf: myEmote, toOthers: otherEmote },
      ]),
    ),
  }),
  ContractTable: fields({ contracts: ["contracts", keyed(contract)] }),
  ClothingTable: fields({
    bodies: [
      "clothingBaseEffects",
      keyed(({ cloObjectEffects }) => cloObjectEffects.map(coveredPart)),
    ],
    dyes: [
      "clothingSubPalEffects",
      keyed(fields({ icon: "icon", subPalettes: ["cloSubPalettes", each(dyed)] })),
    ],
  }),
  CombatTable: fields({
    manoeuvres: [
      "combatManeuvers",
      each(
        fields({
          stance: "style",
          height: "attackHeight",
          minSkill: "minSkillLevel",
          ...same("attackType motion"),
        }),
      ),
    ],
  }),
  EnumMapper: fields({ base: "baseEnumMap", names: "idToStringMap" }),
  EnumIdMap: enumIdMap,
  DualEnumIdMap: enumIdMap,
  StringTable: fields({ version: "language", phrases: ["strings", keyed(phrase)] }),
};
