type Navigation = typeof import("./index.ts");

let loading: Promise<Navigation> | undefined;

/** Loaded on first use, so that a page whose plugins never walk does not pay for the mesh library. */
export function navigation(): Promise<Navigation> {
  loading ??= import("./index.ts");
  return loading;
}
