import type { Fragment } from "../packets/fragment.ts";
import { LoginMethod, type LoginRequest } from "../packets/login-request.ts";
import type { Packet } from "../packets/packet.ts";

/** A chat message: the action's opcode, its sequence, Talk, and the text's length. */
const TALK = { opcode: 0xf7b1, action: 0x15, actionAt: 8, lengthAt: 12, textAt: 14 };
/** ACE's commands that take a password. */
const PASSWORD_COMMAND = /^\s*[@/]\s*(passwd|accountcreate|set-accountpassword)\s/i;
const ASTERISK = 0x2a;

/** The same packet without the password of a login, or the arguments of a password command. */
export function withoutPasswords(packet: Packet): Packet {
  const { sections } = packet;
  const loginRequest = sections.loginRequest && blankLogin(sections.loginRequest);
  const fragments = packet.fragments.map(blankCommand);
  if (!loginRequest && fragments.every((kept, i) => kept === packet.fragments[i])) return packet;
  return { ...packet, sections: { ...sections, loginRequest }, fragments };
}

function blankLogin({ version, proof }: LoginRequest): LoginRequest {
  const holdsPassword = proof.method === LoginMethod.account;
  const account = holdsPassword ? proof.account.replace(/:.*/s, ":") : proof.account;
  return { version, proof: { ...proof, account, secret: "" } };
}

/** A command is far shorter than a fragment, so only a message's first can hold one. */
function blankCommand(fragment: Fragment): Fragment {
  const { bytes, index } = fragment;
  if (index > 0 || bytes.length < TALK.textAt) return fragment;
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  if (view.getUint32(0, true) !== TALK.opcode) return fragment;
  if (view.getUint32(TALK.actionAt, true) !== TALK.action) return fragment;

  const end = TALK.textAt + view.getUint16(TALK.lengthAt, true);
  const command = PASSWORD_COMMAND.exec(String.fromCharCode(...bytes.subarray(TALK.textAt, end)));
  if (!command) return fragment;
  const blanked = Uint8Array.from(bytes).fill(ASTERISK, TALK.textAt + command[0].length, end);
  return { ...fragment, bytes: blanked };
}
