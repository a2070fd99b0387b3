import type { ComponentChild } from "preact";
import { useEffect } from "preact/hooks";
import { useGame, useInterface } from "../kit/context.ts";
import type { WindowDefinition } from "../kit/windows.ts";
import { Carrying } from "./carrying.tsx";
import { CharacterPanel } from "./character/sheet.tsx";
import { CompanyPanel } from "./company/company.tsx";
import { examine } from "./item-actions.ts";
import { BookWindow } from "./items/book.tsx";
import { ContainerWindow } from "./items/container.tsx";
import { ExaminationWindow } from "./items/examination.tsx";
import { InventoryPanel } from "./items/inventory.tsx";
import { SalvageWindow } from "./items/salvage.tsx";
import { TradeWindow } from "./items/trade.tsx";
import { VendorWindow } from "./items/vendor.tsx";
import { SpellbookPanel } from "./magic/spellbook.tsx";
import { QuestionWindow } from "./questions.tsx";
import "./panels.css";
import "./items/items.css";
import "./short-windows.css";

/** The windows that the player opens. */
export const PANELS: readonly WindowDefinition[] = [
  {
    name: "inventory",
    title: "Inventory",
    placement: { x: 1, y: 0.5, width: 24.6, height: 43 },
    Body: InventoryPanel,
  },
  {
    name: "character",
    title: "Character",
    placement: { x: 0, y: 0.75, width: 24.6, height: 40.5 },
    Body: CharacterPanel,
  },
  {
    name: "spellbook",
    title: "Spellbook",
    placement: { x: 0.72, y: 0.25, width: 24.6, height: 37 },
    Body: SpellbookPanel,
  },
  {
    name: "company",
    title: "Company",
    placement: { x: 0, y: 0.43, width: 25, height: 33 },
    Body: CompanyPanel,
  },
];

/** An open examination follows the selection, as retail's does. */
function SelectionFollower(): ComponentChild {
  const { page } = useInterface();
  const { selection, playerId } = useGame("selection");
  const { object } = selection;
  useEffect(() => {
    if (!object) return;
    const { bystanderId, examined, portion } = page.hands;
    if (object.position && object.id !== playerId) bystanderId.value = object.id;
    if (examined.peek() && examined.peek()?.id !== object.id) examine(page, object.id);
    if (portion.peek()?.id !== object.id) portion.value = undefined;
  }, [object]);
  return null;
}

/** The windows that the game's state opens, such as a vendor's. */
export function GamePanels(): ComponentChild {
  const { hands } = useInterface().page;
  useEffect(() => () => hands.empty(), []);
  return (
    <>
      <ContainerWindow />
      <VendorWindow />
      <TradeWindow />
      <SalvageWindow />
      <BookWindow />
      <ExaminationWindow />
      <QuestionWindow />
      <Carrying />
      <SelectionFollower />
    </>
  );
}
