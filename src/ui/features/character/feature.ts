import type { Feature } from "../../feature.ts";
import { windowKey } from "../../keys/actions.ts";
import { AugmentationsTab, InformationTab } from "./information.tsx";
import { Pet } from "./pet.tsx";
import { CharacterWindow, Condition, Titles } from "./sheet.tsx";
import { Attributes, Skills } from "./traits.tsx";
import { Penalties, Vitals } from "./vitals.tsx";
import "./character.css";

export const character = {
  windows: [
    {
      id: "character",
      title: "Character",
      glyph: "helmet",
      action: "attributes",
      placement: { x: 0, y: 0.75, width: 24.6, height: 40.5 },
      Body: CharacterWindow,
    },
  ],
  tabs: [
    { window: "character", id: "attributes", label: "Attributes", Body: Attributes },
    { window: "character", id: "skills", label: "Skills", Body: Skills },
    { window: "character", id: "titles", label: "Titles", Body: Titles },
    { window: "character", id: "condition", label: "Condition", Body: Condition },
    { window: "character", id: "augmentations", label: "Augmentations", Body: AugmentationsTab },
    { window: "character", id: "information", label: "Information", Body: InformationTab },
  ],
  hud: { vitals: [Vitals, Penalties, Pet] },
  keys: {
    Windows: {
      attributes: windowKey("Attributes", ["F8"], "character", "attributes"),
      skills: windowKey("Skills", ["F9"], "character", "skills"),
    },
  },
  help: { Windows: { "Attributes, skills": ["attributes", "skills"] } },
} satisfies Feature;
