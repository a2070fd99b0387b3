import { execSync } from "node:child_process";
import { chmodSync, rmSync } from "node:fs";

const run = (command) => execSync(command, { stdio: "inherit" });

console.error("Building acdream...");
rmSync("dist", { recursive: true, force: true });
// Checking types would triple the wait, and `npm run typecheck` does that.
run("tsc -p tsconfig.node.json --noCheck");
chmodSync("dist/cli/main.js", 0o755);
await import("./join-play.js");
// The page comes last: its index.html marks a finished build.
run("vite build --logLevel warn");
