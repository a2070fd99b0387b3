import type { Position } from "../../geometry/position.ts";
import type { Properties } from "../../protocol/messages/structures/qualities.ts";
import type { IncomingOf } from "../incoming.ts";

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

const VERBS = ["Set", "SetOwn", "Remove", "RemoveOwn"] as const;

type PropertyMessageType = `${(typeof VERBS)[number]}${keyof typeof TABLES}`;

const TABLE_BY_MESSAGE = Object.fromEntries(
  Object.entries(TABLES).flatMap(([word, table]) => VERBS.map((verb) => [verb + word, table])),
) as Record<PropertyMessageType, TableName>;

export const PROPERTY_MESSAGES = Object.keys(TABLE_BY_MESSAGE) as PropertyMessageType[];

export type PropertyMessage = IncomingOf<PropertyMessageType>;

/** Gives the 32 messages that change a property one shape. */
export function propertyChangeIn(message: PropertyMessage): PropertyChange {
  const table = TABLE_BY_MESSAGE[message.type];
  const address = message.type === "SetString" ? message.property : message;
  const { objectId, key } = address as { objectId?: number; key: number };
  return { objectId, table, key, value: "value" in message ? message.value : undefined };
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
