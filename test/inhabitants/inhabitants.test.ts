import { describe, expect, it } from "vitest";
import { hex } from "../../src/common/hex.ts";
import { PixelFormat } from "../../src/dat/records/images/render-surface.ts";
import { Placement } from "../../src/dat/records/models/setup.ts";
import { combine, toParent } from "../../src/geometry/frame.ts";
import { rotate } from "../../src/geometry/quaternion.ts";
import { distance, UP } from "../../src/geometry/vector.ts";
import { STANCE, STATE } from "../../src/motion/commands.ts";
import { EffectType, SoundType } from "../../src/protocol/messages/constants/effects.ts";
import * as catalogue from "../../src/sandbox/content/catalogue.ts";
import { offeredLooks } from "../../src/sandbox/content/figure/choices.ts";
import { AMBIENT_SOUNDS } from "../../src/sandbox/content/sounds/ambience.ts";
import { DYES } from "../../src/sandbox/content/tables/colours.ts";
import { SKILLS } from "../../src/sandbox/content/tables/skills.ts";
import {
  allHooks,
  animationsOf,
  archives,
  cycleOf,
  every,
  frameIn,
  generate,
  linkOf,
  read,
} from "./records.ts";

const { BOLTS, CLOTHING, CREATURES, GEAR, PEOPLE } = catalogue;
const [PUNCH, KICK, BOW, RELOAD, HEAD] = [0x1, 0x8, 0x8000003f, 0x40000016, 16];

/** Every number in a value, at any depth, with the name of the field that it is in. */
function numbersIn(value, field = "") {
  if (typeof value === "number") return [[field, value]];
  if (typeof value !== "object" || ArrayBuffer.isView(value)) return [];
  if (value instanceof Map || Array.isArray(value)) {
    return [...value.values()].flatMap((each) => numbersIn(each, field));
  }
  return Object.entries(value).flatMap(([name, each]) => numbersIn(each, name));
}

const isMissing = (id) => !archives.portal.has(id) && !archives.highres.has(id);
const idsIn = (value) =>
  numbersIn(value)
    .map(([, id]) => id)
    .filter((id) => id >= 0x01000000);

function pointsOf(gfxObj, frame) {
  const { positions } = read(gfxObj).vertices;
  return Array.from({ length: positions.length / 3 }, (_, at) => {
    const [x, y, z] = positions.subarray(3 * at);
    return toParent(frame, { x, y, z });
  });
}

function texturesOf(gfxObj) {
  return read(gfxObj).surfaces.map((surface) => read(surface).texture);
}

describe("the catalogue", () => {
  it("names only records that exist", () => {
    const skills = SKILLS.map(({ id }) => catalogue.skillIcon(id));
    const named = idsIn([{ ...catalogue }, skills, offeredLooks("male"), offeredLooks("female")]);
    expect(named.length).toBeGreaterThan(400);
    expect(named.filter(isMissing).map((id) => hex(id))).toEqual([]);
  });

  it("has no record that names a missing one", () => {
    const fields =
      /^(parts|default(?!Stance).*|animation|emitter|script|wave|gfxObj|softwareGfxObj|degradeInfo|surfaces|texture|levels|palettes?|paletteSet|icon|from|to)$/;
    const named = [...archives.portal.keys()].flatMap((id) => {
      const { drawing, ...record } = read(id);
      return numbersIn(record).filter(([field, value]) => fields.test(field) && value > 0);
    });
    expect(named.length).toBeGreaterThan(5000);
    expect(named.filter(([, id]) => isMissing(id))).toEqual([]);
  });

  it("has icons in retail's format, no two alike", () => {
    const things = [GEAR, CLOTHING, CREATURES].flatMap(Object.values).map(({ icon }) => icon);
    const icons = [
      ...things,
      ...Object.values(catalogue.SPELL_ICONS),
      ...SKILLS.map(({ id }) => catalogue.skillIcon(id)),
    ].map(read);
    for (const icon of icons) {
      expect(icon).toMatchObject({
        category: 6,
        width: 32,
        height: 32,
        format: PixelFormat.A8R8G8B8,
      });
      expect(icon.pixels.filter((alpha, at) => at % 4 === 3 && alpha > 0).length).toBeGreaterThan(
        100,
      );
    }
    expect(new Set(icons.map(({ pixels }) => pixels.join())).size).toBe(icons.length);
  });

  const texelsOf = (id) => new Uint32Array(Uint8Array.from(read(id).pixels).buffer);
  const iconsOf = (...lists) => lists.flatMap(Object.values).map(({ icon }) => icon);

  it("keeps pure white for the outlines of items and spells, and leaves room for a background", () => {
    const [WHITE, CLEAR] = [0xffffffff, 0];
    const layered = [...iconsOf(GEAR, CLOTHING), ...Object.values(catalogue.SPELL_ICONS)];
    const bare = [...iconsOf(CREATURES), ...SKILLS.map(({ id }) => catalogue.skillIcon(id))];
    for (const texel of [WHITE, CLEAR])
      expect(layered.filter((id) => !texelsOf(id).includes(texel))).toEqual([]);
    expect(bare.filter((id) => texelsOf(id).includes(WHITE))).toEqual([]);
  });

  it("has retail's four maps of icon layers, of which only the badges have holes", () => {
    const upTo = (last) => Array.from({ length: last }, (_, row) => row + 1);
    const master = read(0x25000000).client.ids;
    const maps = [4, 5, 6, 7].map((key) => read(master.get(0x10000000 + key)).client.ids);
    expect(maps.map((rows) => [...rows.keys()])).toEqual([
      upTo(0x21),
      [...upTo(13), 0x21],
      upTo(10),
      upTo(4),
    ]);
    const [, effects, , overlays] = maps;
    expect(new Set(texelsOf(effects.get(0x21)))).toEqual(new Set([0xff000000]));
    const holed = maps
      .flatMap((rows) => [...rows.values()])
      .filter((id) => texelsOf(id).some((texel) => texel >>> 24 < 0xff));
    expect(holed).toEqual([overlays.get(3), overlays.get(4)]);
  });

  it("gives the same bytes every time", () => {
    const again = generate().portal;
    const differing = [...archives.portal].filter(([id, bytes]) =>
      Buffer.compare(bytes, again.get(id)),
    );
    expect(differing.map(([id]) => hex(id))).toEqual([]);
  });

  it("holds no number that is not finite", () => {
    const columns = [
      ...every("Animation").map(({ poses }) => poses.partFrames),
      ...every("GfxObj").flatMap(({ vertices }) => [
        vertices.positions,
        vertices.normals,
        vertices.uvs,
      ]),
    ];
    expect(columns.filter((floats) => !floats.every(Number.isFinite))).toHaveLength(0);
  });
});

const FIGHTERS = [...Object.entries(CREATURES), ...Object.entries(PEOPLE)];

describe.each(FIGHTERS)("a %s", (_, ids) => {
  const [setup, table] = [read(ids.setup), read(ids.motionTable)];
  const { manoeuvres } = read(ids.combatTable);
  const animations = animationsOf(table);

  it("has what ACE needs to move it", () => {
    expect(
      Math.min(setup.spheres.length, setup.height, setup.stepUp, setup.stepDown),
    ).toBeGreaterThan(0);
    expect(table.stanceDefaults.has(table.defaultStance)).toBe(true);
    for (const [stance, idling] of table.stanceDefaults) {
      expect(cycleOf(table, stance, idling).clips).toHaveLength(1);
      expect(cycleOf(table, stance, STATE.turnRight).omega.z).toBeLessThan(0);
      const [walk, run] = [STATE.walk, STATE.run].map(
        (state) => read(cycleOf(table, stance, state).clips[0].animation).rootFrames[1],
      );
      expect(walk).toBeGreaterThan(0);
      expect(run).toBeGreaterThan(walk);
    }
    expect(new Set(animations.map(({ partCount }) => partCount))).toEqual(
      new Set([setup.parts.length]),
    );
  });

  it("punches and kicks at each height, and lands every manoeuvre once", () => {
    for (const attackType of [PUNCH, KICK]) {
      const ways = manoeuvres.filter(
        (way) => way.stance === STANCE.unarmed && way.attackType === attackType,
      );
      expect(new Set(ways.map(({ height }) => height))).toEqual(new Set([1, 2, 3]));
    }
    for (const { stance, motion } of manoeuvres) {
      const hooks = linkOf(table, stance, motion).poses.hooks.flat();
      expect(hooks.filter(({ type }) => type === "Attack")).toHaveLength(1);
    }
  });

  it("stands on the ground, and keeps its joints above it", () => {
    const { frames } = setup.placements.get(Placement.Default);
    const lowest = Math.min(
      ...setup.parts.flatMap((part, at) => pointsOf(part, frames[at])).map(({ z }) => z),
    );
    if (ids !== CREATURES.wisp) expect(Math.abs(lowest)).toBeLessThan(0.03);
    const sunk = animations.filter(({ poses }) =>
      poses.partFrames.some((z, at) => at % 7 === 2 && z < -0.06),
    );
    expect(sunk).toHaveLength(0);
  });

  it("dies to the ground, and lies there in silence", () => {
    const [{ animation, lowFrame }] = cycleOf(table, STANCE.peace, STATE.dead).clips;
    const death = read(animation);
    expect(lowFrame).toBe(death.frameCount - 1);
    expect(frameIn(death, lowFrame, 0).origin.z).toBeLessThan(0.3);
    expect(death.poses.hooks[lowFrame]).toEqual([]);
  });

  it("has every sound that its motions, its scripts and ACE's blows ask for", () => {
    const scripts = idsIn([...read(ids.scriptTable).effects.values()]).map(read);
    const hooks = [
      ...animations.flatMap(({ poses }) => poses.hooks.flat()),
      ...scripts.flatMap(({ steps }) => steps.map(({ hook }) => hook)),
    ];
    const asked = hooks.filter(({ type }) => type === "SoundTable").map(({ sound }) => sound);
    const { wound, wound2, wound3, hitFlesh } = SoundType;
    const { sounds } = read(ids.soundTable);
    expect(
      [...new Set([...asked, wound, wound2, wound3, hitFlesh])].filter(
        (sound) => !sounds.has(sound),
      ),
    ).toEqual([]);
  });

  it("bleeds from all twelve zones, at full intensity", () => {
    const { effects } = read(ids.scriptTable);
    for (let zone = 0; zone < 12; zone++)
      expect(effects.get(EffectType.splatter + zone).at(-1).intensity).toBe(1);
  });
});

it.each(["rat", "wolf", "boar"])("keeps a walking %s's planted paw still", (name) => {
  const walk = read(
    cycleOf(read(CREATURES[name].motionTable), STANCE.peace, STATE.walk).clips[0].animation,
  );
  const leftForepaw = 8;
  const [first, third] = [1, 3].map((frame) => frameIn(walk, frame, leftForepaw).origin);
  expect(first.y - third.y).toBeCloseTo(2 * walk.rootFrames[1], 2);
});

describe.each(Object.keys(PEOPLE))("a %s's looks", (sex) => {
  const { setup } = PEOPLE[sex];
  const looks = offeredLooks(sex);
  const hats = Object.values(CLOTHING).flatMap(({ clothingTable }) =>
    read(clothingTable)
      .bodies.get(setup)
      .filter(({ part }) => part === HEAD),
  );

  it("replace pictures that are on every head, hatted or not", () => {
    const heads = [...looks.hairStyles.flatMap(({ appearance }) => appearance.parts), ...hats];
    const choices = [...looks.hairStyles, ...looks.eyes, ...looks.noses, ...looks.mouths];
    const replaced = choices.map(({ appearance }) => appearance.textures[0].from);
    expect(hats).toHaveLength(3);
    for (const { gfxObj } of heads)
      expect(texturesOf(gfxObj)).toEqual(expect.arrayContaining(replaced));
  });

  it("differ from choice to choice", () => {
    for (const strips of [looks.eyes, looks.noses, looks.mouths]) {
      const pictures = strips.map(({ appearance }) =>
        read(read(appearance.textures[0].to).levels[0]).pixels.join(),
      );
      expect(new Set(pictures).size).toBe(strips.length);
    }
  });

  it.each(Object.entries(CLOTHING))("take a %s in every dye", (_, garment) => {
    const { bodies, dyes } = read(garment.clothingTable);
    expect(bodies.has(garment.setup)).toBe(true);
    const shown = bodies.get(setup).flatMap(({ gfxObj, textures }) => {
      const own = texturesOf(gfxObj);
      expect(own).toEqual(expect.arrayContaining(textures.map(({ from }) => from)));
      return own.map((texture) => textures.find(({ from }) => from === texture)?.to ?? texture);
    });
    const used = new Set(
      shown.flatMap((texture) => [
        ...new Set(new Uint16Array(Uint8Array.from(read(read(texture).levels[0]).pixels).buffer)),
      ]),
    );
    for (const { id } of Object.values(DYES)) {
      const [{ offset, length }] = dyes.get(id).subPalettes[0].ranges;
      // Messages count colours in eights.
      expect([offset % 8, length % 8]).toEqual([0, 0]);
      expect([...used].some((index) => index >= offset && index < offset + length)).toBe(true);
    }
  });
});

describe("gear", () => {
  const [human, table] = [read(PEOPLE.male.setup), read(PEOPLE.male.motionTable)];

  function held(animation, item, location, placement) {
    const { part, frame } = human.holdingLocations.get(location);
    const hand = combine(frameIn(animation, animation.frameCount - 1, part), frame);
    return combine(hand, read(item.setup).placements.get(placement).frames[0]);
  }

  it.each([...Object.entries(GEAR), ...Object.entries(CLOTHING)])(
    "lays a %s on the ground",
    (_, ids) => {
      const { parts, placements, spheres } = read(ids.setup);
      const heights = pointsOf(parts[0], placements.get(Placement.Resting).frames[0]).map(
        ({ z }) => z,
      );
      expect(Math.min(...heights)).toBeCloseTo(0.005, 3);
      expect(Math.max(...heights)).toBeLessThan(0.6);
      expect(spheres).toHaveLength(1);
    },
  );

  it("turns a shield to the foe", () => {
    const ready = read(cycleOf(table, STANCE.swordAndShield, STATE.ready).clips[0].animation);
    const { orientation } = held(ready, GEAR.shield, 3, Placement.Shield);
    expect(rotate(orientation, { x: 0, y: -1, z: 0 }).y).toBeGreaterThan(0.7);
  });

  it.each([
    [0x4000001e, 0],
    [0x40000021, 45],
    [0x40000026, -30],
  ])("lays an arrow across the bow for aim %i, at %i degrees", (aim, degrees) => {
    const drawing = linkOf(table, BOW, aim);
    const arrow = held(drawing, GEAR.arrow, 1, Placement.RightHandCombat);
    const grip = held(drawing, GEAR.bow, 2, Placement.LeftHand).origin;
    const rest = toParent(arrow, { x: 0, y: 0, z: distance(arrow.origin, grip) });
    expect(distance(rest, grip)).toBeLessThan(0.12);
    expect(
      Math.abs((Math.asin(rotate(arrow.orientation, UP).z) * 180) / Math.PI - degrees),
    ).toBeLessThan(10);
    expect(linkOf(table, BOW, RELOAD, aim)).toBeDefined();
  });

  it("flies an arrow point first, and gives bolts the sphere and the effects that ACE asks for", () => {
    const [flight] = read(GEAR.arrow.setup).placements.get(Placement.MissileFlight).frames;
    expect(rotate(flight.orientation, UP).y).toBeCloseTo(1);
    for (const { setup, scriptTable } of Object.values(BOLTS)) {
      expect(read(setup).spheres).toHaveLength(1);
      expect([...read(scriptTable).effects.keys()]).toEqual([
        EffectType.launch,
        EffectType.explode,
        EffectType.projectileCollision,
      ]);
    }
  });
});

describe("effects", () => {
  const emitters = every("ParticleEmitter");

  it("use both kinds of emitter and all twelve kinds of particle, at scales that retail allows", () => {
    expect(new Set(emitters.map(({ trigger }) => trigger))).toEqual(new Set([1, 2]));
    expect(new Set(emitters.map(({ motion }) => motion)).size).toBe(12);
    const scales = emitters.flatMap(({ scale }) => [scale.start, scale.end]);
    expect(scales.filter((scale) => scale < 0.1 || scale > 10)).toEqual([]);
  });

  it("use all but five of the 27 hooks", () => {
    const types = new Set(allHooks.map(({ type }) => type));
    expect(types.size).toBe(22);
    // ACE cannot read the first, nor retail the second. The town's running water has the third.
    // DatReaderWriter misreads the last two.
    expect(
      [
        "Nothing",
        "AnimationDone",
        "TextureVelocity",
        "CreateBlockingParticles",
        "ReplacePart",
      ].filter((type) => types.has(type)),
    ).toEqual([]);
  });

  it("list a script's steps in order of time", () => {
    const times = every("PhysicsScript").map(({ steps }) => steps.map(({ time }) => time));
    expect(times).toEqual(times.map((each) => each.toSorted((a, b) => a - b)));
  });
});

describe("sounds", () => {
  it("are 16-bit mono PCM, neither silent nor clipped, and start and end at rest", () => {
    for (const { format, samples } of every("Wave")) {
      const [tag, channels, rate, , bytesASecond, , , bits] = new Uint16Array(
        Uint8Array.from(format).buffer,
      );
      expect([tag, channels, bits, bytesASecond]).toEqual([1, 1, 16, 2 * rate]);
      const pcm = new Int16Array(Uint8Array.from(samples).buffer);
      const loudness = Math.sqrt(pcm.reduce((sum, sample) => sum + sample ** 2, 0) / pcm.length);
      expect(loudness).toBeGreaterThan(800);
      expect(pcm.some((sample) => Math.abs(sample) > 30_000)).toBe(false);
      expect([pcm[0], pcm.at(-1)]).toEqual([0, 0]);
    }
  });

  it("restart an unbroken ambient sound as it ends", () => {
    for (const { soundTable, sounds } of Object.values(AMBIENT_SOUNDS)) {
      for (const { sound, chance, minInterval } of sounds) {
        const { format, samples } = read(read(soundTable).sounds.get(sound).choices[0].wave);
        if (chance === 0)
          expect(samples.length / Buffer.from(format).readUInt32LE(8)).toBe(minInterval);
      }
    }
  });
});
