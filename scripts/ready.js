// Installs and builds, each only when out of date, so that a second start is quick.
import { execSync } from "node:child_process";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const isOlder = (result, inputs) => inputs.some((input) => changedAt(input) > changedAt(result));
// Standard output is kept for the command that follows, which may print JSON.
const run = (command) => execSync(command, { stdio: ["ignore", process.stderr, process.stderr] });

if (isOlder("node_modules/.package-lock.json", ["package-lock.json"])) {
  run("npm ci --ignore-scripts --include=dev");
}

const sources = readdirSync("src", { recursive: true }).map((name) => join("src", name));
if (isOlder("dist/page/index.html", [...sources, "package-lock.json", "vite.config.ts"])) {
  run("npm run --silent build");
}
