// @module-tag external
import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test, vi } from "vitest";
import { call, LOCAL_TROUBLES } from "../../src/browser/local-process/address.ts";
import { listen } from "../../src/node/web/site.ts";

async function siteThat(answer) {
  const server = createServer((_, response) => answer(response));
  const port = await listen(server, "127.0.0.1", [0]);
  onTestFinished(() => server.close().closeAllConnections());
  return { server, local: { origin: `http://127.0.0.1:${port}`, token: "" } };
}

test.each([
  ["never begins", () => {}],
  ["never ends", (response) => response.write("{")],
])("a call whose answer %s is given up", async (_, answer) => {
  const { server, local } = await siteThat(answer);
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => vi.useRealTimers());
  const outcome = call(local, "lobby").catch(({ message }) => message);
  await once(server, "request");
  await vi.advanceTimersByTimeAsync(90_000);
  expect(await outcome).toBe(LOCAL_TROUBLES.stalled);
});

test("a proxy's error page is not shown as the reason", async () => {
  const { local } = await siteThat((response) =>
    response.writeHead(502, { "Content-Type": "text/html" }).end("<html>Bad Gateway</html>"),
  );
  await expect(call(local, "lobby")).rejects.toThrow(LOCAL_TROUBLES.gone);
});
