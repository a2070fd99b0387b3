import { describe, expect } from "vitest";
import { WINDOW_LAYOUTS } from "../support/window-layouts.ts";
import { scenario } from "./rig/scenario.ts";

describe.concurrent("a character logs in whole", { timeout: 120_000 }, () => {
  for (const name of ["a titled window", "another client's text"]) {
    scenario(`after a client saved ${name}`, async ({ join }) => {
      const ann = await join();
      const interfaceSettings = WINDOW_LAYOUTS[name];
      const [before] = ann.received("PlayerDescription");
      const carried = ann.items().length;
      ann.game.act({ type: "SaveOptions", options: { ...before.options, interfaceSettings } });
      await ann.wait(1);
      await ann.reconnect();
      // Our own save must hand it back as it came.
      ann.setOption("timestamps", true);
      ann.preferences.save();
      await ann.wait(1);
      await ann.reconnect();
      expect(ann.option("timestamps")).toBe(true);

      const [after] = ann.received("PlayerDescription");
      expect(after.options.interfaceSettings).toEqual(interfaceSettings);
      expect(after.abilities.skills).toEqual(before.abilities.skills);
      expect(after.inventory).toEqual(before.inventory);
      await ann.until(() => ann.items().length === carried);
      expect(carried).toBeGreaterThan(0);
      expect(ann.game.character.integer("level")).toBeGreaterThan(0);
    });
  }
});
