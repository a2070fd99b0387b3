/** A motion command: class bits in the top byte, and its index in the low 16 bits. */
export type Command = number;

export const STANCE = {
  peace: 0x8000003d,
  unarmed: 0x8000003c,
  sword: 0x8000003e,
  swordAndShield: 0x80000040,
  dualWield: 0x80000046,
  magic: 0x80000049,
} as const;

/** States last until another replaces them. */
export const STATE = {
  ready: 0x41000003,
  walk: 0x45000005,
  walkBack: 0x45000006,
  run: 0x44000007,
  fallen: 0x40000008,
  on: 0x4000000b,
  off: 0x4000000c,
  turnRight: 0x6500000d,
  turnLeft: 0x6500000e,
  sidestepRight: 0x6500000f,
  sidestepLeft: 0x65000010,
  dead: 0x40000011,
  crouch: 0x41000012,
  sit: 0x41000013,
  sleep: 0x41000014,
  falling: 0x40000015,
} as const;

const STANCE_BIT = 0x80000000;
const STATE_BIT = 0x40000000;
const MODIFIER_BIT = 0x20000000;
const ACTION_BIT = 0x10000000;
const EMOTE_BIT = 0x02000000;

export function isStance(command: Command): boolean {
  return (command & STANCE_BIT) !== 0;
}

export function isState(command: Command): boolean {
  return (command & STATE_BIT) !== 0;
}

/** Turning and sidestepping, which are states of their own and can also go with another. */
export function isModifier(command: Command): boolean {
  return (command & MODIFIER_BIT) !== 0;
}

/** Actions play once, and the state then resumes. */
export function isAction(command: Command): boolean {
  return (command & ACTION_BIT) !== 0;
}

export function isEmote(command: Command): boolean {
  return (command & EMOTE_BIT) !== 0;
}

export function commandIndex(command: Command): number {
  return command & 0xffff;
}

/**
 * The top byte of every command, as runs: a first index, then the byte. Zero marks commands of the
 * interface, which move nothing. This is the last retail client's numbering, which ACE and the
 * final data files share; before 2015, indices from 0x10F up were three lower.
 */
// biome-ignore format: a table reads best as one
const CLASS_RUNS: readonly (readonly [firstIndex: number, topByte: number])[] = [
  [0x000, 0x00], [0x003, 0x41], [0x004, 0x40], [0x005, 0x45], [0x007, 0x44], [0x008, 0x40],
  [0x00d, 0x65], [0x011, 0x40], [0x012, 0x41], [0x015, 0x40], [0x03a, 0x20], [0x03b, 0x25],
  [0x03c, 0x80], [0x04a, 0x10], [0x04c, 0x13], [0x04d, 0x10], [0x079, 0x13], [0x09b, 0x12],
  [0x09c, 0x10], [0x0a2, 0x00], [0x0ca, 0x13], [0x0cd, 0x10], [0x0d3, 0x40], [0x0d4, 0x12],
  [0x0d5, 0x00], [0x0df, 0x12], [0x0e0, 0x40], [0x0e2, 0x10], [0x0e4, 0x40], [0x0e7, 0x00],
  [0x0e8, 0x80], [0x0ea, 0x43], [0x0f9, 0x42], [0x0fa, 0x43], [0x0fe, 0x00], [0x10e, 0x10],
  [0x112, 0x00], [0x118, 0x43], [0x119, 0x13], [0x11a, 0x43], [0x11d, 0x00], [0x11e, 0x10],
  [0x135, 0x13], [0x136, 0x40], [0x13a, 0x10], [0x13b, 0x80], [0x13d, 0x43], [0x14a, 0x13],
  [0x153, 0x10], [0x154, 0x00], [0x165, 0x10], [0x168, 0x00], [0x171, 0x10], [0x19c, 0x00],
];

/** The command that a server's 16-bit index stands for, if it is a motion. */
export function commandAt(index: number): Command | undefined {
  let run = 0;
  while (run + 1 < CLASS_RUNS.length && CLASS_RUNS[run + 1][0] <= index) run++;
  const topByte = CLASS_RUNS[run][1];
  return topByte ? ((topByte << 24) | index) >>> 0 : undefined;
}

const JUMPLESS_INDICES: readonly (readonly [first: number, last: number])[] = [
  [0x008, 0x008], // fallen
  [0x011, 0x014], // dead, crouching, sitting, sleeping
  [0x016, 0x018], // reloading, unloading, picking up
  [0x01e, 0x039], // aiming and casting
  [0x057, 0x057], // binding to a lifestone
  [0x06f, 0x078], // winding up a spell
  [0x12b, 0x134], // the same, in purple
  [0x19b, 0x19b], // a creature's warning of a spell
];

export function forbidsJumping(command: Command): boolean {
  const index = commandIndex(command);
  return JUMPLESS_INDICES.some(([first, last]) => first <= index && index <= last);
}
