import type { ComponentChild } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useInterface } from "./context.ts";
import { Glyph } from "./glyph.tsx";
import { chooseByArrows } from "./roving.ts";

export interface Tab {
  readonly id: string;
  readonly label: ComponentChild;
  /** Only the chosen tab's is drawn. */
  readonly body: ComponentChild;
}

export interface TabsProps {
  /** The choice is kept under this, in `page.windows.tabOf`. */
  readonly group: string;
  readonly label: string;
  readonly tabs: readonly Tab[];
}

interface RowProps extends TabsProps {
  readonly chosen: Tab;
  choose(id: string): void;
}

/** One row, however many tabs. If they overflow, it scrolls, and a button unfolds them all. */
function TabRow({ group, label, tabs, chosen, choose }: RowProps): ComponentChild {
  const list = useRef<HTMLDivElement>(null);
  const [isCrowded, setCrowded] = useState(false);
  const [isUnfolded, setUnfolded] = useState(false);

  useLayoutEffect(() => {
    if (isUnfolded) return;
    const row = list.current as HTMLElement;
    const frame = row.parentElement as HTMLElement;
    const observer = new ResizeObserver(() => {
      // Against the whole frame, or the button's own width would keep the button there.
      const widths = [...row.children].map((tab) => tab.getBoundingClientRect().width);
      setCrowded(widths.reduce((sum, width) => sum + width, 0) > frame.clientWidth + 1);
      const tab = row.querySelector('[aria-selected="true"]') as HTMLElement;
      row.scrollLeft = tab.offsetLeft - (row.clientWidth - tab.offsetWidth) / 2;
    });
    observer.observe(row);
    return () => observer.disconnect();
  }, [chosen.id, tabs.length, isUnfolded]);

  return (
    <div class={`tab-row ${isUnfolded ? "unfolded" : ""}`}>
      <div
        ref={list}
        role="tablist"
        aria-label={label}
        onKeyDown={chooseByArrows}
        onWheel={({ currentTarget, deltaY }) => currentTarget.scrollBy(deltaY, 0)}
      >
        {tabs.map((tab) => (
          <button
            key={tab.id}
            id={`tab-${group}-${tab.id}`}
            type="button"
            role="tab"
            aria-selected={tab === chosen}
            tabIndex={tab === chosen ? 0 : -1}
            onClick={() => {
              choose(tab.id);
              setUnfolded(false);
            }}
          >
            {tab.label}
          </button>
        ))}
      </div>
      {isCrowded && (
        <button
          type="button"
          class="quiet"
          aria-label="All tabs"
          aria-expanded={isUnfolded}
          data-tip="All tabs"
          // The arrow keys reach every tab already.
          tabIndex={-1}
          onClick={() => setUnfolded(!isUnfolded)}
        >
          <Glyph of={isUnfolded ? "up" : "down"} />
        </button>
      )}
    </div>
  );
}

export function Tabs(props: TabsProps): ComponentChild {
  const { group, tabs } = props;
  const choice = useInterface().page.windows.tabOf(group);
  const chosen = tabs.find(({ id }) => id === choice.value) ?? tabs[0];
  function choose(id: string): void {
    choice.value = id;
  }
  return (
    <div class="tabs">
      <TabRow {...props} chosen={chosen} choose={choose} />
      <div key={chosen.id} role="tabpanel" aria-labelledby={`tab-${group}-${chosen.id}`}>
        {chosen.body}
      </div>
    </div>
  );
}
