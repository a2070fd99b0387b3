import { Command } from "commander";
import { readRoute } from "../node/route-file.ts";
import { printLines } from "./print-lines.ts";

export const routeCommand = new Command("route").description("look into VirindiTank routes");

routeCommand
  .command("show")
  .description("print a route as JSON")
  .argument("<file>", "a .nav file")
  .option("--json", "the output is JSON with or without this")
  .action(async (file: string) => printLines([JSON.stringify(await readRoute(file))]));
