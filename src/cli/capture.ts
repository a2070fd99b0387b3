import { Command } from "commander";
import { toJson } from "../codec/json.ts";
import { readCaptureFile } from "../node/capture-file.ts";
import type { Capture } from "../protocol/capture/capture.ts";
import {
  type CaptureReport,
  serverMessageNames,
  showMessage,
  verifyCapture,
} from "../protocol/capture/inspect.ts";
import { printLines } from "./print-lines.ts";

interface Report extends CaptureReport {
  /** From the server, and no part of the game hears them. */
  readonly unheard: readonly string[];
}

function summary({ checksums }: Capture, report: Report): string[] {
  const { datagrams, messages, identical, failed, unheard } = report;
  return [
    ...failed.map(({ reason }) => reason),
    `${datagrams} datagrams: ${checksums.plain} plain and ${checksums.keyed} keyed checksums good, ` +
      `${checksums.unchecked} unchecked for want of a handshake, ${checksums.bad} bad`,
    `${messages} messages: ${identical} identical, ` +
      `${messages - identical - failed.length} readable but not identical, ${failed.length} failed`,
    `Unheard by the game: ${unheard.join(", ") || "none"}`,
  ];
}

async function verify(file: string, { json }: { json?: boolean }): Promise<void> {
  const capture = await readCaptureFile(file);
  // The other commands start sooner without the whole game.
  const { isHeard } = await import("../game/game.ts");
  const unheard = serverMessageNames(capture).filter((name) => !isHeard(name));
  const report: Report = { ...verifyCapture(capture), unheard };
  await printLines(json ? [JSON.stringify(report)] : summary(capture, report));
  const { badChecksums, failed } = report;
  if (badChecksums + failed.length === 0) return;
  throw new Error(
    `${file} has faults. Bad checksums: ${badChecksums}; unreadable messages: ${failed.length}.`,
  );
}

function* jsonLines({ messages }: Capture): Generator<string> {
  for (const message of messages) yield toJson(showMessage(message));
}

export const captureCommand = new Command("capture").description("look into packet captures");

captureCommand
  .command("verify")
  .description("check every checksum, decode every message, and encode it again")
  .argument("<file>", "a pcap or pcapng file")
  .option("--json", "print the result as JSON")
  .action(verify);

captureCommand
  .command("show")
  .description("print messages as JSON, one a line")
  .argument("<file>", "a pcap or pcapng file")
  .action(async (file: string) => printLines(jsonLines(await readCaptureFile(file))));
