// One process for both, since starting Node takes as long as the check.
import "./ready.js";

await import("../dist/cli/main.js");
