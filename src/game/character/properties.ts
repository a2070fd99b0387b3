import type { Position } from "../../geometry/position.ts";
import type { Properties } from "../../protocol/messages/structures/qualities.ts";
import type { News } from "../news.ts";

/** Each table, by the word that names it in the messages which change it. */
const TABLES = {
  Integer: "integers",
  LongInteger: "longIntegers",
  Boolean: "booleans",
  Float: "floats",
  String: "strings",
  RecordId: "recordIds",
  ObjectId: "objectIds",
  Position: "positions",
} as const;

export type TableName = (typeof TABLES)[keyof typeof TABLES];

/** One property of one object has been set, or without a value, removed. */
export interface PropertyChange {
  /** Undefined for the player's own. */
  readonly objectId: number | undefined;
  readonly table: TableName;
  readonly key: number;
  readonly value: unknown;
}

const TABLE_BY_MESSAGE: ReadonlyMap<string, TableName> = new Map(
  Object.entries(TABLES).flatMap(([word, table]) =>
    ["Set", "SetOwn", "Remove", "RemoveOwn"].map((verb) => [verb + word, table] as const),
  ),
);

/** Gives the 32 messages that change a property one shape. */
export function propertyChangeIn(news: News): PropertyChange | undefined {
  const table = TABLE_BY_MESSAGE.get(news.type);
  if (!table) return undefined;
  const address = news.type === "SetString" ? news.property : news;
  const { objectId, key } = address as { objectId?: number; key: number };
  return { objectId, table, key, value: "value" in news ? news.value : undefined };
}

/** A character's numbered properties. See constants/properties.ts for the numbers. */
export class PropertyTables {
  readonly integers: Map<number, number>;
  readonly longIntegers: Map<number, bigint>;
  readonly booleans: Map<number, boolean>;
  readonly floats: Map<number, number>;
  readonly strings: Map<number, string>;
  readonly recordIds: Map<number, number>;
  readonly objectIds: Map<number, number>;
  readonly positions: Map<number, Position>;

  constructor(described?: Properties) {
    this.integers = new Map(described?.integers);
    this.longIntegers = new Map(described?.longIntegers);
    this.booleans = new Map(described?.booleans);
    this.floats = new Map(described?.floats);
    this.strings = new Map(described?.strings);
    this.recordIds = new Map(described?.recordIds);
    this.objectIds = new Map(described?.objectIds);
    this.positions = new Map(described?.positions);
  }

  apply({ table, key, value }: PropertyChange): void {
    const values: Map<number, unknown> = this[table];
    if (value === undefined) values.delete(key);
    else values.set(key, value);
  }
}
