export type SqlValue = number | boolean | string;
export type Row = Readonly<Record<string, SqlValue>>;

/** Rows by the name of their table. Tables are filled in this order. */
export type Tables = Readonly<Record<string, readonly Row[]>>;

const ESCAPES: Readonly<Record<string, string>> = {
  "'": "''",
  "\\": "\\\\",
  "\0": "\\0",
  "\n": "\\n",
  "\r": "\\r",
  // Windows takes this character for the end of a file.
  "\x1a": "\\Z",
};

/** MySQL's form of a value, for a session without NO_BACKSLASH_ESCAPES. */
export function literal(value: SqlValue): string {
  if (typeof value === "string") {
    return `'${Array.from(value, (character) => ESCAPES[character] ?? character).join("")}'`;
  }
  if (typeof value === "boolean") return value ? "TRUE" : "FALSE";
  if (!Number.isFinite(value)) throw new RangeError(`SQL has no way to write ${value}`);
  return String(value);
}

/** One statement for all the rows. A column that a row leaves out takes its default. */
function insert(table: string, rows: readonly Row[]): string {
  const columns = [...new Set(rows.flatMap(Object.keys))];
  const tuples = rows.map((row) => {
    const values = columns.map((column) => {
      const value = row[column];
      return value === undefined ? "DEFAULT" : literal(value);
    });
    return `  (${values.join(", ")})`;
  });
  const names = columns.map((column) => `\`${column}\``).join(", ");
  return `INSERT INTO \`${table}\` (${names}) VALUES\n${tuples.join(",\n")};`;
}

export function inserts(tables: Tables): string[] {
  return Object.entries(tables)
    .filter(([, rows]) => rows.length > 0)
    .map(([table, rows]) => insert(table, rows));
}
