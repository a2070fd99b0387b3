import { readFile } from "node:fs/promises";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { parse } from "acorn";
import { transform } from "sucrase";

/**
 * Gives an ES module that any host can run, with each line where it was. Types are taken out and
 * not checked. JavaScript is parsed too, since an engine's own syntax errors may give no line.
 */
export async function transpile(path: string, shownAs = path): Promise<string> {
  const source = legacyHookDecode(await readFile(path));
  const transforms = /\.m?ts$/i.test(path) ? ["typescript" as const] : [];
  try {
    const { code } = transform(source, { transforms, disableESTransforms: true });
    checkSyntax(code);
    return code;
  } catch (cause) {
    const { message, loc } = cause as Error & { loc?: { line: number } };
    const where = loc ? `${shownAs}:${loc.line}` : shownAs;
    throw new SyntaxError(`${where}: ${message.replace(/ \(\d+:\d+\)$/, "")}`, { cause });
  }
}

/** Sucrase lets through what it need not understand, such as a name that is declared twice. */
function checkSyntax(code: string): void {
  try {
    parse(code, { ecmaVersion: "latest", sourceType: "module" });
  } catch (error) {
    // Node 20 still takes import assertions, which never became standard.
    if (!code.startsWith("assert", (error as { pos?: number }).pos)) throw error;
  }
}
