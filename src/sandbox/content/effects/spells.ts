/** What spells and portals look like on whoever they touch. */
import { EffectType } from "../../../protocol/messages/constants/effects.ts";
import type { Sounds } from "../sounds/sound-table.ts";
import { puff, sparkles } from "./bursts.ts";
import type { Emitter } from "./emitter.ts";
import { call, type Effect, emit, hook, type Script, type ScriptTable, sound } from "./script.ts";
import { sprite } from "./sprites.ts";

const RED = 0xff3828;
const ORANGE = 0xff8c20;
const YELLOW = 0xffdc38;
const GREEN = 0x40e850;
const BLUE = 0x3c84ff;
const PURPLE = 0xa850ff;
const WHITE = 0xc8d0e0;
const RAINBOW = [RED, ORANGE, YELLOW, GREEN, BLUE, PURPLE];
const VITALS = [RED, BLUE, YELLOW];

/** 1 for a boon, which rises, and -1 for a bane, which sinks. */
type Sense = 1 | -1;
type Flourish = (colour: number, sense: Sense) => Effect[];

function start(sense: Sense): [number, number, number] {
  return [0, 0, sense > 0 ? 0.1 : 1.9];
}

const helix: Flourish = (colour, sense) =>
  [0.55, -0.55].map((radius) =>
    emit(
      {
        sprite: sprite("star", colour),
        motion: "swarm",
        a: [0, 0, 1.5 * sense],
        b: [7, 7, 0],
        c: [radius, radius, 0],
        size: [0.42, 0.2],
        fade: [0, 0.8],
        life: 1.2,
        rate: { every: 0.04, seconds: 0.7 },
        follows: true,
      },
      start(sense),
    ),
  );

const motes: Flourish = (colour, sense) => [
  emit(
    {
      sprite: sprite("glow", colour),
      motion: "jet",
      a: [0, 0, 1.2 * sense, 0.6],
      size: [0.4, 0.14],
      life: 1.3,
      from: [0.3, 0.6, "z"],
      rate: { burst: 32 },
      follows: true,
    },
    start(sense),
  ),
];

const shell: Flourish = (colour, sense) => [
  emit(
    {
      sprite: sprite("ring", colour),
      motion: "still",
      size: sense > 0 ? [3, 2] : [1.6, 3],
      fade: [0.3, 1],
      life: 0.7,
      rate: { every: 0.25, seconds: 0.6 },
      follows: true,
    },
    [0, 0, 1],
  ),
  ...motes(colour, sense),
];

const glints: Flourish = (colour, sense) => [
  emit(sparkles(colour, 16, 1), [0, 0, sense > 0 ? 0.3 : 0.8]),
];

const BRIGHTEN = hook({ type: "Luminous", start: 0.7, end: 0, seconds: 1 });
const DARKEN = hook({ type: "Diffuse", start: 0.25, end: 1, seconds: 1.2 });

/** An effect going up and coming down, in each colour. */
function family(
  first: number,
  colours: readonly number[],
  flourish: Flourish,
  [up, down]: readonly (keyof Sounds)[],
): ScriptTable {
  return colours.flatMap(
    (colour, at): ScriptTable => [
      [first + 2 * at, [...flourish(colour, 1), BRIGHTEN, sound(up)]],
      [first + 2 * at + 1, [...flourish(colour, -1), DARKEN, sound(down)]],
    ],
  );
}

const BUBBLES: Emitter = {
  sprite: sprite("ring", PURPLE),
  motion: "drift",
  a: [0, 0, 1.1, 0.7],
  size: [0.3, 0.14],
  life: 1.2,
  from: [0.1, 0.5, "z"],
  rate: { every: 0.04, seconds: 1 },
};

function fading(start: number, end: number, seconds: number): Effect {
  return hook({ type: "Transparent", start, end, seconds });
}

const WHIRL: Script = [...helix(PURPLE, 1), emit(BUBBLES, [0, 0, 0.2])];
const SHROUD = 1;
const LIFT_SHROUD = hook({ type: "StopParticles", handle: SHROUD });

const CONFETTI: Emitter = {
  sprite: sprite("shard", 0xffd040),
  motion: "lobbedTumbling",
  a: [0, 0, 3, 0.5],
  b: [0, 0, -3.5],
  c: [7, 4, 2, 0.8],
  size: [0.12, 0.09],
  fade: [0, 0.6],
  life: 1.8,
  from: [0.2, 1, "z"],
  rate: { burst: 36 },
};

const LEVEL_UP: Script = [
  ...helix(YELLOW, 1),
  hook({ type: "Luminous", start: 1, end: 0, seconds: 2 }),
  sound("raiseTrait"),
  [0.5, emit(CONFETTI, [0, 0, 1])],
  [0.8, emit(sparkles(ORANGE, 30, 2.2, 1.1), [0, 0, 2.3])],
  [1.1, emit(sparkles(WHITE, 30, 1.6, 1.1), [0, 0, 2.6])],
];

const HANDS = [0, 0.6, 1.3] as const;
const ENCHANTMENTS = family(EffectType.enchantUp, RAINBOW, glints, ["enchantUp", "enchantDown"]);
const COMING_AND_GOING: ScriptTable = [
  [
    EffectType.create,
    [fading(1, 0, 0.6), emit(puff(0xc8c4d0, 8, 0.6), [0, 0, 0.3]), sound("create")],
  ],
  [
    EffectType.destroy,
    [fading(0, 1, 0.8), emit(puff(0x77737c, 8, 0.6), [0, 0, 0.3]), sound("destroy")],
  ],
];

export const ON_THINGS: ScriptTable = [...ENCHANTMENTS, ...COMING_AND_GOING];

export const ON_THE_LIVING: ScriptTable = [
  ...ON_THINGS,
  ...family(EffectType.attributeUp, RAINBOW, helix, ["attributeUp", "attributeDown"]),
  ...family(EffectType.skillUp, RAINBOW, helix, ["skillUp", "skillDown"]),
  ...family(EffectType.healthUp, VITALS, motes, ["healthUp", "healthDown"]),
  ...family(EffectType.regenerationUp, VITALS, motes, ["healthUp", "healthDown"]),
  ...family(EffectType.shieldUp, [...RAINBOW, WHITE], shell, ["shieldUp", "shieldDown"]),
  ...family(EffectType.vitaeUp, [WHITE], motes, ["healthUp", "healthDown"]),
  ...family(EffectType.visionUp, [WHITE], helix, ["skillUp", "skillDown"]),
  [
    EffectType.fizzle,
    [emit(puff(0x58545c, 7, 0.4), HANDS), emit(sparkles(ORANGE, 8, 1), HANDS), sound("fizzle")],
  ],
];

/** The client plays the last two itself, as a player goes into portal space and comes out. */
export const ON_PLAYERS: ScriptTable = [
  [EffectType.levelUp, LEVEL_UP],
  [EffectType.portalEntry, [call(WHIRL), sound("logOut")]],
  [EffectType.portalExit, [call(WHIRL), sound("logIn")]],
  [EffectType.hide, [call(WHIRL), fading(0, 1, 1)]],
  [
    EffectType.hidden,
    [fading(1, 1, 0), emit({ ...BUBBLES, rate: { every: 0.06 } }, [0, 0, 0.2], { handle: SHROUD })],
  ],
  [
    EffectType.unhide,
    [LIFT_SHROUD, fading(1, 0, 0.75), emit(sparkles(PURPLE, 20, 1.4), [0, 0, 1])],
  ],
];
