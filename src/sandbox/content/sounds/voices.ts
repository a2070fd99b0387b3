import type { CreatureName, Sex } from "../catalogue.ts";
import { ENCHANTED, shimmer, TIDINGS } from "./magic.ts";
import * as noises from "./noises.ts";
import type { Levelled, Sounds } from "./sound-table.ts";
import {
  type Curve,
  crackle,
  echoed,
  HELD,
  hiss,
  mixed,
  type Samples,
  type Sound,
  SWELL,
  tone,
  type Vowel,
  voice,
} from "./synth.ts";

/** Makes a creature's call, of any length, along a curve of multiples of its usual pitch. */
type Throat = (seconds: number, pitch: Curve) => Samples;

function times(factor: number, curve: Curve): Curve {
  return curve.map((value) => value * factor);
}

function throat(hertz: number, vowel: Vowel, rasp: number): Throat {
  return (seconds, pitch) => voice(seconds, times(hertz, pitch), vowel, rasp);
}

/** ACE picks among three cries for a wound, and the motion tables name the rest. */
function calls(call: Throat, volume: number, footstep: Sound): Sounds {
  const cry = (seconds: number, ...pitch: number[]): Levelled => [
    () => call(seconds, pitch),
    volume,
  ];
  const wound = cry(0.22, 1.3, 1.5, 1);
  const step: Levelled = [footstep, volume * 0.35];
  return {
    ...noises.FIGHTING,
    ...ENCHANTED,
    footstep: step,
    footstep2: step,
    idle: cry(0.5, 0.8, 0.9, 0.75),
    attack: cry(0.26, 1, 1.25, 0.9),
    specialAttack: cry(1.2, 0.8, 1.3, 1.35, 1.25, 0.8),
    wound,
    wound2: cry(0.28, 1.55, 1.3, 0.9),
    wound3: wound,
    death: cry(0.9, 1.5, 1.4, 1, 0.75, 0.55),
  };
}

function person(hertz: number, size: number): Sounds {
  const ah: Vowel = [times(size, [620, 700, 480]), times(size, [1150, 1200, 950])];
  const { idle, specialAttack, ...cries } = calls(throat(hertz, ah, 0.25), 0.5, noises.padding);
  return { ...cries, ...noises.DOINGS, ...TIDINGS };
}

export const PEOPLE_SOUNDS: Readonly<Record<Sex, Sounds>> = {
  male: person(118, 1),
  female: person(225, 1.2),
};

const squeak: Throat = (seconds, pitch) =>
  tone(seconds * 0.7, times(2500, pitch), [0, 1, 0.2, 1, 0.3, 0.8, 0], [38, 0.08]);
const chitter: Throat = (seconds, pitch) =>
  mixed([hiss(seconds, times(3000, pitch), HELD, 3)], [crackle(seconds, 70, 1900, HELD)]);
const keen: Throat = (seconds, pitch) => echoed(tone(seconds, times(760, pitch), SWELL, [7, 0.04]));
const rattle: Throat = (seconds, pitch) =>
  mixed([hiss(seconds, times(700, pitch), HELD, 5)], [crackle(seconds, 40, 1200, HELD), 0.9]);
const bellow: Throat = (seconds, pitch) =>
  echoed(
    voice(
      seconds * 1.3,
      times(58, pitch),
      [
        [330, 520, 300],
        [700, 900, 620],
      ],
      0.6,
    ),
  );
const howl: Sound = () =>
  voice(
    1.5,
    [260, 430, 470, 460, 440, 330],
    [
      [420, 480, 400],
      [800, 940, 800],
    ],
    0.04,
  );

export const CREATURE_SOUNDS: Readonly<Record<CreatureName, Sounds>> = {
  rat: calls(squeak, 0.35, noises.skitter),
  wolf: {
    ...calls(
      throat(
        170,
        [
          [450, 750, 400],
          [1100, 1500, 900],
        ],
        0.8,
      ),
      0.7,
      noises.padding,
    ),
    specialAttack: [howl, 0.6],
  },
  skeleton: { ...calls(rattle, 0.6, noises.clatter), thump: [noises.collapse, 0.8] },
  spider: calls(chitter, 0.5, noises.skitter),
  wisp: { ...calls(keen, 0.5, shimmer), idle: [shimmer, 0.25] },
  barrowKing: { ...calls(bellow, 1, noises.stomp), smash: [noises.quake, 1] },
  boar: calls(
    throat(
      75,
      [
        [380, 520],
        [1500, 2100, 1300],
      ],
      0.9,
    ),
    0.7,
    noises.padding,
  ),
};
