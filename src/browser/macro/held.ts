// The macro's files and documents at a gateway, where the browser holds them.
import {
  distinct,
  findPath,
  folded,
  isMacroFile,
  LARGEST_FILE,
  pathOf,
  pathToSave,
  TOO_LARGE,
} from "../../macro/files/names.ts";
import type { MacroHome } from "../../macro-ui/home.ts";
import { transact } from "../database.ts";
import { heldDocuments } from "./held-documents.ts";

/** Each is a database of bytes by path. */
const [PICKED, SAVED] = ["picked vtank files v1", "saved vtank files v1"];

async function pathsIn(database: string): Promise<string[]> {
  return (await transact(database, "readonly", (all) => [all.getAllKeys()]))[0].map(String);
}

/** Each takes the place of one whose name differs only in case. */
async function put(database: string, files: readonly [string, Uint8Array][]): Promise<void> {
  const held = new Map((await pathsIn(database)).map((path) => [folded(path), path]));
  await transact(database, "readwrite", (all) =>
    files.map(([path, bytes]) => all.put(bytes, held.get(folded(path)) ?? path)),
  );
}

async function read(name: string): Promise<string | undefined> {
  const wanted = pathOf(name);
  const [ours, theirs] = await Promise.all([SAVED, PICKED].map(pathsIn));
  const path = findPath(distinct([...ours, ...theirs]), wanted);
  if (path === undefined) return undefined;
  const [[bytes], { textOfFile }] = await Promise.all([
    transact(ours.includes(path) ? SAVED : PICKED, "readonly", (all) => [all.get(path)]),
    import("../../macro/files/text.ts"),
  ]);
  return textOfFile(bytes);
}

async function save(name: string, text: string): Promise<void> {
  const bytes = new TextEncoder().encode(text);
  if (bytes.length > LARGEST_FILE) throw new Error(TOO_LARGE);
  await put(SAVED, [[pathToSave(name), bytes]]);
}

/** A picked file is copied, since the browser lends it only for this visit. */
async function keep(picked: readonly File[]): Promise<void> {
  const wanted = picked
    .map((file) => ({ file, path: file.webkitRelativePath.replace(/^[^/]*\//, "") || file.name }))
    .filter(({ path }) => isMacroFile(path) && !/(^|\/)\./.test(path));
  if (wanted.length === 0) throw new Error("None of those is a VirindiTank file.");
  const kept: [string, Uint8Array][] = [];
  for (const { file, path } of wanted)
    if (file.size <= LARGEST_FILE) kept.push([path, new Uint8Array(await file.arrayBuffer())]);
  await put(PICKED, kept);
  const large = wanted.find(({ file }) => file.size > LARGEST_FILE);
  if (large) throw new Error(`${large.path} was left out. ${TOO_LARGE}`);
}

export function heldMacroHome(server: string, ban: string | undefined): MacroHome {
  const list = async (): Promise<string[]> =>
    distinct((await Promise.all([SAVED, PICKED].map(pathsIn))).flat());
  async function forget(): Promise<void> {
    await transact(PICKED, "readwrite", (all) => [all.clear()]);
  }
  return {
    server,
    ban,
    documents: heldDocuments,
    files: { list, read, save },
    describe: async () => ({
      own: "this browser",
      ours: await pathsIn(SAVED),
      theirs: await pathsIn(PICKED),
    }),
    source: { kind: "picked", keep, forget },
  };
}
