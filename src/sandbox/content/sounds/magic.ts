import type { BoltName } from "../catalogue.ts";
import type { Sounds } from "./sound-table.ts";
import {
  chime,
  crackle,
  echoed,
  HELD,
  hiss,
  METAL,
  mixed,
  type Sound,
  STRUCK,
  SWELL,
  tone,
  tune,
  WOOD,
} from "./synth.ts";

function rising(root: number, notes: number[]): Sound {
  return () => mixed([tune(root, 0.08, 0.7, notes)], [hiss(0.7, [1500, 5000], SWELL, 4), 0.25]);
}

const boon = rising(523, [0, 4, 7, 12]);
const guard = rising(392, [0, 7, 12, 19]);
const bane: Sound = () =>
  mixed([tune(311, 0.1, 0.6, [12, 6, 3, 0])], [hiss(0.7, [1600, 300], SWELL, 4), 0.5]);

function rush(from: number, to: number, level: number[]): Sound {
  return () =>
    mixed(
      [hiss(1.5, [from * 4, to * 4], level, 4)],
      [tone(1.5, [from, to], level, [9, 0.03]), 0.4],
      [tone(1.5, [from * 1.5, to * 1.5], level, [7, 0.03]), 0.25],
    );
}

const entering = rush(110, 620, [0, 0.3, 0.6, 1, 0.8, 0]);
const leaving = rush(620, 130, [0.2, 1, 0.7, 0.35, 0.1, 0]);

export const humming: Sound = () =>
  mixed(
    [tone(3, [82], [0, 1, 1, 0], [0.7, 0.02])],
    [tone(3, [165], [0, 1, 1, 0], [5, 0.02]), 0.6],
    [hiss(3, [400, 800, 400], [0, 1, 1, 0], 6), 0.5],
  );
export const shimmer: Sound = () => tune(1319, 0.16, 1.1, [0, 7, 5, 12]);

/** What anything can have done to it by a spell. */
export const ENCHANTED: Sounds = {
  attributeUp: [boon, 0.5],
  skillUp: [boon, 0.5],
  healthUp: [rising(659, [0, 5, 9, 12, 17]), 0.5],
  shieldUp: [guard, 0.5],
  enchantUp: [guard, 0.5],
  attributeDown: [bane, 0.5],
  skillDown: [bane, 0.5],
  healthDown: [bane, 0.5],
  shieldDown: [bane, 0.5],
  enchantDown: [bane, 0.5],
  fizzle: [() => mixed([hiss(0.5, [4200, 900], STRUCK)], [crackle(0.55, 60, 2200, STRUCK)]), 0.5],
  resistSpell: [() => mixed([chime(0.35, 440, METAL)], [chime(0.35, 466, METAL)]), 0.4],
  create: [() => hiss(0.6, [400, 2600], SWELL, 5), 0.4],
  destroy: [() => hiss(0.6, [2600, 300], SWELL, 5), 0.4],
};

const expiry: Sound = () => tune(587, 0.14, 0.5, [7, 0]);

/** What servers play on a player alone. */
export const TIDINGS: Sounds = {
  raiseTrait: [() => echoed(tune(392, 0.11, 1.1, [0, 4, 7, 12, 16, 19, 24])), 0.6],
  spellExpired: [expiry, 0.4],
  itemManaDepleted: [expiry, 0.4],
  lifestoneOn: [() => echoed(tune(262, 0.18, 1.6, [0, 7, 12, 16])), 0.6],
  logIn: [leaving, 0.4],
  logOut: [entering, 0.4],
};

const blast = (): Float32Array =>
  mixed([tone(0.5, [130, 50, 35], STRUCK)], [hiss(0.8, [900, 250, 120], STRUCK)]);

export const BOLT_SOUNDS: Readonly<Record<BoltName, Sounds>> = {
  flame: {
    launch: [
      () => mixed([hiss(0.7, [250, 1100, 500], SWELL)], [crackle(0.7, 50, 2000, HELD), 0.4]),
      0.7,
    ],
    explode: [() => mixed([blast()], [crackle(0.9, 45, 1800, STRUCK), 0.4]), 0.9],
  },
  frost: {
    launch: [() => hiss(0.7, [1800, 4400, 3000], SWELL, 7), 0.5],
    explode: [
      () => mixed([tune(2200, 0.03, 0.4, [0, 7, 2, 10, 5])], [crackle(0.5, 200, 3800, STRUCK)]),
      0.7,
    ],
  },
  lightning: {
    launch: [
      () => mixed([crackle(0.5, 420, 3000, HELD)], [tone(0.5, [110], HELD, [55, 0.9]), 0.3]),
      0.6,
    ],
    explode: [() => echoed(mixed([hiss(0.14, [3800], STRUCK)], [blast(), 0.7])), 0.9],
  },
  acid: {
    launch: [() => tone(0.5, [240, 520, 380], SWELL, [17, 0.35]), 0.5],
    explode: [() => mixed([hiss(0.9, [3000, 4800], STRUCK)], [crackle(0.5, 50, 500, HELD)]), 0.7],
  },
};

const click =
  (hertz: number): Sound =>
  () =>
    chime(0.06, hertz, WOOD);
const refusal: Sound = () => tune(196, 0.11, 0.2, [1, 0]);

export const INTERFACE: Sounds = {
  enterPortal: [entering, 0.7],
  exitPortal: [leaving, 0.7],
  query: [() => tune(659, 0.1, 0.4, [0, 5]), 0.4],
  error: [refusal, 0.5],
  message: [() => chime(0.45, 988), 0.3],
  iconPickUp: [click(700), 0.3],
  iconDrop: [click(420), 0.4],
  iconRefused: [refusal, 0.4],
  buttonPress: [click(900), 0.3],
  grabSlider: [click(1200), 0.2],
  releaseSlider: [click(1000), 0.2],
  targetSelected: [() => chime(0.14, 1480), 0.2],
  bell: [() => chime(2, 294, [1, 2, 2.4, 3, 4.2]), 0.7],
  thunder: [() => hiss(2.5, [260, 90, 60], [0.4, 1, 0.5, 0.7, 0.3, 0.35, 0.1, 0]), 0.9],
};
