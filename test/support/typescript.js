// For `node --import`.
import { register } from "node:module";

register("./strip-types.js", import.meta.url);
