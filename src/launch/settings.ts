export type SettingValues = Readonly<Record<string, unknown>>;

export interface StoredSettings {
  readonly values: SettingValues;
  /** Why what was stored is not there. */
  readonly problem?: string | undefined;
}

/** What a tab had for one setting, and what it has now. */
export interface SettingChange {
  readonly from?: unknown;
  readonly to: unknown;
}

export type SettingChanges = Readonly<Record<string, SettingChange>>;

export function isTable(value: unknown): value is SettingValues {
  return value instanceof Object && !Array.isArray(value);
}

/** In a table, such as that of keys, each entry that this tab left alone may be another tab's. */
function changed(stored: unknown, { from, to }: SettingChange): unknown {
  if (!isTable(stored) || !isTable(from) || !isTable(to)) return to;
  const touched = Object.keys({ ...from, ...to }).filter(
    (name) => JSON.stringify(from[name]) !== JSON.stringify(to[name]),
  );
  // An entry that has become undefined is left out when it is stored.
  return { ...stored, ...Object.fromEntries(touched.map((name) => [name, to[name]])) };
}

/** Makes one tab's changes to what is stored now, which other tabs may have changed too. */
export function withChanges(stored: SettingValues, changes: SettingChanges): SettingValues {
  const entries = Object.entries(changes).map(([name, each]) => [
    name,
    changed(stored[name], each),
  ]);
  return { ...stored, ...Object.fromEntries(entries) };
}
