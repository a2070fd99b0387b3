import { expose, transfer, wrap } from "comlink";
import { expect, onTestFinished, test } from "vitest";
import { inParcels } from "../../src/browser/workers/parcels.ts";
import { RecordReader } from "../../src/dat/record-reader.ts";

/** `crossed` has how many messages were in each parcel. */
function connect(services) {
  const { port1, port2 } = new MessageChannel();
  const crossed = { calls: [], replies: [] };
  port2.addEventListener("message", ({ data }) => crossed.calls.push(data.length));
  port1.addEventListener("message", ({ data }) => crossed.replies.push(data.length));
  onTestFinished(() => port1.close());
  expose(services, inParcels(port2, { later: setImmediate, isLight: true }));
  return { remote: wrap(inParcels(port1, { later: queueMicrotask })), crossed };
}

const times = (length, make) => Array.from({ length }, (_, index) => make(index));

test("calls that are made together cross together, and each has its own outcome", async () => {
  const { remote, crossed } = connect({
    bytes(length) {
      if (length === 2) throw new RangeError("not two");
      const bytes = new Uint8Array(length);
      return transfer(bytes, [bytes.buffer]);
    },
  });
  const outcomes = await Promise.allSettled(times(4, (length) => remote.bytes(length)));
  const told = outcomes.map(({ value, reason }) => value?.length ?? reason.name);
  expect([told, crossed]).toEqual([[0, 1, "RangeError", 3], { calls: [4], replies: [4] }]);
});

test("a parcel of replies stays light, and a heavy reply travels alone", async () => {
  const { remote, crossed } = connect({ objects: (count) => times(count, () => ({})) });
  await Promise.all([0, 0, 1000, 0].map((count) => remote.objects(count)));
  expect(crossed.replies.splice(0)).toEqual([2, 1, 1]);
  await Promise.all(times(30, () => remote.objects(0)));
  expect(crossed.replies).toEqual([9, 9, 9, 3]);
});

test("a reader that gathers asks at once for all that its last records led to", async () => {
  const batches = [];
  const read = async (_archive, ids) => batches.push(ids) && [];
  const records = new RecordReader({ read }, undefined, () => new Promise(setImmediate));
  async function follow(id) {
    await records.find("Surface", id);
    for (let turn = 0; turn < id * 5; turn++) await undefined;
    await records.find("Surface", id + 10);
  }
  await Promise.all([1, 2, 3].map(follow));
  expect(batches).toEqual([
    [1, 2, 3],
    [11, 12, 13],
  ]);
});
