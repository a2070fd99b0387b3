import type { ComponentChild } from "preact";
import { useInterface } from "./context.ts";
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

export function Tabs({ group, label, tabs }: TabsProps): ComponentChild {
  const choice = useInterface().page.windows.tabOf(group);
  const chosen = tabs.find(({ id }) => id === choice.value) ?? tabs[0];
  return (
    <div class="tabs">
      <div role="tablist" aria-label={label} onKeyDown={chooseByArrows}>
        {tabs.map((tab) => (
          <button
            key={tab.id}
            id={`tab-${group}-${tab.id}`}
            type="button"
            role="tab"
            aria-selected={tab === chosen}
            tabIndex={tab === chosen ? 0 : -1}
            onClick={() => {
              choice.value = tab.id;
            }}
          >
            {tab.label}
          </button>
        ))}
      </div>
      <div key={chosen.id} role="tabpanel" aria-labelledby={`tab-${group}-${chosen.id}`}>
        {chosen.body}
      </div>
    </div>
  );
}
