import type { Run } from "../../expressions/run.ts";
import type { Value } from "../../expressions/values.ts";
import { Halt, Outbox } from "../../outbox.ts";
import { Navigation } from "../navigation/state.ts";
import { Views } from "../views/state.ts";
import type { MetaEngine } from "./engine.ts";
import { type SimpleAction, viewFileOf } from "./rules.ts";

/** Throws a GameError if it fails at once. A command that fails later tells the macro's sender. */
export function perform(action: SimpleAction, engine: MetaEngine, run: Run): void {
  const { macro } = run;
  const evaluate = (source: string): Value => macro.expressions.compile(source).evaluateIn(run);
  switch (action.type) {
    case "None":
      break;
    case "SetState":
      engine.enter(action.state);
      break;
    case "CallState":
      engine.call(action.state, action.returnState);
      break;
    case "Return":
      engine.return();
      break;
    case "Chat":
      macro.stateOf(Outbox).type(action.text);
      break;
    case "ChatExpr":
      macro.stateOf(Outbox).type(run.textOf(evaluate(action.expression)));
      break;
    case "DoExpr":
      evaluate(action.expression);
      break;
    case "EmbedNav":
      engine.embedded = action.route;
      macro.stateOf(Navigation).use(action.route, action.name);
      break;
    case "SetWatchdog": {
      const { state, distance, seconds } = action;
      const { visit } = engine;
      visit.watchdog = {
        state,
        distance,
        seconds,
        place: macro.bot.position,
        since: visit.seconds,
      };
      break;
    }
    case "ClearWatchdog":
      engine.visit.watchdog = undefined;
      break;
    case "GetOpt": {
      const value = macro.options.getTyped(action.option);
      run.variables.set(action.variable, typeof value === "boolean" ? +value : value);
      break;
    }
    case "SetOpt": {
      const value = evaluate(action.expression);
      const typed = typeof value === "number" ? value : run.textOf(value);
      macro.options.setTyped(action.option, typed, { isFromFile: true });
      break;
    }
    case "CreateView": {
      const markup = engine.file?.markups.get(viewFileOf(action) ?? "") ?? action.xml;
      macro.stateOf(Views).create(action.name, markup);
      break;
    }
    case "DestroyView":
      macro.stateOf(Views).destroy(action.name);
      break;
    case "DestroyAllViews":
      macro.stateOf(Views).destroyAll();
      break;
    case "Unknown":
      throw new Halt(`acdream has no action numbered ${action.id}.`);
    default:
      action satisfies never;
  }
}
