import { expose } from "comlink";
import { type GameFiles, recordsOf } from "./game-files.ts";
import { createServices } from "./services.ts";

// The first message says where the records are. All later ones are calls.
addEventListener(
  "message",
  ({ data }: MessageEvent<GameFiles>) => expose(createServices(recordsOf(data))),
  { once: true },
);
