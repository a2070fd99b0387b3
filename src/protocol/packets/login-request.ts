import { bytes } from "../../codec/bulk.ts";
import { convert, decode, encode, type Infer } from "../../codec/codec.ts";
import { counted } from "../../codec/collections.ts";
import { flagged } from "../../codec/fields.ts";
import { compressedUint, u32 } from "../../codec/numbers.ts";
import { struct } from "../../codec/struct.ts";
import { paddedText, text } from "../../codec/text.ts";

/** What the last retail client sends. ACE accepts no other. */
export const CLIENT_VERSION = "1802";

export const LoginMethod = { account: 1, password: 2 } as const;

const sizedBytes = counted(u32, bytes);
const secretText = text(compressedUint);

/** A password or ticket has a length of its own inside the field's, unless there is none. */
const secret = convert(
  sizedBytes,
  (stored) => (stored.length > 0 ? decode(secretText, stored) : ""),
  (value) => (value === "" ? new Uint8Array() : encode(secretText, value)),
);

const Proof = struct({
  method: u32,
  flags: u32,
  timestamp: u32,
  account: paddedText,
  actingAs: flagged("flags", 0x2, paddedText),
  cryptoData: sizedBytes,
  secret,
});

export const LoginRequest = struct({
  version: paddedText,
  proof: convert(
    sizedBytes,
    (stored) => decode(Proof, stored),
    (proof) => encode(Proof, proof),
  ),
});
export type LoginRequest = Infer<typeof LoginRequest>;
