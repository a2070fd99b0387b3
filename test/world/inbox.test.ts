import { setTimeout } from "node:timers/promises";
import { expect, test, vi } from "vitest";
import { Inbox } from "../../src/browser/workers/inbox.ts";

test("replies past a frame's budget wait their turn, unless there is a hurry", async () => {
  let now = 0;
  const inbox = new Inbox(() => now);
  const opened = [];
  async function afterFrame(pace, expected) {
    inbox.renew(1 / 60, pace);
    await vi.waitFor(() => expect(opened).toEqual(expected));
    await setTimeout(20);
    expect(opened).toEqual(expected);
  }

  inbox.renew(1 / 60, "budgeted");
  for (const reply of "abcdefg") {
    inbox.hold(() => {
      opened.push(reply);
      now += 0.0003;
    }, "game");
  }
  await vi.waitFor(() => expect(opened).toEqual([..."ab"]));
  await afterFrame("budgeted", [..."abcd"]);
  await afterFrame("hurried", [..."abcdefg"]);
});

test("art waits for a portal's destination, and none of it is lost", async () => {
  const inbox = new Inbox(() => 0);
  const opened = [];
  inbox.renew(1 / 60, "destination first");
  for (const subject of ["art", "game"]) inbox.hold(() => opened.push(subject), subject);
  await setTimeout(20);
  expect(opened).toEqual(["game"]);
  inbox.renew(1 / 60, "budgeted");
  await vi.waitFor(() => expect(opened).toEqual(["game", "art"]));
});
