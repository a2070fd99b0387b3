/** Feet, weapons and things. */
import type { Sounds } from "./sound-table.ts";
import {
  chime,
  crackle,
  HELD,
  hiss,
  type Layer,
  METAL,
  mixed,
  type Samples,
  type Sound,
  STRUCK,
  SWELL,
  tone,
  voice,
  WOOD,
} from "./synth.ts";

function thud(seconds: number, hertz: number): Samples {
  return mixed(
    [tone(seconds, [hertz * 1.6, hertz, hertz * 0.7], STRUCK)],
    [hiss(seconds * 0.6, [hertz * 5, hertz * 2], STRUCK), 0.7],
  );
}

function step(hertz: number): Sound {
  return () =>
    mixed(
      [thud(0.09, hertz)],
      [hiss(0.13, [hertz * 18, hertz * 11], STRUCK), 0.3, 0.015],
      [crackle(0.12, 160, hertz * 26, STRUCK), 0.25, 0.03],
    );
}

function swoosh(seconds: number, hertz: number): Sound {
  return () => hiss(seconds, [hertz * 0.5, hertz, hertz * 1.6, hertz * 0.6], SWELL, 3);
}

function jingle(...pitches: number[]): Samples {
  return mixed(
    ...pitches.map((hertz, at): Layer => [chime(0.22, hertz, METAL), 0.85 ** at, at * 0.045]),
  );
}

function latch(hertz: number): Samples {
  return mixed([chime(0.07, hertz, METAL)], [hiss(0.03, [3000], STRUCK), 0.8]);
}

function rustle(from: number, to: number): Samples {
  return hiss(0.22, [from, to], [0, 1, 0.3, 0.8, 0.2, 0]);
}

export const padding: Sound = () => mixed([thud(0.06, 130)], [hiss(0.07, [1500], STRUCK), 0.3]);
export const skitter: Sound = () => crackle(0.1, 60, 3400, HELD);
export const clatter: Sound = () =>
  mixed([crackle(0.14, 50, 1500, HELD)], [chime(0.08, 620, WOOD)]);
export const collapse: Sound = () =>
  mixed([crackle(1, 45, 1300, [0.3, 1, 0.8, 0.3, 0])], [crackle(0.9, 20, 640, HELD)]);
export const stomp: Sound = () => mixed([thud(0.3, 52)], [jingle(1900, 2300), 0.14, 0.02]);
export const quake: Sound = () =>
  mixed([thud(0.8, 44)], [crackle(0.9, 70, 900, STRUCK), 0.5, 0.05]);
export const burning: Sound = () =>
  mixed([hiss(2.4, [170, 240, 190], [0, 1, 0.8, 1, 0.9, 0]), 0.45], [crackle(2.4, 13, 2300, [1])]);
export const splashing: Sound = () =>
  mixed(
    [hiss(2.4, [2400], [0, 1, 1, 1, 1, 0]), 0.5],
    [crackle(2.4, 130, 1100, [0, 1, 1, 1, 1, 0])],
  );
export const ticking: Sound = () => mixed([latch(1500)], [latch(1150), 0.7, 0.5]);

function creak(hertz: number): Samples {
  const pitch = [1, 1.9, 1.4, 2.6, 2].map((ratio) => ratio * hertz);
  return voice(
    0.55,
    pitch,
    [
      [520, 700],
      [1300, 1750],
    ],
    0.12,
  );
}

export const HINGED: Sounds = {
  open: [() => mixed([latch(1100)], [creak(60), 0.6, 0.08]), 0.7],
  close: [
    () => mixed([thud(0.25, 85)], [chime(0.2, 190, WOOD), 0.6], [latch(900), 0.5, 0.06]),
    0.8,
  ],
  locked: [() => mixed([latch(620)], [latch(660), 0.8, 0.11], [latch(600), 1, 0.27]), 0.7],
  unlocked: [
    () => mixed([latch(1300), 0.6], [latch(800), 1, 0.16], [thud(0.1, 160), 0.6, 0.17]),
    0.8,
  ],
  lockpicking: [() => crackle(0.6, 16, 3600, [1]), 0.5],
  lockpickFailed: [() => jingle(2900, 2100), 0.5],
};

const lightSwing = swoosh(0.2, 1300);
const drop: Sound = () => mixed([thud(0.14, 120)], [rustle(1800, 900), 0.3]);

export const HANDLED: Sounds = {
  collision: [() => mixed([chime(0.14, 330, WOOD)], [thud(0.08, 180), 0.7]), 0.6],
  arrowWhiz: [lightSwing, 0.5],
  dropItem: [drop, 0.6],
  triggered: [() => latch(700), 0.7],
};

/** What anything that fights makes, or has made on it. */
export const FIGHTING: Sounds = {
  swoosh: [lightSwing, 0.5],
  swoosh2: [swoosh(0.28, 850), 0.6],
  swoosh3: [swoosh(0.42, 420), 0.8],
  thump: [() => thud(0.3, 70), 0.8],
  hitFlesh: [() => mixed([thud(0.16, 105)], [hiss(0.09, [1900, 700], STRUCK), 0.8]), 0.8],
  hitLeather: [() => mixed([thud(0.12, 150)], [hiss(0.05, [2600], STRUCK)]), 0.7],
  hitChain: [() => mixed([jingle(2700, 3300, 2400)], [thud(0.1, 140)]), 0.7],
  hitPlate: [() => mixed([chime(0.55, 680, METAL)], [hiss(0.04, [3500], STRUCK)]), 0.7],
};

const gulp = (): Samples => tone(0.11, [170, 260, 430], SWELL);
const crunch = (hertz: number): Samples => crackle(0.14, 400, hertz, STRUCK);

/** What only people do. */
export const DOINGS: Sounds = {
  ...HANDLED,
  footstep: [step(92), 0.3],
  footstep2: [step(80), 0.3],
  bowPull: [
    () =>
      voice(
        0.4,
        [32, 48, 80],
        [
          [420, 620],
          [1000, 1400],
        ],
        0.1,
      ),
    0.3,
  ],
  bowRelease: [() => mixed([chime(0.3, 165, [1, 2, 3, 4, 5])], [lightSwing(), 0.6]), 0.7],
  eat: [() => mixed([crunch(1900)], [crunch(1300), 0.6, 0.26], [crunch(1100), 0.4, 0.5]), 0.6],
  drink: [() => mixed([gulp()], [gulp(), 0.9, 0.25], [gulp(), 0.7, 0.5]), 0.6],
  wield: [
    () => mixed([hiss(0.24, [2600, 5200], SWELL, 6)], [chime(0.4, 2100, METAL), 0.4, 0.14]),
    0.4,
  ],
  unwield: [() => mixed([hiss(0.2, [4600, 2200], SWELL, 5)], [thud(0.07, 190), 0.7, 0.17]), 0.4],
  pickUpItem: [() => rustle(1100, 2600), 0.4],
  receiveItem: [() => jingle(2500, 3100, 2800, 3500), 0.5],
};
