import { expose } from "comlink";
import type { LocalProcess } from "../local-process/address.ts";
import { servedRecords } from "../local-process/records.ts";
import { createServices } from "./services.ts";

// The first message says where the records are. All later ones are calls.
addEventListener(
  "message",
  ({ data }: MessageEvent<LocalProcess>) => expose(createServices(servedRecords(data))),
  { once: true },
);
