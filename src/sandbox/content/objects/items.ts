// The wardrobe's records still read the first three garments from here.
import { CLOTHING } from "../catalogue.ts";

export const GARMENTS = {
  shirt: { properties: CLOTHING.shirt },
  trousers: { properties: CLOTHING.trousers },
  boots: { properties: CLOTHING.boots },
};
