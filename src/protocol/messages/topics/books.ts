import { when } from "../../../codec/fields.ts";
import { bool32, i32, u32 } from "../../../codec/numbers.ts";
import { struct } from "../../../codec/struct.ts";
import type { Cases } from "../../../codec/variant.ts";
import { listOf } from "../wire/collections.ts";
import { constant } from "../wire/fields.ts";
import { wireText } from "../wire/text.ts";

const page = struct({
  authorId: u32,
  author: wireText,
  authorAccount: wireText,
  version: constant(u32, 0xffff_0002),
  hasText: bool32,
  anyoneMayEdit: bool32,
  text: when(({ hasText }: { hasText: boolean }) => hasText, wireText),
});

const pageNumber = { bookId: u32, index: i32 };
const outcome = { ...pageNumber, succeeded: bool32 };

export const bookEvents = {
  Book: [
    0x00b4,
    {
      bookId: u32,
      pageLimit: i32,
      pageCapacity: i32,
      charactersPerPage: i32,
      pages: listOf(page),
      inscription: wireText,
      scribeId: u32,
      scribe: wireText,
    },
  ],
  PageWritten: [0x00b5, outcome],
  PageAdded: [0x00b6, outcome],
  PageDeleted: [0x00b7, outcome],
  Page: [0x00b8, { ...pageNumber, page }],
  Inscription: [
    0x00c3,
    { objectId: u32, scribeId: u32, text: wireText, scribe: wireText, account: wireText },
  ],
} satisfies Cases;

export const bookActions = {
  OpenBook: [0x00aa, { bookId: u32 }],
  WritePage: [0x00ab, { ...pageNumber, text: wireText }],
  AddPage: [0x00ac, { bookId: u32 }],
  DeletePage: [0x00ad, pageNumber],
  ReadPage: [0x00ae, pageNumber],
  Inscribe: [0x00bf, { objectId: u32, text: wireText }],
} satisfies Cases;
