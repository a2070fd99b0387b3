import { readFile } from "node:fs/promises";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { transform } from "sucrase";

/**
 * Gives an ES module that any host can run, with each line where it was. Types are taken out and
 * not checked. JavaScript is parsed too, since an engine's own syntax errors may give no line.
 */
export async function transpile(path: string, shownAs = path): Promise<string> {
  const source = legacyHookDecode(await readFile(path));
  const transforms = /\.m?ts$/i.test(path) ? ["typescript" as const] : [];
  try {
    return transform(source, { transforms, disableESTransforms: true }).code;
  } catch (cause) {
    const { message, loc } = cause as Error & { loc?: { line: number } };
    const where = loc ? `${shownAs}:${loc.line}` : shownAs;
    throw new SyntaxError(`${where}: ${message.replace(/ \(\d+:\d+\)$/, "")}`, { cause });
  }
}
