export { walkTo } from "./walk-to.ts";
