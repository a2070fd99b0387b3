import type { ComponentChild } from "preact";
import type { Action } from "../keys/actions.ts";
import { useKeys } from "../keys/use-keys.ts";
import { useInterface } from "../kit/context.ts";
import { Figures } from "../kit/figures.tsx";

/** The keys of some actions, or else words. */
type Way = readonly Action[] | string;

type Topics = Readonly<Record<string, Readonly<Record<string, Way>>>>;

const PLAYING: Topics = {
  "Getting about": {
    "Run and turn": ["forward", "turnLeft", "back", "turnRight"],
    Sidestep: ["strafeLeft", "strafeRight"],
    Autorun: ["autorun"],
    "Jump (hold)": ["jump"],
    Steer: "Right drag",
    "Look round": "Left drag, wheel",
  },
  Things: {
    Select: "Click",
    "Nearest or next on the radar": ["nearestBlip", "nextBlip"],
    "Nearest or next thing": ["nearestItem", "nextItem"],
    "Use or talk (double click)": ["use"],
    "Examine (right click)": ["examine"],
    "Pick up": ["pickUp"],
  },
  Fighting: {
    "Nearest or next monster": ["nearestMonster", "nextMonster"],
    "Fight or make peace": ["toggleCombat"],
    "Low, medium, high": ["attackLow", "attackMedium", "attackHigh"],
    "Less or more power": ["lessPower", "morePower"],
    "Shortcuts and spells": ["spell1", "spell2", "spell3"],
  },
  Windows: {
    Inventory: ["inventory"],
    "Attributes, skills": ["attributes", "skills"],
    "Spellbook, map": ["spells", "map"],
    "Chat (/help lists commands)": ["chat"],
    "Close, stop or deselect": "Escape",
  },
};

const EXPLORING: Topics = {
  Flying: {
    "Fly and turn": ["forward", "turnLeft", "back", "turnRight"],
    Sideways: ["strafeLeft", "strafeRight"],
    "Rise, sink": ["jump", "sink"],
    "Keep flying": ["autorun"],
    "Creep (hold)": ["walk"],
    "Faster or slower": "Wheel",
  },
  "Looking and finding": {
    "Look round": "Drag",
    "Look up, down": ["lookUp", "lookDown"],
    "Go to a place": ["chat"],
    "Hide the interface": ["hideInterface"],
    "Debug overlay": ["overlay"],
    "Close a window": "Escape",
  },
};

export function Help(): ComponentChild {
  const { windows, screen } = useInterface().page;
  const topics = screen.value.kind === "explorer" ? EXPLORING : PLAYING;
  const keys = useKeys();
  const show = (way: Way): ComponentChild =>
    typeof way === "string"
      ? way
      : way.map((action) => <kbd key={action}>{keys.of(action) || "none"}</kbd>);
  return (
    <>
      <div class="topics">
        {Object.entries(topics).map(([topic, ways]) => (
          <section key={topic}>
            <h3>{topic}</h3>
            <Figures rows={Object.entries(ways).map(([label, way]) => [label, show(way)])} />
          </section>
        ))}
      </div>
      <button type="button" onClick={() => windows.show("options", "keys")}>
        See and change every key
      </button>
    </>
  );
}
