import { command, type SlashCommand, switched } from "../../../game/slash/command.ts";
import { GameError } from "../../../game/waiting.ts";
import type { Feature } from "../../feature.ts";
import { key } from "../../keys/actions.ts";
import { type Options, RANGES, VIEWS } from "../../options.ts";
import type { Page } from "../../page.ts";
import { FrameRate } from "./frame-rate.tsx";

/** As retail takes it, in landblocks. */
const RADIUS = { min: 5, max: 25 };

function numberIn({ min, max }: { min: number; max: number }, typed: string): number {
  const value = Number(typed);
  if (value >= min && value <= max) return value;
  throw new GameError(`Give a number from ${min} to ${max}.`);
}

function setRadius(page: Page, typed: string): string {
  const radius = numberIn(RADIUS, typed);
  const missBy = (view: Options["view"]): number => Math.abs(VIEWS[view].far - radius);
  const [view] = (Object.keys(VIEWS) as Options["view"][]).sort((a, b) => missBy(a) - missBy(b));
  page.changeOptions({ view });
  return `The view distance is now ${view}: ${VIEWS[view].far} landblocks.`;
}

function slash(page: Page): SlashCommand[] {
  const { showsFrameRate } = page;
  return [
    command("framerate [on|off]", "show the frames a second, and where their time goes", (word) => {
      showsFrameRate.value = switched(word, showsFrameRate.peek());
    }),
    command("render", "show the view distance and the field of view", () => {
      const { view, fieldOfView } = page.options.peek();
      return `/render radius ${VIEWS[view].far}\n/render fov ${fieldOfView}`;
    }),
    command("render radius <landblocks>", "set the view distance", (typed) =>
      setRadius(page, typed),
    ),
    command("render fov <degrees>", "set the field of view, from top to bottom", (typed) =>
      page.changeOptions({ fieldOfView: numberIn(RANGES.fieldOfView, typed) }),
    ),
  ];
}

export const picture = {
  hud: { panels: [FrameRate] },
  // The host looks out for it, since the picture can be read only just after it is drawn.
  keys: { Windows: { screenshot: key("Save a screenshot", ["Alt+KeyP"]) } },
  switches: { Interface: { alwaysDay: "Light the land as at noon, at any hour" } },
  slash,
} satisfies Feature;
