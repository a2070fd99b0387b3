/** As in package.json, which the core cannot read. A test keeps the two alike. */
export const VERSION = "0.1.0";
