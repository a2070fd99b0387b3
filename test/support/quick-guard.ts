// Keeps `npm run test:quick` quick: a test that reaches outside its process must say so, and is left out.
import { subscribe, unsubscribe } from "node:diagnostics_channel";
import { afterAll, afterEach } from "vitest";

const DEEDS = {
  "udp.socket": "opened a UDP socket",
  "net.client.socket": "opened a connection",
  child_process: "started a browser or another process",
};
const REMEDY =
  'Give it the option { tags: "external" }, or begin its file with "// @module-tag external".';

const faults = [];
// Made here, so that its stack leads to the line that did it.
const note = (_, channel) => faults.push(new Error(`A quick test ${DEEDS[channel]}. ${REMEDY}`));

function failOnFault() {
  const [first] = faults.splice(0);
  if (first) throw first;
}

for (const channel of Object.keys(DEEDS)) subscribe(channel, note);
afterEach(failOnFault);
afterAll(() => {
  for (const channel of Object.keys(DEEDS)) unsubscribe(channel, note);
  failOnFault();
});
