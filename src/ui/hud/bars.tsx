import type { ComponentChild } from "preact";
import { useGame, useInterface } from "../kit/context.ts";
import { Meter } from "../kit/meter.tsx";
import { Piece } from "../kit/piece.tsx";
import { AttackBar } from "./attack-bar.tsx";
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
  const { mode } = useGame("combat", "inventory", "character").combat;
  const isReading = useInterface().page.windows.open.value.includes("spellbook");
  return (
    <>
      {(mode === "melee" || mode === "missile") && <AttackBar />}
      {(mode === "magic" || isReading) && <SpellBar />}
    </>
  );
}

export function Bars(): ComponentChild {
  return (
    <Piece id="bars" label="Action bars" placement={{ x: 0.5, y: 1, width: 31.4 }}>
      <JumpBar />
      <StanceBar />
      <Shortcuts />
    </Piece>
  );
}
