/** A part of the screen, which runs from -1 to 1 each way. */
export class ScreenRect {
  left = Infinity;
  right = -Infinity;
  bottom = Infinity;
  top = -Infinity;

  get isEmpty(): boolean {
    return !(this.left < this.right && this.bottom < this.top);
  }

  clear(): this {
    this.left = Infinity;
    this.right = -Infinity;
    this.bottom = Infinity;
    this.top = -Infinity;
    return this;
  }

  include(x: number, y: number): this {
    this.left = Math.min(this.left, x);
    this.right = Math.max(this.right, x);
    this.bottom = Math.min(this.bottom, y);
    this.top = Math.max(this.top, y);
    return this;
  }

  /** Grows to hold `other`, and says whether it had to. */
  cover(other: ScreenRect): boolean {
    const { left, right, bottom, top } = other;
    const holds =
      left >= this.left && right <= this.right && bottom >= this.bottom && top <= this.top;
    this.include(left, bottom).include(right, top);
    return !holds;
  }

  intersect(other: ScreenRect): this {
    this.left = Math.max(this.left, other.left);
    this.right = Math.min(this.right, other.right);
    this.bottom = Math.max(this.bottom, other.bottom);
    this.top = Math.min(this.top, other.top);
    return this;
  }
}

export const WHOLE_SCREEN = new ScreenRect().include(-1, -1).include(1, 1);
