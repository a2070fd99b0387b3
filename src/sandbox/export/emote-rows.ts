import { PROPERTY_IDS } from "../content/objects/properties.ts";
import type { EmoteAction, Weenie } from "../content/objects/weenie.ts";
import type { Row, Tables } from "./sql.ts";

const TRIGGERS = { portal: 4, use: 7, activation: 8 } as const;
const TEST_PASSED = 22;
const ACTION_TYPES = { tell: 10, face: 12, narrate: 13, ifFlag: 35, clearFlag: 69 } as const;
/** Rows get their ids from their class's, so that the same content always gives the same rows. */
const EMOTES_PER_CLASS = 100;

function actionColumns(action: EmoteAction, branchName: string): Row {
  switch (action.type) {
    case "face":
      return {};
    case "tell":
    case "narrate":
      return { message: action.text };
    case "clearFlag":
      return { stat: PROPERTY_IDS.flag[action.flag], amount: 0 };
    case "ifFlag":
      return { stat: PROPERTY_IDS.flag[action.flag], message: branchName };
  }
}

/** ACE's emotes do not nest: a branch is an emote of its own, which its test finds by name. */
export function emoteTables(weenies: readonly Weenie[]): Tables {
  const emoteRows: Row[] = [];
  const actionRows: Row[] = [];
  for (const { classId, emotes = {} } of weenies) {
    let nextId = classId * EMOTES_PER_CLASS;
    const addEmote = (trigger: Row, actions: readonly EmoteAction[]): void => {
      const id = nextId++;
      emoteRows.push({ id, object_Id: classId, ...trigger });
      for (const [order, action] of actions.entries()) {
        const branchName = `branch-${id}-${order}`;
        const type = ACTION_TYPES[action.type];
        actionRows.push({
          emote_Id: id,
          order,
          type,
          delay: 0,
          ...actionColumns(action, branchName),
        });
        if (action.type === "ifFlag") {
          addEmote({ category: TEST_PASSED, quest: branchName }, action.actions);
        }
      }
    };
    for (const trigger of ["portal", "use", "activation"] as const) {
      const actions = emotes[trigger];
      if (actions) addEmote({ category: TRIGGERS[trigger] }, actions);
    }
  }
  return { weenie_properties_emote: emoteRows, weenie_properties_emote_action: actionRows };
}
