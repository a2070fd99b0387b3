// The `acdream` export. Everything here is kept working from one release to the next.
export * from "../bot/index.ts";
export { type ConnectOptions, connect } from "./bots/connect.ts";
export { readRoute } from "./route-file.ts";
