import { decodeClientMessage, encodeClientMessage } from "../messages/client.ts";
import { MessageError } from "../messages/message-error.ts";
import { Queue } from "../messages/queue.ts";
import type { Fragment } from "../packets/fragment.ts";
import { LoginMethod, type LoginRequest } from "../packets/login-request.ts";
import type { Packet } from "../packets/packet.ts";
import { orMessageError } from "./or-message-error.ts";

/** ACE's commands that take a password. */
const PASSWORD_COMMAND = /^\s*[@/]\s*(passwd|accountcreate|set-accountpassword)\s/i;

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

/** A command is far shorter than a fragment, so a longer message is not one. */
function blankCommand(fragment: Fragment): Fragment {
  if (fragment.queue !== Queue.actions || fragment.count > 1) return fragment;
  const message = orMessageError(() => decodeClientMessage(fragment.bytes));
  if (message instanceof MessageError || message.type !== "GameAction") return fragment;
  const command = message.action.type === "Talk" && PASSWORD_COMMAND.exec(message.action.text);
  if (!command) return fragment;
  const action = { type: "Talk", text: `${command[0]}***` } as const;
  return { ...fragment, bytes: encodeClientMessage({ ...message, action }) };
}
