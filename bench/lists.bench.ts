import { type BenchTab, withDenseTab } from "./bench-tab.ts";
import { type Result, reported } from "./result.ts";

const TRIALS = 9;

/** Each is a way into a window, what to type there, and the tab that shows the list. */
const LISTS = {
  "1,800 spells": {
    opener: 'nav [aria-label="Spellbook"]',
    typed: "self iv",
    tab: "spellbook-spells",
  },
  components: {
    opener: 'nav [aria-label="Spellbook"]',
    typed: "scarab",
    tab: "spellbook-components",
  },
  "150 enchantments": { opener: "button.enchantments", typed: "run" },
  "200 friends": { opener: 'nav [aria-label="Company"]', typed: "12", tab: "company-friends" },
  "300 items": { opener: 'nav [aria-label="Inventory"]' },
};

interface List {
  readonly opener: string;
  readonly typed?: string;
  readonly tab?: string;
}

async function timeList(tab: BenchTab, name: string, list: List): Promise<Result[]> {
  const click = (selector: string): Promise<number> => tab.call("timeClick", selector);
  await click(list.opener);
  if (list.tab) await click(`#tab-${list.tab}`);
  await click(list.opener);
  const opening: number[] = [];
  const typing: number[] = [];
  for (let trial = 0; trial < TRIALS; trial++) {
    opening.push(await click(list.opener));
    if (list.typed) typing.push(await tab.call("timeTyping", '[type="search"]', list.typed));
    await click(list.opener);
  }
  return [
    reported(`${name}: opening`, Math.min(...opening), "ms"),
    ...(list.typed ? [reported(`${name}: a search`, Math.min(...typing), "ms")] : []),
  ];
}

export default function measure(): Promise<Result[]> {
  async function use(tab: BenchTab): Promise<Result[]> {
    await tab.call("idleGpu");
    await tab.call("settle");
    await tab.call("becomeVeteran");
    await tab.call("timeClick", LISTS["1,800 spells"].opener);
    const results = [
      reported(
        "icons after a fling through the spellbook",
        await tab.call("flingSpellbook"),
        "frames",
      ),
    ];
    await tab.call("timeClick", LISTS["1,800 spells"].opener);
    for (const [name, list] of Object.entries(LISTS))
      results.push(...(await timeList(tab, name, list)));
    return results;
  }
  return withDenseTab(use, { width: 1280, height: 720 });
}
