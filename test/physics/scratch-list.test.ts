import { expect, test } from "vitest";
import { ScratchList } from "../../src/physics/scratch-list.ts";

function listOf(...items) {
  const list = new ScratchList();
  for (const item of items) list.add(item);
  return list;
}

test("a list that is refilled with less holds on to nothing that it had", () => {
  const [cleared, copied] = [listOf("a", "b"), listOf("a", "b")];
  cleared.clear();
  cleared.add("c");
  copied.copy(listOf("c"));
  for (const list of [cleared, copied]) {
    expect(list.toArray()).toEqual(["c"]);
    expect(list.at(1)).toBeUndefined();
  }
});
