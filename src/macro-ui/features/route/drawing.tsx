import type { ComponentChild } from "preact";
import { useEffect } from "preact/hooks";
import type { Route } from "../../../bot/index.ts";
import type { Guide } from "../../../game/guides.ts";
import { metresOfPoint } from "../../../macro/features/navigation/metres.ts";
import { isWalkedTo, Navigation } from "../../../macro/features/navigation/state.ts";
import { RouteEditor } from "../../../macro/features/route-editing/editor.ts";
import { describeNode } from "../../../macro/features/route-editing/nodes.ts";
import type { Macro } from "../../../macro/macro.ts";
import { useInterface } from "../../../ui/kit/context.ts";
import type { MapDrawing } from "../../../ui/map-drawing.ts";
import type { Page } from "../../../ui/page.ts";
import { useMacro } from "../../use-macro.ts";
import { type Outline, outlineOf, type Stop } from "./outline.ts";

const COLOURS = {
  leg: 0x38c8e8,
  point: 0x38c8e8,
  deed: 0xd880ff,
  next: 0x70f070,
  chosen: 0xffd860,
};

const outlines = new WeakMap<Route, Outline>();

const inCss = (colour: number): string => `#${colour.toString(16).padStart(6, "0")}`;

/** While it is followed, recorded or edited. At other times it would be clutter. */
function shownOutline(macro: Macro, { windows }: Page): Outline | undefined {
  const { isShown, isRecording } = macro.stateOf(RouteEditor);
  const isEdited =
    windows.open.peek().includes("macro") && windows.tabOf("macro").peek() === "route";
  if (!isShown || !(isRecording || isEdited || macro.options.get("EnableNav"))) return undefined;
  const { route } = macro.stateOf(Navigation);
  if (!outlines.has(route)) outlines.set(route, outlineOf(route));
  return outlines.get(route);
}

/** Of several at one spot, the one that most needs seeing comes last. */
function marksOf(macro: Macro, { stops }: Outline): (Stop & { kind: keyof typeof COLOURS })[] {
  const { route, cursor } = macro.stateOf(Navigation);
  const { chosen } = macro.stateOf(RouteEditor);
  const order = Object.keys(COLOURS);
  function kindOf(index: number): keyof typeof COLOURS {
    if (index === chosen) return "chosen";
    if (index === cursor?.index) return "next";
    return isWalkedTo(route.nodes[index]) ? "point" : "deed";
  }
  const marks = stops.map((stop) => ({ ...stop, kind: kindOf(stop.index) }));
  marks.sort((a, b) => order.indexOf(a.kind) - order.indexOf(b.kind));
  return [...new Map(marks.map((mark) => [mark.at, mark])).values()];
}

function guidesOf(macro: Macro, outline: Outline): Guide[] {
  const legs = outline.stretches.flatMap((stretch) => {
    const points = stretch.map(metresOfPoint);
    return points.slice(1).map((to, at) => ({ from: points[at], to, colour: COLOURS.leg }));
  });
  const markers = marksOf(macro, outline).map(({ at, kind }) => {
    const spot = metresOfPoint(at);
    return { from: spot, to: spot, colour: COLOURS[kind] };
  });
  return [...legs, ...markers];
}

export function RouteInWorld(): ComponentChild {
  const { page } = useInterface();
  const macro = useMacro();
  const outline = shownOutline(macro, page);
  useEffect(() => {
    page.guides = outline ? guidesOf(macro, outline) : [];
    return () => {
      page.guides = [];
    };
  }, [outline, macro.stateOf(Navigation).cursor?.index, macro.stateOf(RouteEditor).chosen]);
  return null;
}

export function routeOnMap(macro: Macro, page: Page): MapDrawing | undefined {
  const outline = shownOutline(macro, page);
  if (!outline) return undefined;
  const { nodes } = macro.stateOf(Navigation).route;
  return {
    lines: outline.stretches.map((points) => ({ points, colour: inCss(COLOURS.leg) })),
    // The line's corners are the points.
    marks: marksOf(macro, outline)
      .filter(({ kind }) => kind !== "point")
      .map(({ index, at, kind }) => ({
        at,
        colour: inCss(COLOURS[kind]),
        label: isWalkedTo(nodes[index]) ? `${index + 1}` : describeNode(nodes[index], macro.bot),
      })),
  };
}
