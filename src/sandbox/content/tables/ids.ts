/** The model of a stretch of ground that a server watches. */
export const ZONE_SETUP = 0x02003100;

/** Tables say how many buckets retail should hash their entries into. Readers need no particular number. */
export const BUCKETS = 32;
/** The same, where it is given as an index into retail's list of sizes. */
export const BUCKET_INDEX = 1;
