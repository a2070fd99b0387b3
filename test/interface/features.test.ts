import { expect, test, vi } from "vitest";
import { FeatureList } from "../../src/ui/feature-list.ts";
import { Examining } from "../../src/ui/features/appraisal/examining.ts";
import { FEATURES } from "../../src/ui/features/list.ts";
import { examine } from "../../src/ui/items/gestures.ts";
import { key, windowKey } from "../../src/ui/keys/actions.ts";
import { obey } from "../../src/ui/keys/obey.ts";
import { Page } from "../../src/ui/page.ts";

const Body = () => null;
const placement = { x: 0, y: 0, width: 20 };

test("the window bar, the tabs, the keys and the help have the order that players know", () => {
  const { windows, tabs, keys, help } = new FeatureList(FEATURES);
  const first = (count, names) => names.slice(0, count).join(" ");
  const known = ["inventory", "character", "spellbook", "company", "map", "options", "help"];
  expect(windows.map(({ id }) => id).filter((id) => known.includes(id))).toEqual(known);
  const company = tabs.filter(({ window }) => window === "company").map(({ id }) => id);
  expect(first(4, company)).toBe("fellowship allegiance friends squelch");
  expect(first(4, Object.keys(keys.groups))).toBe("Movement Objects Selection Combat and magic");
  expect(first(4, Object.keys(keys.groups.Objects))).toBe("use examine pickUp makeShortcut");
  expect(first(4, Object.keys(help))).toBe("Getting about Things Fighting Windows");
});

test("one declaration adds a window, a tab, a key, help, state and a rule for items", () => {
  class Notes {}
  const examined = vi.fn();
  const notes = {
    state: Notes,
    windows: [{ id: "notes", title: "Notes", glyph: "check", action: "notes", placement, Body }],
    tabs: [{ window: "company", id: "notes", label: "Notes", Body }],
    keys: { Windows: { notes: windowKey("Notes", ["F13"], "notes") } },
    help: { Windows: { Notes: ["notes"] } },
    items: { examine: (_, id) => (id === 7 ? examined : undefined) },
  };
  const page = new Page([...FEATURES, notes]);
  const { keys, tabs, help } = page.features;
  obey(page, keys.actionsByChord({}).get("F13"));
  expect(page.windows.open.value).toEqual(["notes"]);
  expect(tabs.findLast(({ window }) => window === "company").id).toBe("notes");
  expect(help.Windows).toMatchObject({ Inventory: ["inventory"], Notes: ["notes"] });
  expect(page.stateOf(Notes)).toBeInstanceOf(Notes);

  examine(page, 8);
  examine(page, 7);
  expect(examined).toHaveBeenCalledTimes(1);
  expect(page.stateOf(Examining).subject.value).toEqual({ id: 8 });
});

test.each([
  [{ keys: { Poses: { jump: key("Jump", []) } } }, 'The action "jump" is declared twice.'],
  [{ tabs: [{ window: "compny", id: "a", Body }] }, 'No feature declares the window "compny".'],
  [{ help: { Things: { Leap: ["leap"] } } }, 'No feature declares the action "leap".'],
])("a declaration with a wrong name is refused: %#", (feature, problem) => {
  expect(() => new FeatureList([...FEATURES, feature])).toThrow(problem);
});
