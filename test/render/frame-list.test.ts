import { expect, test } from "vitest";
import { FrameList } from "../../src/render/frame-list.ts";

test("a frame's list keeps nothing alive that was popped or cleared", () => {
  const list = new FrameList();
  for (const room of ["hall", "cellar", "attic"]) list.push(room);
  expect(list.pop()).toBe("attic");
  expect(list.items).not.toContain("attic");
  list.clear();
  list.push("tomb");
  expect(list.toArray()).toEqual(["tomb"]);
  expect(list.items.filter(Boolean)).toEqual(["tomb"]);
});
