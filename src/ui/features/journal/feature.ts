import type { Feature } from "../../feature.ts";
import { windowKey } from "../../keys/actions.ts";
import { JournalTab } from "./journal.tsx";
import { OpenJournal } from "./open-journal.ts";
import "./journal.css";

export const journal = {
  state: OpenJournal,
  tabs: [{ window: "character", id: "journal", label: "Journal", Body: JournalTab }],
  keys: { Windows: { journal: windowKey("Journal", ["Alt+KeyJ"], "character", "journal") } },
} satisfies Feature;
