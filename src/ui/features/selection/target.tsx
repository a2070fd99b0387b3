import type { ComponentChild } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { killerStatusOf, STATUS_NAMES } from "../../../game/features/player-killing/status.ts";
import { kindOf, nameOfStack } from "../../../game/things.ts";
import { ActionButton } from "../../hud/action-button.tsx";
import { colourOf } from "../../hud/blips.ts";
import { useGame, useInterface } from "../../kit/context.ts";
import { HudPanel, Reserve } from "../../kit/hud-panel.tsx";
import { Icon } from "../../kit/icon.tsx";
import { Meter } from "../../kit/meter.tsx";
import type { MarkerBox } from "../../page.ts";

function Share(props: { label: string; tone: "health" | "mana"; value?: number }): ComponentChild {
  const { label, tone, value } = props;
  if (value === undefined) return null;
  return <Meter label={label} tone={tone} value={value} text={`${Math.ceil(value * 100)}%`} />;
}

const PLACEMENT = { x: 0.5, y: 0, width: 22 };

function TargetPanel(): ComponentChild {
  const { features } = useInterface().page;
  const game = useGame("selection", "inventory", "combat", "fellowship");
  const { selection, inventory, playerId, playerKilling, combat } = game;
  const { object, health, mana } = selection;
  if (!object) return null;
  const kind = kindOf(object.weenie);
  const isOwn = inventory.has(object.id) || object.id === playerId;
  // A hostile player is to one in a fighting stance what a monster is.
  const role = combat.mode !== "peace" && playerKilling.isHostile(object) ? "monster" : kind;
  const verb = (!isOwn && features.lastAnswer(({ items }) => items?.verbs?.[role])) || "Use";
  const status = kind === "player" ? killerStatusOf(object.weenie) : "peaceful";
  return (
    <HudPanel id="target" label="Selection" placement={PLACEMENT}>
      <div class="panel row">
        <span class="slot">
          <Icon of={object.weenie} />
        </span>
        <div class="grow">
          <p class="name" role="status">
            {nameOfStack(object.weenie)}
          </p>
          {status !== "peaceful" && (
            <p class="aside" style={{ color: colourOf(game, object) }}>
              {STATUS_NAMES[status]}
            </p>
          )}
          <Share label="Target's health" tone="health" value={health} />
          <Share label="Item's mana" tone="mana" value={mana} />
        </div>
        <ActionButton
          action="use"
          label={`${verb} selection`}
          isOnce
          glyph={role === "monster" ? "swords" : "use"}
        />
        <ActionButton action="examine" label="Examine selection" glyph="examine" />
      </div>
    </HudPanel>
  );
}

export function Target(): ComponentChild {
  return (
    <>
      <TargetPanel />
      <Reserve id="target" placement={PLACEMENT} height={3.7} />
    </>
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
