// npm runs this before it packs, and when it installs from a git URL.
import { execSync } from "node:child_process";
import { existsSync } from "node:fs";

if (!existsSync("node_modules/vite")) {
  // npm would link the global command to a clone that it is about to delete.
  if (process.env.npm_config_global === "true") {
    console.error('npm cannot build acdream for a global install. Run "npm pack" with the same');
    console.error('URL or folder, then "npm install -g" with the file that it makes.');
    process.exit(1);
  }
  execSync("npm ci --ignore-scripts --include=dev", {
    stdio: ["ignore", process.stderr, process.stderr],
  });
}
await import("./build.js");
