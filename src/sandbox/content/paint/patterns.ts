import { chance, wrap } from "./noise.ts";
import type { Texel } from "./texel.ts";

/** The stone, board or tile that a point falls in. Every pattern here tiles. */
export interface Piece {
  /** From 0 to 1, and the same all over the piece. */
  readonly luck: number;
  /** The distance to the nearest joint, in picture widths. */
  readonly margin: number;
}

interface Brick extends Piece {
  /** From 0 to 1 within the piece. */
  readonly across: number;
  readonly down: number;
}

export interface Bond {
  readonly rows: number;
  readonly columns: number;
  /** From 0, for even bricks, to about 0.6. */
  readonly unevenness: number;
}

function jointAt(column: number, row: number, { columns, unevenness }: Bond): number {
  return column + unevenness * (chance(wrap(column, columns), row, 1) - 0.5);
}

/** Rows of pieces, each row shifted by half a piece. */
export function brickAt(u: number, v: number, bond: Bond): Brick {
  const { rows, columns } = bond;
  const row = Math.floor(wrap(v) * rows);
  const x = u * columns + row / 2;
  const nearest = Math.round(x);
  const column = x < jointAt(nearest, row, bond) ? nearest - 1 : nearest;
  const left = jointAt(column, row, bond);
  const width = jointAt(column + 1, row, bond) - left;
  const across = (x - left) / width;
  const down = wrap(v * rows);
  const margin = Math.min(
    (Math.min(across, 1 - across) * width) / columns,
    Math.min(down, 1 - down) / rows,
  );
  return { luck: chance(wrap(column, columns), row), margin, across, down };
}

/** Irregular stones, `count` to a side, each the ground nearest to one scattered point. */
export function stoneAt(u: number, v: number, count: number): Piece {
  let nearest = Infinity;
  let second = Infinity;
  let luck = 0;
  for (let i = 0; i < 9; i++) {
    const column = Math.floor(u * count) + (i % 3) - 1;
    const row = Math.floor(v * count) + Math.floor(i / 3) - 1;
    const own = chance(wrap(column, count), wrap(row, count));
    const x = column + 0.15 + 0.7 * wrap(own * 97) - u * count;
    const y = row + 0.15 + 0.7 * wrap(own * 7919) - v * count;
    const away = x * x + y * y;
    if (away < nearest) luck = own;
    second = Math.min(second, Math.max(nearest, away));
    nearest = Math.min(nearest, away);
  }
  return { luck, margin: (Math.sqrt(second) - Math.sqrt(nearest)) / (2 * count) };
}

/** Paints one leaf or pebble, within one unit of its centre, or nothing at that point. */
export type Stamp = (x: number, y: number, luck: number) => Texel | undefined;

/** The topmost of overlapping stamps, `count` to a side. Luckier ones lie on top. */
export function strewnAt(u: number, v: number, count: number, stamp: Stamp): Texel | undefined {
  let top: Texel | undefined;
  let best = -1;
  for (let i = 0; i < 9; i++) {
    const column = Math.floor(u * count) + (i % 3) - 1;
    const row = Math.floor(v * count) + Math.floor(i / 3) - 1;
    const luck = chance(wrap(column, count), wrap(row, count), count);
    if (luck < best) continue;
    const x = u * count - column - wrap(luck * 97);
    const y = v * count - row - wrap(luck * 7919);
    const texel = x * x + y * y < 1 ? stamp(x, y, luck) : undefined;
    if (texel) {
      top = texel;
      best = luck;
    }
  }
  return top;
}

/** Under 1 inside a pointed leaf of that width, which lies at an angle chosen by its luck. */
export function leafShape(x: number, y: number, luck: number, width: number): number {
  const slant = 2 * wrap(luck * 389) - 1;
  const rest = Math.sqrt(1 - slant * slant);
  const along = x * rest + y * slant;
  return Math.abs(y * rest - x * slant) / width + along * along;
}
