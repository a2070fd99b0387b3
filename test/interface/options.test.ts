import { describe, expect, test, vi } from "vitest";
import { Keyboard } from "../../src/browser/input/keyboard.ts";
import { keepOptions } from "../../src/browser/stored-options.ts";
import { withChanges } from "../../src/launch/settings.ts";
import { FeatureList } from "../../src/ui/feature-list.ts";
import { ChatWindows } from "../../src/ui/features/chat/chat-windows.ts";
import { loadOwnLayout } from "../../src/ui/features/layouts/layouts.ts";
import { FEATURES } from "../../src/ui/features/list.ts";
import { nameOfChord } from "../../src/ui/keys/bindings.ts";
import { USUAL_OPTIONS } from "../../src/ui/options.ts";
import { Page } from "../../src/ui/page.ts";

const table = new FeatureList(FEATURES).keys;

describe("keys", () => {
  test("no default key does two things", () => {
    const keys = Object.values(table.actions).flatMap((action) => action.keys);
    expect(keys.filter((key, at) => keys.indexOf(key) !== at)).toEqual([]);
  });

  test("a key that is rebound is taken from whatever had it", () => {
    const once = table.rebound({}, "jump", 1, "KeyW");
    expect([table.keysOf(once, "jump"), table.keysOf(once, "forward")]).toEqual([
      ["Space", "KeyW"],
      ["ArrowUp"],
    ]);
    const twice = table.rebound(once, "use", 0, "Space");
    expect([table.keysOf(twice, "jump"), table.keysOf(twice, "use")]).toEqual([
      ["KeyW"],
      ["Space"],
    ]);
    expect(table.keysOf(table.rebound(twice, "use", 0, undefined), "use")).toEqual([]);
  });

  test("clearing a key does not hand it back to the action that it was taken from", () => {
    const cleared = table.rebound(table.rebound({}, "jump", 0, "KeyW"), "jump", 0, undefined);
    expect(table.keysOf(cleared, "forward")).toEqual(["ArrowUp"]);
  });

  test("the keyboard follows a rebinding, and ignores an action that it does not know", () => {
    const keyboard = new Keyboard(table);
    keyboard.rebind({ ...table.rebound({}, "forward", 0, "KeyE"), fromALaterVersion: ["F13"] });
    expect(["KeyW", "F13", "KeyE"].map((key) => keyboard.press(key))).toEqual([false, false, true]);
    expect(keyboard.isHeld("forward")).toBe(true);
    expect(keyboard.commands.take()).toEqual(["forward"]);
  });

  test.each([
    ["KeyA", { altKey: true }, "strafeLeft"],
    ["KeyA", { shiftKey: true }, "turnLeft"],
    ["ShiftLeft", { shiftKey: true }, "walk"],
    ["Digit2", { altKey: true }, "shortcut11"],
    ["KeyC", { ctrlKey: true }, undefined],
  ])("%s with %o is %s", (code, modifiers, action) => {
    const keyboard = new Keyboard(table);
    expect(keyboard.press(code, modifiers)).toBe(action !== undefined);
    expect(keyboard.commands.take()[0]).toBe(action);
  });

  test("an action lasts while either of its keys is down", () => {
    const keyboard = new Keyboard(table);
    const heldAfter = (key) => {
      keyboard.release(key);
      keyboard.endFrame();
      return keyboard.isHeld("forward");
    };
    keyboard.press("KeyW");
    keyboard.press("ArrowUp");
    expect([heldAfter("KeyW"), heldAfter("ArrowUp")]).toEqual([true, false]);
  });

  test("are named as they are printed", () => {
    const names = ["Alt+Digit1", "Ctrl+Slash", "Numpad4", "F10"].map(nameOfChord);
    expect(names).toEqual(["Alt+1", "Ctrl+/", "Num 4", "F10"]);
  });
});

describe("stored options", () => {
  function open(values, problem) {
    const page = new Page(FEATURES);
    const save = vi.fn(async (changes) => {
      Object.assign(values, JSON.parse(JSON.stringify(withChanges(values, changes))));
    });
    const read = async () => ({ values: { ...values } });
    const comeBack = keepOptions(page, { values: { ...values }, problem, read, save });
    const change = (changes) => {
      page.options.value = { ...page.options.value, ...changes };
    };
    return { page, save, change, comeBack };
  }

  test("come back, and only what changed is written", async () => {
    const file = { scale: 1.2, unknown: "stays" };
    const { change, save } = open(file);
    expect(save).not.toHaveBeenCalled();
    for (const mouseSpeed of [1.5, 2, 2.5]) change({ mouseSpeed });
    await expect.poll(() => file).toEqual({ scale: 1.2, unknown: "stays", mouseSpeed: 2.5 });
    expect(save).toHaveBeenCalledTimes(2);
    expect(open(file).page.options.value).toEqual({
      ...USUAL_OPTIONS,
      scale: 1.2,
      mouseSpeed: 2.5,
    });
  });

  test("a key, a window or a volume changed in one tab leaves those of another", async () => {
    const file = {};
    const [one, two] = [open(file), open(file)];
    const { volumes } = USUAL_OPTIONS;
    const [map, chat] = [
      { x: 0, y: 0, width: 20 },
      { x: 1, y: 1, width: 30, height: 9 },
    ];
    one.change({ keys: { jump: ["F1"] }, placements: { map }, volumes: { ...volumes, master: 0 } });
    two.change({
      keys: { use: ["F2"] },
      placements: { chat },
      volumes: { ...volumes, ambient: 0 },
    });
    expect(open(file).page.options.value).toEqual({
      ...USUAL_OPTIONS,
      keys: { jump: ["F1"], use: ["F2"] },
      placements: { map, chat },
      volumes: { ...volumes, master: 0, ambient: 0 },
    });
  });

  test("a tab that is come back to takes up the others' keys, so no key does two things", async () => {
    const file = {};
    const [one, two] = [open(file), open(file)];
    one.change({ keys: { jump: ["F13", "F14"] }, quality: "low" });
    await two.comeBack();
    expect(two.save).not.toHaveBeenCalled();
    expect(two.page.options.value.quality).toBe("high");
    two.change({ keys: table.rebound(two.page.options.value.keys, "use", 0, "F13") });
    expect(file.keys).toMatchObject({ jump: ["F14"], use: ["F13"] });
  });

  test("a chat window that is added in one tab is not stored over another tab's", async () => {
    const file = {};
    const [one, two] = [open(file), open(file)];
    const [first, second] = [one, two].map(({ page }) => page.stateOf(ChatWindows));
    first.change("chat1", { title: "Hunt", isOpen: true });
    await two.comeBack();
    expect(second.get("chat1")).toMatchObject({ title: "Hunt", isOpen: false });
    second.add();
    expect(file.chatWindows).toMatchObject({
      chat1: { title: "Hunt", isOpen: true },
      chat2: { isOpen: true },
    });
  });

  test("a tab that is come back to stops logging chat, if another has", async () => {
    const file = {};
    const [one, two] = [open(file), open(file)];
    one.change({ logsChat: false });
    await two.comeBack();
    expect(two.page.options.value.logsChat).toBe(false);
  });

  test("characters with layouts of their own leave the shared one as it is", async () => {
    const at = (x) => ({ placements: { radar: { x, y: 0, width: 9 } }, chatWindows: {} });
    const as = (playerId) => ({ playerId, session: { serverName: "Vale" } });
    const file = { ...at(0.5), layouts: { "#Vale/1": at(0.1), "#Vale/2": at(0.2) } };
    const { page, change, comeBack } = open(file);
    loadOwnLayout(page, as(1));
    loadOwnLayout(page, as(2));
    change({ ...at(0.3), scale: 1.2 });
    await expect.poll(() => file.scale).toBe(1.2);
    expect(open(file).page.options.value).toMatchObject(at(0.5));

    open(file).page.stateOf(ChatWindows).add();
    await comeBack();
    expect(page.options.value).toEqual(expect.objectContaining(at(0.3)));
    loadOwnLayout(page, as(3));
    expect(page.options.value).toMatchObject({ ...at(0.5), chatWindows: { chat1: {} } });
    change(at(0.6));
    await expect.poll(() => file.placements).toEqual(at(0.6).placements);
  });

  test("a senseless one is set aside with a message, and the others hold", () => {
    const file = { scale: 400, keys: { jump: "Space" }, view: "long" };
    const { page } = open(file, "The file was damaged.");
    expect(page.options.value).toMatchObject({ scale: 1, keys: {}, view: "long" });
    expect(file).toMatchObject({ "scale.damaged": 400, "keys.damaged": { jump: "Space" } });
    expect(page.popups.value.join()).toMatch(/was damaged.*"scale".*"keys"/);
    expect(open(file).page.popups.value).toEqual([]);
  });

  test("a failed save is reported, and made up for by the next", async () => {
    const file = {};
    const { page, save, change } = open(file);
    save.mockRejectedValueOnce(new Error("The disk is full."));
    change({ scale: 0.8 });
    await expect.poll(() => page.notice.value?.text).toMatch(/could not be saved.*disk is full/);
    change({ view: "short" });
    await expect.poll(() => file).toEqual({ scale: 0.8, view: "short" });
  });
});
