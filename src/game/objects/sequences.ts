import type { ObjectSequences } from "../../protocol/messages/structures/physics-description.ts";

export function isNewer(incoming: number, known: number): boolean {
  // Sequences wrap at 16 bits. A plain comparison would reject
  // fresh updates after rollover and freeze the object in place.
  const ahead = (incoming - known) & 0xffff;
  return ahead !== 0 && ahead < 0x8000;
}

/** Spreading would give each copy a hidden class of its own, and slow down every read of any. */
export function copySequences(from: ObjectSequences): ObjectSequences {
  const { position, movement, state, vector, teleport } = from;
  const { serverControl, forcePosition, appearance, instance } = from;
  return {
    position,
    movement,
    state,
    vector,
    teleport,
    serverControl,
    forcePosition,
    appearance,
    instance,
  };
}

/** Takes on one sequence of a message if it is newer, and says whether it was. */
export function adopt<Name extends keyof ObjectSequences>(
  known: ObjectSequences,
  name: Name,
  incoming: Readonly<Record<Name, number>>,
): boolean {
  if (!isNewer(incoming[name], known[name])) return false;
  known[name] = incoming[name] as ObjectSequences[Name];
  return true;
}
