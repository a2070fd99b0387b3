import { expect, test } from "vitest";
import { readRetailLayout } from "../../src/game/features/options/retail-layout.ts";
import { ALL_GROUPS } from "../../src/game/text/line-groups.ts";
import { layoutFrom } from "../../src/ui/features/layouts/from-retail.ts";
import { loadOwnLayout, slash } from "../../src/ui/features/layouts/layouts.ts";
import { FEATURES } from "../../src/ui/features/list.ts";
import { readOptions, USUAL_OPTIONS } from "../../src/ui/options.ts";
import { Page } from "../../src/ui/page.ts";
import { capturedMessages } from "../support/captured-messages.ts";
import { conformancePath, describeConformance } from "../support/conformance.ts";
import { HUNTERS_LAYOUT, WINDOW_LAYOUTS } from "../support/window-layouts.ts";

const VIEWPORT = { width: 90, height: 50 };

describeConformance("a layout that the retail client saved", () => {
  test("puts each part at the edge where it was, and opens none of the unused chat windows", () => {
    const saves = capturedMessages(conformancePath("captures", "retail-academy.pcap")).all(
      "SaveOptions",
    );
    const retail = readRetailLayout(saves.at(-1).options.interfaceSettings);
    expect(layoutFrom(retail, VIEWPORT)).toEqual({
      chatWindows: {},
      placements: expect.objectContaining({
        chat: { x: 0, y: 1, width: expect.closeTo(26.4, 1), height: 10 },
        vitals: { x: 0.5, y: 0, width: 17 },
        target: { x: expect.toSatisfy((x) => Math.abs(x - 0.5) > 0.28), y: 0, width: 22 },
        radar: { x: 1, y: 0, width: 11.5 },
        buttons: expect.objectContaining({ x: 1, y: 1 }),
      }),
    });
  });
});

test("retail's chat filters and titles carry over, in a form that can be stored", () => {
  const layout = layoutFrom(readRetailLayout(HUNTERS_LAYOUT), VIEWPORT);
  const { chat, ...others } = layout.chatWindows;
  expect(others).toEqual({
    chat2: { title: "Hunt", shows: ["fellowship", "society"], isOpen: true },
  });
  expect(ALL_GROUPS.filter((group) => !chat.shows.includes(group))).toEqual(["society", "combat"]);
  expect(layout.placements.chat2.x).toBe(1);
  expect(readOptions(layout, USUAL_OPTIONS)).toEqual({
    options: { ...USUAL_OPTIONS, ...layout },
    unusable: [],
  });
});

test.each(Object.entries(WINDOW_LAYOUTS))("%s has nothing to offer", (_, bytes) => {
  expect(readRetailLayout(bytes)).toBeUndefined();
});

test("the settings of the first release open whole", () => {
  const stored = {
    quality: "low",
    scale: 1.2,
    keys: { jump: ["Alt+KeyR"] },
    placements: { chat: { x: 1, y: 0.5, width: 30, height: 20 } },
  };
  expect(readOptions(stored, USUAL_OPTIONS)).toEqual({
    options: { ...USUAL_OPTIONS, ...stored },
    unusable: [],
  });
});

test("layouts are saved by name or for a character, and loading one loses nothing", () => {
  const page = new Page(FEATURES);
  const as = (playerId) => ({ playerId, session: { serverName: "Vale" }, options: {} });
  const type = (name, rest = "") =>
    slash(page, as(1))
      .find(({ names }) => names[0] === name)
      .run(rest);
  const moveTo = (x) => page.changeOptions({ placements: { radar: { x, y: 0, width: 9 } } });
  const where = () => page.options.value.placements.radar.x;
  moveTo(0.1);
  type("saveui", "Hunt");
  moveTo(0.2);
  type("saveautoui");
  moveTo(0.3);
  type("loadui", "hunt");
  expect(where()).toBe(0.1);
  type("loadui", "previous");
  expect([loadOwnLayout(page, as(2)), where()]).toEqual([false, 0.3]);
  expect([loadOwnLayout(page, as(1)), where()]).toEqual([true, 0.2]);
  expect(() => type("loadui", "constructor")).toThrow("Layouts: hunt, previous.");
  expect(() => type("loadui", "retail")).toThrow("no retail layout");
  expect(() => type("saveui", "__proto__")).toThrow("letters and digits");
  type("forgetui");
  expect(loadOwnLayout(page, as(1))).toBe(false);
});
