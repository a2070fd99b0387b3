import { PROPERTY_IDS } from "../content/objects/properties.ts";
import type { EmoteAction, Weenie } from "../content/objects/weenie.ts";
import type { Row, Tables } from "./sql.ts";

const Category = {
  portal: 4,
  heartbeat: 5,
  give: 6,
  use: 7,
  activation: 8,
  questFinished: 12,
  questUnfinished: 13,
  testPassed: 22,
} as const;
const ACTION_TYPES: Readonly<Record<EmoteAction["type"], number>> = {
  experience: 2,
  give: 3,
  gesture: 5,
  tell: 10,
  face: 12,
  narrate: 13,
  ifFinished: 21,
  finishQuest: 22,
  title: 34,
  ifFlag: 35,
  clearFlag: 69,
};
const MOVE_FROM_HOME = 6;
/** Rows get their ids from their class's, so that the same content always gives the same rows. */
const EMOTES_PER_CLASS = 100;

function actionColumns(action: EmoteAction, branchName: string): Row {
  switch (action.type) {
    case "face":
      return {};
    case "gesture":
      return { motion: action.motion };
    case "tell":
    case "narrate":
      return { message: action.text };
    case "give":
      return { weenie_Class_Id: action.lot.weenie.classId, stack_Size: action.lot.count };
    case "experience":
      return { amount_64: action.amount };
    case "title":
      return { amount: action.title };
    case "finishQuest":
    case "ifFinished":
      return { message: action.quest };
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
  for (const { classId, emotes = {}, thanks = [], haunts = [] } of weenies) {
    let nextId = classId * EMOTES_PER_CLASS;
    const addEmote = (trigger: Row, actions: readonly EmoteAction[]): number => {
      const id = nextId++;
      emoteRows.push({ id, object_Id: classId, ...trigger });
      for (const [order, action] of actions.entries()) {
        const branchName = `branch-${id}-${order}`;
        const step = { emote_Id: id, order, type: ACTION_TYPES[action.type], delay: 0 };
        actionRows.push({ ...step, ...actionColumns(action, branchName) });
        if (action.type === "ifFlag") {
          addEmote({ category: Category.testPassed, quest: branchName }, action.actions);
        } else if (action.type === "ifFinished") {
          addEmote({ category: Category.questFinished, quest: action.quest }, action.actions);
          addEmote({ category: Category.questUnfinished, quest: action.quest }, action.otherwise);
        }
      }
      return id;
    };
    for (const trigger of ["portal", "use", "activation"] as const) {
      const actions = emotes[trigger];
      if (actions) addEmote({ category: Category[trigger] }, actions);
    }
    for (const { wanted, actions } of thanks) {
      addEmote({ category: Category.give, weenie_Class_Id: wanted.classId }, actions);
    }
    for (const [index, [east, north]] of haunts.entries()) {
      // ACE takes the first emote whose probability is above its roll.
      const probability = (index + 1) / haunts.length;
      const id = addEmote({ category: Category.heartbeat, probability }, []);
      const step = { emote_Id: id, order: 0, type: MOVE_FROM_HOME, delay: 0 };
      actionRows.push({ ...step, origin_X: east, origin_Y: north });
    }
  }
  return { weenie_properties_emote: emoteRows, weenie_properties_emote_action: actionRows };
}
