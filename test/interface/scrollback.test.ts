import { expect, test } from "vitest";
import { systemLine } from "../../src/game/text/chat-line.ts";
import { FEATURES } from "../../src/ui/features/list.ts";
import { Page } from "../../src/ui/page.ts";

// The soak empties it, and so could not see it outgrow this.
test("the chat keeps its last 10,000 lines", () => {
  const page = new Page(FEATURES);
  page.chat.value = Array.from({ length: 9999 }, (_, line) => systemLine(`Old ${line}`));
  for (const text of ["One", "Two", "Three"]) page.log(systemLine(text));
  const lines = page.chat.value;
  expect([lines.length, lines[0].text, lines.at(-1).text]).toEqual([10_000, "Old 2", "Three"]);
});
