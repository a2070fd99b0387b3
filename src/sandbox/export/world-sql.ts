import { type Instance, OWN_CLASS_IDS, type Weenie } from "../content/objects/weenie.ts";
import type { Spell } from "../content/tables/spells.ts";
import type { BorrowedInstance } from "./houses.ts";
import { spellRow } from "./spell-rows.ts";
import { inserts, literal, type Row } from "./sql.ts";
import { instanceRow, positionColumns, weenieTables } from "./weenie-rows.ts";

export interface WorldContent {
  readonly weenies: readonly Weenie[];
  readonly instances: readonly Instance[];
  readonly borrowed: readonly BorrowedInstance[];
  readonly spells: readonly Spell[];
  /** Each can be finished once. */
  readonly quests: readonly string[];
}

/** Stands in ACE's `version` table, and marks the database as one that a later import may change. */
const MARK = literal("acdream-sandbox");
const REFUSAL = literal("This database holds another world. Import the sandbox into an empty one.");

const PREAMBLE = `-- The acdream sandbox, for a world database with ACE's schema.
-- Importing it again replaces the sandbox's classes, their instances, its spells and its quests, and keeps the rest.
SET NAMES utf8mb4;
SET foreign_key_checks = 1;
SET @allowed = NOT EXISTS (SELECT 1 FROM \`weenie\`)
  OR EXISTS (SELECT 1 FROM \`version\` WHERE \`base_Version\` = ${MARK});
-- Outside a stored program SQL cannot raise an error, but a mode that does not exist is one.
SET sql_mode = IF(@allowed, 'STRICT_ALL_TABLES', ${REFUSAL});
START TRANSACTION;
REPLACE INTO \`version\` (\`id\`, \`base_Version\`, \`patch_Version\`) VALUES (1, ${MARK}, ${MARK});`;

const ENDING = `-- Some clients carry on after an error, and must not commit.
SET @ending = IF(@allowed, 'COMMIT', 'ROLLBACK');
PREPARE ending FROM @ending;
EXECUTE ending;`;

function deletions({ weenies, borrowed, spells, quests }: WorldContent): string {
  const { first, last } = OWN_CLASS_IDS;
  const fixedIds = weenies.map(({ classId }) => classId).filter((id) => id < first);
  const isOurs = (column: string): string =>
    `(${column} BETWEEN ${first} AND ${last} OR ${column} IN (${fixedIds.join(", ")}))`;
  return [
    `DELETE FROM \`landblock_instance\` WHERE ${isOurs("`weenie_Class_Id`")};`,
    `DELETE FROM \`landblock_instance\` WHERE \`guid\` IN (${borrowed.map(({ id }) => id).join(", ")});`,
    `DELETE FROM \`weenie\` WHERE ${isOurs("`class_Id`")};`,
    `DELETE FROM \`spell\` WHERE \`id\` IN (${spells.map(({ id }) => id).join(", ")});`,
    `DELETE FROM \`quest\` WHERE \`name\` IN (${quests.map(literal).join(", ")});`,
  ].join("\n");
}

function borrowedRow({ id, classId, position, parentId }: BorrowedInstance): Row {
  return {
    guid: id,
    weenie_Class_Id: classId,
    ...positionColumns(position),
    is_Link_Child: parentId !== undefined,
  };
}

export function worldSql(content: WorldContent): string {
  const statements = inserts({
    ...weenieTables(content.weenies),
    landblock_instance: [
      ...content.instances.map(instanceRow),
      ...content.borrowed.map(borrowedRow),
    ],
    landblock_instance_link: content.borrowed.flatMap(({ id, parentId }) =>
      parentId ? [{ parent_GUID: parentId, child_GUID: id }] : [],
    ),
    spell: content.spells.map(spellRow),
    quest: content.quests.map((name) => ({ name, min_Delta: 0, max_Solves: 1 })),
  });
  return `${[PREAMBLE, deletions(content), ...statements, ENDING].join("\n\n")}\n`;
}
