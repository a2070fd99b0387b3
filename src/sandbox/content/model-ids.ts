/** The models that the server's objects name. Cheap to import: nothing is generated. */
export const SETUPS = {
  portal: 0x02000100,
  lifestone: 0x02000101,
  door: 0x02000102,
  signpost: 0x02000103,
  sack: 0x02000104,
} as const;

export const DOOR_MOTION_TABLE = 0x09000102;

/** The doorway that the door fills. The door's origin is the middle of its sill. */
export const DOORWAY = { width: 1.4, height: 2.4 };
