import type { ComponentChild } from "preact";
import { useInterface } from "./context.ts";
import { Tabs } from "./tabs.tsx";

/** The tabs that features have declared for a window. */
export function WindowTabs({ window }: { readonly window: string }): ComponentChild {
  const { features, screen } = useInterface().page;
  const isExploring = screen.value.kind === "explorer";
  const { title = "" } = features.windows.find(({ id }) => id === window) ?? {};
  const tabs = features.tabs
    .filter((tab) => tab.window === window && (tab.inExplorer || !isExploring))
    .map(({ id, label, Body }) => ({ id, label, body: <Body /> }));
  return <Tabs group={window} label={title} tabs={tabs} />;
}
