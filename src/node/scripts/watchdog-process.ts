// See watchdog.ts.
const PATIENCE_MS = 5000;

const parent = process.ppid;
let deadline: NodeJS.Timeout | undefined;

function expectWord(): void {
  deadline ??= setTimeout(() => {
    console.error("The script is in a loop that never waits, so it was ended without logging out.");
    process.kill(parent, "SIGKILL");
  }, PATIENCE_MS);
}

for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, expectWord);
process.on("message", () => {
  expectWord();
  deadline?.refresh();
});
process.on("disconnect", () => process.exit());
