import { servedRecords } from "../../../src/browser/local-process/records.ts";

self.onmessage = async ({ data: { local, ids } }) => {
  const records = await servedRecords(local).read("portal", ids);
  self.postMessage(records.map((bytes) => bytes && new TextDecoder().decode(bytes)));
};
