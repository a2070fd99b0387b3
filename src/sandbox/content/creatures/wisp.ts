import { combine, type Frame, frame } from "../../../geometry/frame.ts";
import type { Seconds } from "../../../geometry/scalar.ts";
import { vec3 } from "../../../geometry/vector.ts";
import { flash, sparkles } from "../effects/bursts.ts";
import type { Emitter } from "../effects/emitter.ts";
import { emit, hook, sound } from "../effects/script.ts";
import { sprite, spriteMaterial } from "../effects/sprites.ts";
import { glowing } from "../gear/materials.ts";
import { halo } from "../props/fire.ts";
import { rotationOf } from "../rigging/joints.ts";
import { cued, keyed, type Posture, STRIKE, type Take } from "../rigging/take.ts";
import { pointAt } from "../shapes/hull.ts";
import { join, paired } from "../shapes/mesh.ts";
import { cut, lathe, lump } from "../shapes/primitives.ts";
import { tube } from "../shapes/tube.ts";
import type { Manner, Species } from "./species.ts";

/** shards: how far round they are in degrees, how far out in metres, and how far they lie over. */
type Handle = "body" | "bodyTurn" | "shards";
type WispTake = Take<Handle>;

const COLOUR = 0x30d8c0;
const SHARDS = 5;

function arrange({ body, bodyTurn, shards: [round, out, lean] }: Posture<Handle>): Frame[] {
  const core = frame(pointAt(body), rotationOf(bodyTurn));
  const circle = Array.from({ length: SHARDS }, (_, at) => {
    const spoke = combine(core, frame(vec3(), rotationOf([0, 0, round + (360 * at) / SHARDS])));
    return combine(spoke, frame(vec3(0, out, 0), rotationOf([lean, 0, 0])));
  });
  return [core, frame(core.origin), ...circle];
}

const HOVERING: Posture<Handle> = { body: [0, 0, 1.2], bodyTurn: [6, 0, 0], shards: [0, 0.38, 12] };
const BRISTLING: Posture<Handle> = { ...HOVERING, bodyTurn: [14, 0, 0], shards: [0, 0.52, 65] };

/** The shards are alike, so a take may end with each in the next one's place. */
function whirling(take: WispTake, places: number): WispTake {
  return {
    ...take,
    posture(progress) {
      const posture = take.posture(progress);
      const [, out, lean] = posture.shards;
      return { ...posture, shards: [(progress * places * 360) / SHARDS, out, lean] };
    },
  };
}

const VAPOUR: Emitter = {
  sprite: sprite("flame", COLOUR),
  motion: "drift",
  a: [0, 0, 0.55, 0.4],
  size: [0.5, 0.12],
  fade: [0.35, 1],
  life: 0.9,
  from: [0, 0.1],
  rate: { every: 0.07 },
};
const ALIGHT = 1;
const CORE = { part: 0 };

/** Its vapour and light come from its cycles and not from its Setup, which its corpse shares. */
function floating(from: Posture<Handle>, seconds: Seconds, speed = 0): WispTake {
  const [x, y, z] = from.body;
  const leaning = { ...from, bodyTurn: [from.bodyTurn[0] + 8 * speed, 0, 0] } as const;
  const bobbing = keyed(leaning, [
    [seconds / 2, { body: [x, y, z + 0.12] }],
    [seconds, leaning],
  ]);
  const lit = cued(
    whirling(bobbing, SHARDS),
    [0, emit(VAPOUR, [0, 0, 0.05], { ...CORE, handle: ALIGHT })],
    [0, hook({ type: "SetLight", on: true })],
  );
  return speed ? { ...lit, travel: (progress) => progress * speed * seconds } : lit;
}

const FLARE = emit(flash(COLOUR, 2), undefined, CORE);

function darting(height: number): WispTake {
  const take = keyed(BRISTLING, [
    [0.3, { body: [0, -0.35, 1.4], bodyTurn: [-20, 0, 0], shards: [0, 0.26, 10] }],
    [0.45, { body: [0, 0.75, height], bodyTurn: [35, 0, 0], shards: [0, 0.62, 90] }],
    [1, BRISTLING],
  ]);
  return cued(whirling(take, 2 * SHARDS), [0.25, sound("attack")], [0.45, STRIKE], [0.45, FLARE]);
}

const FLARING = { body: [0, 0, 1.55], bodyTurn: [-12, 0, 0], shards: [0, 0.85, 90] } as const;

const MANNER: Manner<Handle> = {
  calm: floating(HOVERING, 3),
  wary: floating(BRISTLING, 1.4),
  walk: floating(HOVERING, 2, 1.3),
  run: floating(HOVERING, 1, 3.5),
  turn: (from) => floating(from, 1.4),
  turnSpeed: 3.5,
  attacks: [1.6, 1.1, 0.55].map(darting),
  flinch: (from) =>
    keyed(from, [
      [0.1, { body: [0.1, -0.3, 1.3], bodyTurn: [-25, 20, 0] }],
      [0.4, from],
    ]),
  roar: (from) =>
    cued(
      whirling(
        keyed(from, [
          [0.4, FLARING],
          [1, {}],
          [1.4, from],
        ]),
        2 * SHARDS,
      ),
      [0.1, sound("specialAttack")],
      [0.4, FLARE],
    ),
  cast: whirling(
    keyed(BRISTLING, [
      [0.4, { shards: [0, 0.24, 0] }],
      [0.8, FLARING],
    ]),
    SHARDS,
  ),
  death: (from) =>
    cued(
      keyed(from, [
        [0.3, FLARING],
        [0.9, { body: [0, 0, 0.03], bodyTurn: [0, 180, 40], shards: [50, 0.5, 94] }],
        [1.2, {}],
      ]),
      [0.04, sound("death")],
      [0.3, emit(sparkles(COLOUR, 26, 2.4), undefined, CORE)],
      [0.3, hook({ type: "StopParticles", handle: ALIGHT })],
      [0.8, hook({ type: "SetLight", on: false })],
    ),
};

export function wisp(): Species<Handle> {
  const flame = tube(
    [
      [0, 0, -0.17, 0],
      [0, 0, -0.12, 0.12],
      [0, 0, 0, 0.17],
      [0, -0.02, 0.12, 0.13],
      [0, -0.07, 0.24, 0.055],
      [0, -0.05, 0.38, 0],
    ],
    8,
    glowing(0x88f0dc),
  );
  const eyes = paired(lump([0.062, 0.145, 0.03], [0.03, 0.02, 0.048], glowing(0x08403c)));
  const crystal = glowing(0x28b8b0, 0.5);
  const shard = cut(
    lathe(
      [
        [0, -0.16],
        [0.05, -0.03],
        [0, 0.22],
      ],
      4,
      crystal,
    ),
  );
  const aura = halo([0, 0, 0], 1.3, spriteMaterial("glow", COLOUR)).look;
  return {
    looks: [join(flame, eyes), aura, ...Array.from({ length: SHARDS }, () => shard)],
    skeleton: arrange,
    manner: MANNER,
    radius: 0.4,
    height: 1.6,
    gore: sprite("star", COLOUR),
    portrait: { turn: 170 },
    light: { at: [0, 0, 1.2], colour: COLOUR, intensity: 10, falloff: 6 },
  };
}
