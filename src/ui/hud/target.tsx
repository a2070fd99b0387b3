import type { ComponentChild } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Blow } from "../../game/features/combat/blows.ts";
import { kindOf, nameOfStack, type ObjectKind } from "../../game/things.ts";
import { useGame, useInterface } from "../kit/context.ts";
import { Icon } from "../kit/icon.tsx";
import { Meter } from "../kit/meter.tsx";
import { Piece } from "../kit/piece.tsx";
import type { MarkerBox } from "../page.ts";
import { ActionButton } from "./action-button.tsx";
import { colourOf } from "./blips.ts";

const VERBS: Partial<Record<ObjectKind, string>> = {
  monster: "Attack",
  npc: "Talk",
  vendor: "Shop",
  player: "Trade",
  portal: "Enter",
  corpse: "Loot",
  container: "Open",
  item: "Pick up",
};

function Share(props: { label: string; tone: "health" | "mana"; value?: number }): ComponentChild {
  const { label, tone, value } = props;
  if (value === undefined) return null;
  return <Meter label={label} tone={tone} value={value} text={`${Math.ceil(value * 100)}%`} />;
}

export function Target(): ComponentChild {
  const { selection, inventory, playerId } = useGame("selection", "inventory");
  const { object, health, mana } = selection;
  if (!object) return null;
  const kind = kindOf(object.weenie);
  const isOwn = inventory.has(object.id) || object.id === playerId;
  const verb = (!isOwn && VERBS[kind]) || "Use";
  return (
    <Piece id="target" label="Selection" placement={{ x: 0.5, y: 0, width: 22 }}>
      <div class="panel row">
        <span class="slot">
          <Icon of={object.weenie} />
        </span>
        <div class="grow">
          <p class="name" role="status">
            {nameOfStack(object.weenie)}
          </p>
          <Share label="Target's health" tone="health" value={health} />
          <Share label="Item's mana" tone="mana" value={mana} />
        </div>
        <ActionButton
          action="use"
          label={`${verb} selection`.replace(/^(Talk|Shop|Trade)/, "$1 with")}
          glyph={kind === "monster" ? "swords" : "use"}
        />
        <ActionButton action="examine" label="Examine selection" glyph="examine" />
      </div>
    </Piece>
  );
}

function placeMarker({ style, classList }: HTMLElement, box: MarkerBox | undefined): void {
  style.display = box ? "" : "none";
  if (!box) return;
  classList.toggle("beyond", box.bearing !== undefined);
  style.translate = `${box.left}px ${box.top}px`;
  style.rotate = `${box.bearing ?? 0}deg`;
  style.width = `${box.width}px`;
  style.height = `${box.height}px`;
}

/** Four corners round the selection, or an arrow at the screen's edge that points to it. */
export function Marker(): ComponentChild {
  const { marker } = useInterface().page;
  const game = useGame("selection", "options", "inventory", "fellowship", "allegiance");
  const element = useRef<HTMLDivElement>(null);
  // A component, or its signal effect, would follow a frame behind the picture.
  useEffect(() => {
    const own = element.current as HTMLElement;
    return marker.subscribe((box) => placeMarker(own, box));
  }, [marker]);
  const { object } = game.selection;
  return (
    <div
      hidden={!game.options.isOn("vividTarget")}
      style={{ color: object && colourOf(game, object) }}
    >
      <div ref={element} class="marker" />
    </div>
  );
}

const MOST_BLOWS = 4;

function wordFor({ landed, damage, critical, direction }: Blow): string {
  if (!landed) return direction === "dealt" ? "Miss" : "Evaded";
  return `${direction === "taken" ? "−" : ""}${damage}${critical ? "!" : ""}`;
}

/** Damage drifts across the screen. The chat log has the same in words. */
export function Blows(): ComponentChild {
  const { events } = useGame();
  const [blows, setBlows] = useState<readonly Blow[]>([]);
  useEffect(
    () => events.on("blow", (blow) => setBlows((last) => [...last, blow].slice(-MOST_BLOWS))),
    [events],
  );
  return (
    <div class="blows" aria-hidden="true">
      {blows.map((blow) => (
        <p key={blow} class={`${blow.direction} ${blow.critical ? "critical" : ""}`}>
          {wordFor(blow)}
        </p>
      ))}
    </div>
  );
}
