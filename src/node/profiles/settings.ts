import { join } from "node:path";
import { z } from "zod";
import type { SettingValues } from "../../launch/settings.ts";
import { dataFolder } from "../home.ts";
import { StoredFile } from "../stored-file.ts";

/** The page knows what the values mean. */
const SettingsSchema = z.record(z.string(), z.unknown());

export const ChangesSchema = z.record(
  z.string(),
  z.object({ from: z.unknown().optional(), to: z.unknown() }),
);

export function storedSettings(): StoredFile<SettingValues> {
  const path = join(dataFolder(), "settings.json");
  return new StoredFile({ path, version: 1, schema: SettingsSchema, empty: {} });
}
