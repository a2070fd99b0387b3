import { setupOf } from "../../compile/model.ts";
import type { RecordSet } from "../../record-set.ts";
import { block } from "../../shapes/primitives.ts";
import { ZONE_SETUP } from "../ids.ts";

/** Wide enough that a runner who starts in the middle is still inside after a second. */
const REACH = { radius: 14, height: 4 };

/** Nobody sees the part, but ACE cannot make an object without one. */
export function addZone(records: RecordSet): void {
  const parts = [{ look: block([0.1, 0.1, 0.1], { colour: 0 }) }];
  records.add("Setup", setupOf(records, { parts, cylinder: REACH }), ZONE_SETUP);
}
