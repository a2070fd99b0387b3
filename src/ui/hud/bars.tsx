import type { ComponentChild } from "preact";
import { useGame, useInterface } from "../kit/context.ts";
import { Meter } from "../kit/meter.tsx";
import { Piece, Reserve } from "../kit/piece.tsx";
import { AttackBar } from "./attack-bar.tsx";
import { barsPlacement } from "./bottom-row.ts";
import { Shortcuts } from "./shortcuts.tsx";
import { SpellBar } from "./spell-bar.tsx";

function JumpBar(): ComponentChild {
  const power = useInterface().page.jumpPower.value;
  if (power === undefined) return null;
  return (
    <div class="jump">
      <Meter label="Jump" tone="stamina" value={power} text={`${Math.round(power * 100)}%`} />
    </div>
  );
}

function StanceBar(): ComponentChild {
  const { mode } = useGame("combat", "inventory").combat;
  const isReading = useInterface().page.windows.open.value.includes("spellbook");
  return (
    <>
      {(mode === "melee" || mode === "missile") && <AttackBar />}
      {(mode === "magic" || isReading) && <SpellBar />}
    </>
  );
}

/** In rem: a row of shortcuts, and a spell bar of one row. */
const FIGHTING_HEIGHT = 9.1;

export function Bars(): ComponentChild {
  return (
    <>
      <Reserve id="bars" placement={barsPlacement} height={FIGHTING_HEIGHT} />
      <Piece id="bars" label="Action bars" placement={barsPlacement}>
        <JumpBar />
        <StanceBar />
        <Shortcuts />
      </Piece>
    </>
  );
}
