// Joins the modules of the plain `acdream` command into a few files. Finding and opening some
// hundreds of them took a third of its start. All else uses them as they are.
import { relative, resolve } from "node:path";
import { build } from "vite";

const FOLDER = resolve("dist/cli");

/** A module finds its files from where it was. */
const keepAddresses = {
  name: "keep-addresses",
  transform(code, id) {
    const path = JSON.stringify(relative(FOLDER, id).replaceAll("\\", "/"));
    return code.replaceAll("import.meta.url", `new URL(${path}, import.meta.url).href`);
  },
};

await build({
  configFile: false,
  logLevel: "warn",
  plugins: [keepAddresses],
  build: {
    ssr: "dist/cli/play.js",
    outDir: FOLDER,
    emptyOutDir: false,
    target: "node20",
    rolldownOptions: {
      // The program clears the same progress bar when it fails.
      external: (id, importer) => id === "./progress.js" && resolve(importer, "..") === FOLDER,
      makeAbsoluteExternalsRelative: false,
      output: { entryFileNames: "play.js", chunkFileNames: "play-[name].js" },
    },
  },
});
