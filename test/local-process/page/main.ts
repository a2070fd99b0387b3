import { findLocalProcess, postForJson } from "../../../src/browser/local-process/address.ts";
import { openRelay } from "../../../src/browser/local-process/relay.ts";

const local = findLocalProcess();
const offer = postForJson(local, "/welcome").then(({ ticket }) => ticket.offer);
const encode = (text) => new TextEncoder().encode(text);

window.harness = {
  offer,
  readInWorker(ids) {
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    worker.postMessage({ local, ids });
    return new Promise((resolve) =>
      worker.addEventListener("message", ({ data }) => resolve(data)),
    );
  },
  async greet() {
    const { server } = await offer;
    this.transport = await openRelay(local, server);
    this.transport.leaveWill(server, encode("goodbye"));
    this.transport.send(server, encode("hello"));
  },
};
