import { defineConfig } from "vite";

export default defineConfig({
  root: "src/browser",
  base: "./",
  worker: { format: "es" },
  build: {
    outDir: "../../dist/page",
    emptyOutDir: true,
    target: "es2023",
    // The game is one program, and needs all of itself to start.
    chunkSizeWarningLimit: 1500,
    // The page's content security policy allows no data: URLs.
    assetsInlineLimit: 0,
  },
});
