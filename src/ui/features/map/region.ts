import { useEffect, useState } from "preact/hooks";
import { REGION_ID, type Region } from "../../../dat/records/world/region.ts";
import { useGame } from "../../kit/context.ts";

/** Undefined until it has been read. */
export function useRegion(): Region | undefined {
  const { assets, warn } = useGame();
  const [region, setRegion] = useState<Region>();
  useEffect(() => void assets.records.get("Region", REGION_ID).then(setRegion, warn), [assets]);
  return region;
}
