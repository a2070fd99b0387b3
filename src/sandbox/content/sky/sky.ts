import type { Sky, SkyDay, SkyMoment, SkyObject } from "../../../dat/records/world/sky.ts";
import { addModel } from "../compile/model.ts";
import { opaque } from "../compile/surface.ts";
import type { Prop } from "../props/prop.ts";
import type { RecordSet } from "../record-set.ts";
import * as layers from "./layers.ts";
import * as clouds from "./weather.ts";

interface Light {
  readonly sun: readonly [colour: number, brightness: number];
  readonly ambient: readonly [colour: number, brightness: number];
  readonly haze: number;
  /** From 0 to 1: how much of each dome shows, and how bright the clouds are. */
  readonly day: number;
  readonly twilight: number;
  readonly clouds: number;
}

const NIGHT: Light = {
  sun: [0xa8c0ff, 0.34],
  ambient: [0x8c9ee0, 0.33],
  haze: layers.HAZE.night,
  day: 0,
  twilight: 0,
  clouds: 0.01,
};
const TWILIGHT: Light = {
  sun: [0xffa658, 0.95],
  ambient: [0xbcb0dc, 0.46],
  haze: layers.HAZE.twilight,
  day: 0.3,
  twilight: 1,
  clouds: 0.1,
};
const DAY: Light = {
  sun: [0xffecc6, 0.74],
  ambient: [0xd8e6ff, 0.5],
  haze: layers.HAZE.day,
  day: 1,
  twilight: 0,
  clouds: 0.6,
};
const GOLDEN: Light = {
  ...DAY,
  sun: [0xffd292, 0.92],
  ambient: [0xd0d4f4, 0.48],
  haze: layers.HAZE.golden,
  twilight: 0.25,
  clouds: 0.42,
};

/** The fraction of the day, the light, and the heading and pitch that it comes from. */
const HOURS: readonly [time: number, light: Light, heading: number, pitch: number][] = [
  [0, NIGHT, 180, 55],
  [0.16, NIGHT, 130, 35],
  [0.23, TWILIGHT, 110, 20],
  [0.28, GOLDEN, 116, 26],
  [0.34, DAY, 128, 42],
  [0.5, DAY, 180, 58],
  [0.66, DAY, 232, 42],
  [0.72, GOLDEN, 244, 26],
  [0.77, TWILIGHT, 250, 20],
  [0.84, NIGHT, 230, 35],
];

interface Weather {
  readonly name: string;
  readonly dome: Prop;
  readonly deck: Prop;
  /** From 0 to 1: how much of the sun and stars gets through. */
  readonly clarity: number;
  readonly fog: readonly [start: number, end: number];
  readonly rain?: Prop;
}

const FAIR: Weather = {
  name: "Sunny",
  dome: layers.daySky,
  deck: clouds.fairClouds,
  clarity: 1,
  fog: [200, 2300],
};
const CLOUDY: Weather = { ...FAIR, name: "Cloudy", deck: clouds.heavyClouds, clarity: 0.7 };
const MISTY: Weather = { ...CLOUDY, name: "Misty", dome: layers.overcastSky, fog: [20, 520] };
const RAINY: Weather = {
  ...MISTY,
  name: "Rainy",
  clarity: 0.3,
  fog: [40, 1000],
  rain: clouds.rain,
};

/** A hash of the date picks one, so common weather is listed often. */
const DAYS = [FAIR, RAINY, FAIR, FAIR, CLOUDY, FAIR, FAIR, MISTY];

const SkyFlag = { AfterLand: 0x1, HiddenByFog: 0x2, Weather: 0x4 };

const ALWAYS = { beginTime: 0, endTime: 0, beginAngle: 0, endAngle: 0 };

/** `lit` is how much of the sun's and the sky's light shows on it. `turn` is in degrees. */
interface Look {
  readonly opacity: number;
  readonly glow?: number;
  readonly lit?: number;
  readonly turn?: number;
}

type Layer = Partial<SkyObject> & {
  readonly prop: Prop;
  readonly look?: (light: Light, time: number) => Look;
};

function layersOf({ dome, deck, clarity, rain }: Weather): Layer[] {
  // Fog does not reach the sky, so crisp clouds would show each fogged mountain as a flat cutout.
  const crispness = dome === layers.overcastSky ? 0.22 : 1;
  const allDay = { beginTime: 0, endTime: 1 };
  const atNight: Layer["look"] = ({ day }) => ({ opacity: (1 - day) ** 3 * clarity });
  const cloudy: Layer["look"] = ({ day, twilight, clouds: glow }) => ({
    opacity: crispness * (0.4 + 0.6 * Math.max(day, twilight)),
    glow: glow * clarity ** 2,
    // Any more, and a sunset would burn them out to white.
    lit: 1 - 0.36 * twilight,
  });
  const sky: Layer[] = [
    { prop: layers.nightSky, look: (light) => ({ opacity: light === DAY ? 0 : 1 }) },
    { prop: dome, look: ({ day }) => ({ opacity: day }) },
    {
      prop: layers.twilightSky,
      look: ({ twilight }, time) => ({ opacity: twilight * clarity, turn: time < 0.5 ? 180 : 0 }),
    },
    { prop: layers.stars, ...allDay, endAngle: 360, look: atNight },
    { prop: layers.whiteMoon, ...allDay, beginAngle: 50, endAngle: 410, look: atNight },
    { prop: layers.redMoon, ...allDay, beginAngle: 35, endAngle: 395, look: atNight },
    {
      prop: layers.sun,
      ...{ beginTime: 0.19, endTime: 0.81, beginAngle: -6, endAngle: 186 },
      look: () => ({ opacity: clarity }),
    },
    { prop: clouds.cloudBanks, uSpeed: 0.0002, flags: SkyFlag.HiddenByFog, look: cloudy },
    { prop: deck, uSpeed: 0.002, vSpeed: 0.0007, flags: SkyFlag.HiddenByFog, look: cloudy },
  ];
  const falling = { vSpeed: -2.2, flags: SkyFlag.Weather | SkyFlag.AfterLand };
  return rain ? [...sky, { prop: rain, ...falling }] : sky;
}

function changesAt(sky: readonly Layer[], light: Light, time: number): SkyMoment["changes"] {
  return sky.flatMap(({ look }, object) => {
    if (!look) return [];
    const { opacity, glow = 1, lit = 1, turn = 0 } = look(light, time);
    const percentages = { transparency: 100 * (1 - opacity), luminosity: 100 * glow };
    return { object, model: 0, rotation: turn, maxBrightness: 100 * lit, ...percentages };
  });
}

function addDay(records: RecordSet, weather: Weather): SkyDay {
  const sky = layersOf(weather);
  const objects = sky.map(({ prop, look: _, ...own }) => ({
    ...{ ...ALWAYS, uSpeed: 0, vSpeed: 0, script: 0, flags: 0 },
    ...own,
    model: addModel(records, prop),
  }));
  const grey = weather.dome === layers.overcastSky;
  const moments = HOURS.map(([time, light, sunHeading, sunPitch]) => ({
    time,
    sunBrightness: light.sun[1] * weather.clarity,
    sunHeading,
    sunPitch,
    sunColour: opaque(light.sun[0]),
    ambientBrightness: light.ambient[1],
    ambientColour: opaque(light.ambient[0]),
    fogStart: weather.fog[0],
    fogEnd: weather.fog[1],
    fogColour: opaque(grey && light.day === 1 ? layers.HAZE.overcast : light.haze),
    fogMode: 1,
    changes: changesAt(sky, light, time),
  }));
  return { chance: 100 / DAYS.length, name: weather.name, objects, moments };
}

export function addSky(records: RecordSet): Sky {
  return { tickSeconds: 1, lightTickSeconds: 5, days: DAYS.map((day) => addDay(records, day)) };
}
