import { once } from "node:events";
import { constants, open, realpath } from "node:fs/promises";
import { createServer } from "node:net";
import { join } from "node:path";
import { checksum } from "../files.ts";

export type Unlock = () => Promise<void>;

/** The flag of macOS and the BSDs that locks a file as it is opened. Node has no name for it. */
const O_EXLOCK = 0x20;
/** Versions of Node pad a shorter abstract address differently, and would miss each other's. */
const ABSTRACT_ADDRESS_LENGTH = 108;

async function holdAddress(address: string): Promise<Unlock> {
  const server = createServer((socket) => socket.destroy()).unref();
  await once(server.listen({ path: address, exclusive: true }), "listening");
  return () => new Promise((resolve) => server.close(() => resolve()));
}

async function holdFile(path: string): Promise<Unlock> {
  const file = await open(path, constants.O_CREAT | constants.O_NONBLOCK | O_EXLOCK);
  return () => file.close();
}

function hold(folder: string): Promise<Unlock> {
  const name = `acdream-${checksum(folder)}`;
  switch (process.platform) {
    case "win32":
      return holdAddress(`\\\\.\\pipe\\${name}`);
    case "linux":
    case "android":
      return holdAddress(`\0${name}`.padEnd(ABSTRACT_ADDRESS_LENGTH, "-"));
    default:
      return holdFile(join(folder, ".lock"));
  }
}

/**
 * Undefined while another has the folder. The system holds the lock, and frees it however this
 * process ends: a mark in a file would outlive a crash.
 */
export async function lockFolder(folder: string): Promise<Unlock | undefined> {
  return hold(await realpath(folder)).catch((error: NodeJS.ErrnoException) => {
    if (error.code === "EADDRINUSE" || error.code === "EAGAIN") return undefined;
    throw error;
  });
}
