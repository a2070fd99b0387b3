export type { Bot, BotEvents, Cancellable, Movement, SeenObject } from "../bot/bot.ts";
export type { ChatLine } from "../game/chat/lines.ts";
export type { Phase } from "../game/game.ts";
export { GameError } from "../game/waiting.ts";
export type { Place } from "../geometry/position.ts";
export { type ConnectOptions, connect } from "./bots/connect.ts";
