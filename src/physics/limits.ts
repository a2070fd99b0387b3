/** Metres. Shapes that overlap by less than this only touch. */
export const TOLERANCE = 0.0002;

/** The least upward part of a surface's normal that a body can walk on: about 48 degrees. */
export const WALKABLE_UP = 0.66417414;

/** The least that a falling body comes to rest against, if only to slide down it: 85 degrees. */
export const LANDING_UP = 0.0871557;

/** How often a stride may be corrected before it is refused. More would round sharper corners. */
export const STRIDE_ATTEMPTS = 3;
