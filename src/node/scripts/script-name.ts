/** The ending of a file that can be run. A file of declarations holds nothing to run. */
export const SCRIPT_NAME = /(?<!\.d)\.m?[jt]s$/i;
