export * from "../bot/index.ts";
export { type ConnectOptions, connect } from "./bots/connect.ts";
export { readRoute } from "./route-file.ts";
