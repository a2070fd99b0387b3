/** Lets another Node process import our source. */
export const WITH_TYPESCRIPT = ["--import", new URL("typescript.js", import.meta.url).href];
