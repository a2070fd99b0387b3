import { clamp, mix } from "../../../geometry/scalar.ts";

/** Channels run from 0 to 1. */
export interface Texel {
  readonly red: number;
  readonly green: number;
  readonly blue: number;
  readonly alpha: number;
  /** Height, in hundredths of the picture's width. Slopes are lit from the top left. */
  readonly relief: number;
}

/** Gives the texel at a point of the picture: `u` runs right and `v` down, from 0 to 1. */
export type Painter = (u: number, v: number) => Texel;

/** From 0xRRGGBB. */
export function ink(colour: number, alpha = 1): Texel {
  const red = (colour >> 16) / 0xff;
  return {
    red,
    green: ((colour >> 8) & 0xff) / 0xff,
    blue: (colour & 0xff) / 0xff,
    alpha,
    relief: 0,
  };
}

export function blend(from: Texel, to: Texel, amount: number): Texel {
  const t = clamp(amount, 0, 1);
  return {
    red: mix(from.red, to.red, t),
    green: mix(from.green, to.green, t),
    blue: mix(from.blue, to.blue, t),
    alpha: mix(from.alpha, to.alpha, t),
    relief: mix(from.relief, to.relief, t),
  };
}

export function shaded({ red, green, blue, alpha, relief }: Texel, light: number): Texel {
  return { red: red * light, green: green * light, blue: blue * light, alpha, relief };
}

export function raised({ red, green, blue, alpha }: Texel, relief: number): Texel {
  return { red, green, blue, alpha, relief };
}

export function faded({ red, green, blue, relief }: Texel, alpha: number): Texel {
  return { red, green, blue, alpha: clamp(alpha, 0, 1), relief };
}

export type Ramp = (t: number) => Texel;

/** Runs evenly through the colours as `t` goes from 0 to 1. */
export function ramp(...colours: number[]): Ramp {
  const stops = colours.map((colour) => ink(colour));
  return (t) => {
    const along = clamp(t, 0, 1) * (stops.length - 1);
    const below = Math.min(Math.floor(along), stops.length - 2);
    return blend(stops[below], stops[below + 1], along - below);
  };
}

/** Eases from 0 to 1 as the value goes from `start` to `end`, which may be the lower. */
export function ease(start: number, end: number, value: number): number {
  const t = clamp((value - start) / (end - start), 0, 1);
  return t * t * (3 - 2 * t);
}
