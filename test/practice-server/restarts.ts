import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { openCharacterStore } from "../../src/node/sandbox/character-store.ts";
import { Practice } from "./practice.ts";

/** But for the one that macOS locks. */
export const filesIn = (folder) => readdirSync(folder).filter((name) => name !== ".lock");

export function newFolder() {
  // The name is one that chat cannot carry.
  const folder = mkdtempSync(join(tmpdir(), "персонажи-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** One run of a server on the folder. */
export async function run(folder, play) {
  const warnings = [];
  const store = await openCharacterStore(folder, (message) => warnings.push(message));
  const practice = new Practice({ store });
  const outcome = await play(practice, store);
  practice.server.close();
  await store.close();
  return { outcome, warnings };
}

/** All that a client is told as its account's first character enters the world. */
export function resume(practice, account = "ada") {
  const client = practice.logIn(account);
  client.id = client.take("CharacterList")[0].characters[0].id;
  practice.enter(client);
  return client.take();
}
