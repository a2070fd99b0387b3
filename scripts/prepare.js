// npm runs this before it packs, and when it installs from a git URL.
import { execSync } from "node:child_process";
import { existsSync } from "node:fs";

// A global install leaves out the tools that build, and so does one with --omit=dev.
if (!existsSync("node_modules/vite")) {
  execSync("npm ci --ignore-scripts --include=dev --global=false --location=project --prefix=.", {
    stdio: ["ignore", process.stderr, process.stderr],
  });
}
await import("./build.js");
