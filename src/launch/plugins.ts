/** Stands for "acdream" among a module's imports. */
export const THE_PACKAGE = -1;

export interface PluginModule {
  /** Within the plugins folder, with forward slashes. */
  readonly path: string;
  /** Its JavaScript, cut at each import, where the index of an earlier module takes the path's place. */
  readonly pieces: readonly (string | number)[];
}

export type PluginSource =
  /** The last is the plugin itself. */
  | { readonly name: string; readonly modules: readonly PluginModule[] }
  | { readonly name: string; readonly problem: string };

export interface PluginFolder {
  readonly path: string;
  readonly plugins: readonly PluginSource[];
}
