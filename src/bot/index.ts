// What a script can import from "acdream" in any host.

export type { Phase } from "../game/core.ts";
export type { Allegiance } from "../game/features/allegiance/state.ts";
export type { Blow } from "../game/features/combat/blows.ts";
export type { Fellowship } from "../game/features/fellowship/state.ts";
export type { Question } from "../game/features/questions/feature.ts";
export type { RecallPlace } from "../game/features/recalls/feature.ts";
export type { Recipe } from "../game/login/ready-character.ts";
export type { PanelRow } from "../game/plugin-panel.ts";
export type { Channel } from "../game/text/channels.ts";
export type { ChatLine } from "../game/text/chat-line.ts";
export type { ObjectKind } from "../game/things.ts";
export { type Cancellable, type FailureReason, GameError } from "../game/waiting.ts";
export type { Place } from "../geometry/position.ts";
export type { Ending } from "../protocol/link/client/endings.ts";
export type { OptionName } from "../protocol/messages/constants/options.ts";
export type { Bot, Movement, SlotName } from "./bot.ts";
export type { BotEvents } from "./bot-events.ts";
export type { OpenTrade } from "./company.ts";
export type { WalkOptions } from "./navigation/walk-to.ts";
export type { RouteOptions } from "./routes/follow-route.ts";
export { RouteError } from "./routes/lines.ts";
export { parseRoute } from "./routes/parse.ts";
export type { MapPoint, Route, RouteNode } from "./routes/route.ts";
export type { Script, ScriptMain } from "./script.ts";
export type { Vital } from "./senses.ts";
export type { BackOff } from "./tether.ts";
export type {
  ActiveSpell,
  Filter,
  Identified,
  Item,
  KnownSpell,
  SeenObject,
  Ware,
} from "./views.ts";
export type { WaitOptions } from "./waits.ts";
