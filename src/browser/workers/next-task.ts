const waiting: (() => void)[] = [];
const { port1, port2 } = new MessageChannel();

port1.onmessage = () => {
  for (const run of waiting.splice(0)) run();
};

/** Runs after every promise callback that is due. A timer would add up to 4 ms. */
export function inNextTask(run: () => void): void {
  if (waiting.push(run) === 1) port2.postMessage(undefined);
}
