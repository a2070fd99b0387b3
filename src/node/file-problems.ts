const PROBLEMS: Readonly<Record<string, string>> = {
  ENOENT: "There is no such file.",
  EISDIR: "It is a folder.",
  EACCES: "Permission to read it was denied.",
  EBUSY: "Another program has it locked.",
};

/** Why a file could not be read, as a sentence. `particular` words further error codes. */
export function problemWithFile(
  error: unknown,
  particular: Readonly<Record<string, string>> = {},
): string {
  const { code = "", message } = error as NodeJS.ErrnoException;
  return particular[code] ?? PROBLEMS[code] ?? message;
}
