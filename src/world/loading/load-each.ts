/** Loads each once, however often it is named. */
export async function loadEach<T>(
  ids: readonly number[],
  load: (id: number) => Promise<T>,
): Promise<Map<number, T>> {
  const entries = [...new Set(ids)].map(async (id) => [id, await load(id)] as const);
  return new Map(await Promise.all(entries));
}
