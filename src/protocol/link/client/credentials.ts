import { encode } from "../../../codec/codec.ts";
import { LayoutError } from "../../../codec/layout-error.ts";
import { paddedText } from "../../../codec/text.ts";
import { CLIENT_VERSION, LoginMethod, type LoginRequest } from "../../packets/login-request.ts";

export interface Credentials {
  readonly account: string;
  readonly password: string;
  /** GDLE takes the password as part of the account name. The default is "ace". */
  readonly emulator?: "ace" | "gdle" | undefined;
}

/** ACE's limit. */
const LONGEST_ACCOUNT = 50;
/** ACE misreads the two-byte length of a longer one. */
const LONGEST_PASSWORD = 127;

/** Why these cannot be sent, if they cannot. It never quotes them. */
export function credentialsProblem({ account, password }: Credentials): string | undefined {
  // ACE reads the name as UTF-8, and on other characters mangles it or never answers.
  if (/[^ -~]/.test(account.trim()))
    return "The account name must be plain ASCII, without accents.";
  return (
    textProblem("account name", account.trim(), LONGEST_ACCOUNT) ??
    textProblem("password", password, LONGEST_PASSWORD)
  );
}

function textProblem(name: string, value: string, longest: number): string | undefined {
  if (value === "") return `The ${name} is empty.`;
  if (value.length > longest) return `The ${name} is longer than ${longest} characters.`;
  try {
    encode(paddedText, value);
    return undefined;
  } catch (error) {
    if (error instanceof LayoutError) return `The ${name} ${error.problem}.`;
    throw error;
  }
}

export function loginRequestFor({ account, password, emulator }: Credentials): LoginRequest {
  const name = account.trim().toLowerCase();
  const identity =
    emulator === "gdle"
      ? { method: LoginMethod.account, account: `${name}:${password}`, secret: "" }
      : { method: LoginMethod.password, account: name, secret: password };
  return {
    version: CLIENT_VERSION,
    proof: { ...identity, flags: 0, timestamp: 0, cryptoData: new Uint8Array() },
  };
}
