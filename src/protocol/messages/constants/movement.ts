/** The key held with a movement command. `inherit` defers to the motion state's own key. */
export const HoldKey = { inherit: 0, none: 1, run: 2 } as const;

/** Bits of the `flags` of a move-to or turn-to order. */
export const MoveToFlag = {
  canWalk: 0x1,
  canRun: 0x2,
  canSidestep: 0x4,
  canWalkBackwards: 0x8,
  canCharge: 0x10,
  failWalk: 0x20,
  useFinalHeading: 0x40,
  sticky: 0x80,
  moveAway: 0x100,
  moveTowards: 0x200,
  useSpheres: 0x400,
  setHoldKey: 0x800,
  autonomous: 0x1000,
  modifyRawState: 0x2000,
  modifyInterpretedState: 0x4000,
  cancelMoveTo: 0x8000,
  stopCompletely: 0x1_0000,
  disableJumpDuringLink: 0x2_0000,
} as const;

/** Bits of a Movement's `flags`. Sticking to an object follows from its `stickToId`. */
export const MovementFlag = { standingJump: 0x2 } as const;
