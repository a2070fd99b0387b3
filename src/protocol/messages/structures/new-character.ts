import type { Infer } from "../../../codec/codec.ts";
import { bool32, f64, i32, u32 } from "../../../codec/numbers.ts";
import { type Hidden, struct } from "../../../codec/struct.ts";
import { listOf } from "../wire/collections.ts";
import { ignored } from "../wire/fields.ts";
import { wireText } from "../wire/text.ts";

/** Indices into the lists of the portal archive's character-creation record. */
const face = struct({
  eyes: i32,
  nose: i32,
  mouth: i32,
  hairColour: i32,
  eyeColour: i32,
  hairStyle: i32,
});

/** A style of -1 means none, which only headgear may have. */
const garment = struct({ style: i32, colour: u32 });

const choices = struct({
  heritage: u32,
  gender: u32,
  face,
  clothes: struct({ headgear: garment, shirt: garment, trousers: garment, footwear: garment }),
  /** From 0 to 1. */
  shades: struct({ skin: f64, hair: f64, headgear: f64, shirt: f64, trousers: f64, footwear: f64 }),
  template: i32,
  attributes: struct({
    strength: u32,
    endurance: u32,
    coordination: u32,
    quickness: u32,
    focus: u32,
    self: u32,
  }),
  slot: i32,
  classId: u32,
  /** A Training value for each skill id from 0. ACE boots a client that does not send 55. */
  skills: listOf(u32),
  name: wireText,
  startArea: u32,
  isAdmin: bool32,
  isEnvoy: bool32,
});
export type NewCharacter = Infer<typeof choices>;

function sumOfChoices(character: NewCharacter): number {
  const { heritage, gender, template } = character;
  const terms = [
    heritage,
    gender,
    template,
    ...Object.values(character.face),
    ...Object.values(character.clothes).map(({ style }) => style),
    ...Object.values(character.attributes),
  ];
  return terms.reduce((sum, term) => sum + term) >>> 0;
}

/** ACE does not check it, so neither do we. */
const checksum: Hidden = {
  skip: (reader) => reader.u32(),
  fill: (writer, character) => writer.u32(sumOfChoices(character as NewCharacter)),
};

export const NewCharacter = struct({ version: ignored(u32, 1), ...choices.fields, checksum });
