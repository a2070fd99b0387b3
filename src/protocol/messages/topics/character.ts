import { bool32, i32, u32 } from "../../../codec/numbers.ts";
import type { Cases } from "../../../codec/variant.ts";
import { Belongings } from "../structures/belongings.ts";
import { DescribedOptions, PlayerOptions, Shortcut } from "../structures/player-options.ts";
import { Abilities, Properties } from "../structures/qualities.ts";
import { listOf } from "../wire/collections.ts";
import { ignored } from "../wire/fields.ts";
import { wireText } from "../wire/text.ts";

const looks = {
  basePalette: u32,
  head: u32,
  hairTexture: u32,
  defaultHairTexture: u32,
  eyesTexture: u32,
  defaultEyesTexture: u32,
  noseTexture: u32,
  defaultNoseTexture: u32,
  mouthTexture: u32,
  defaultMouthTexture: u32,
  skinPalette: u32,
  hairPalette: u32,
  eyesPalette: u32,
  setup: u32,
  /** Turns off a heritage's effect, such as an Empyrean's floating. */
  suppressEffect: u32,
  secondOption: u32,
};

/** A question's kind, and a number that ties the answer to it. */
const question = { kind: u32, context: u32 };

export const characterEvents = {
  PlayerDescription: [
    0x0013,
    {
      properties: Properties,
      abilities: Abilities,
      options: DescribedOptions,
      ...Belongings.fields,
    },
  ],
  Titles: [0x0029, { version: ignored(u32, 1), shown: u32, titles: listOf(u32) }],
  TitleGained: [0x002b, { title: u32, show: bool32 }],
  StartBarber: [0x0075, looks],
  /** An empty name means the player. */
  Age: [0x01c3, { name: wireText, age: wireText }],
  Pong: [0x01ea, {}],
  AskConfirmation: [0x0274, { ...question, text: wireText }],
  ConfirmationClosed: [0x0276, question],
} satisfies Cases;

export const characterActions = {
  /** `option` is the switch's number, not its bit. */
  SetOption: [0x0005, { option: u32, on: bool32 }],
  ShowTitle: [0x002c, { title: u32 }],
  RaiseVital: [0x0044, { vital: u32, experience: u32 }],
  RaiseAttribute: [0x0045, { attribute: u32, experience: u32 }],
  RaiseSkill: [0x0046, { skill: u32, experience: u32 }],
  TrainSkill: [0x0047, { skill: u32, credits: i32 }],
  AddShortcut: [0x019c, Shortcut.fields],
  RemoveShortcut: [0x019d, { index: u32 }],
  SaveOptions: [0x01a1, { options: PlayerOptions }],
  // Zero means the player. ACE reads the id as a string's length, so it takes nothing else.
  QueryAge: [0x01c2, { objectId: u32 }],
  QueryBirth: [0x01c4, { objectId: u32 }],
  Ping: [0x01e9, {}],
  Confirm: [0x0275, { ...question, accepted: bool32 }],
  FinishBarber: [0x0311, looks],
} satisfies Cases;
