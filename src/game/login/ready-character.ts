import { hashText } from "../../dat/records/tables/spells.ts";
import { seededRandom } from "../../geometry/random.ts";
import type { NewCharacter } from "../../protocol/messages/structures/new-character.ts";
import { isSameName } from "../text/sendable.ts";
import { GameError } from "../waiting.ts";
import type { Creator } from "./creator.ts";
import { readableName } from "./heritages.ts";

/** Each is a name as the page shows it or the DAT files have it, in any case. By default, the first. */
export interface Recipe {
  readonly heritage?: string | undefined;
  readonly gender?: string | undefined;
  /** By default, the first that spends its credits. */
  readonly profession?: string | undefined;
  readonly town?: string | undefined;
}

function find(
  what: string,
  wanted: string | undefined,
  choices: Iterable<[number, { name: string }]>,
): number | undefined {
  if (wanted === undefined) return undefined;
  const all = [...choices];
  const found = all.find(([, each]) =>
    [each.name, readableName(each)].some((name) => isSameName(name, wanted)),
  );
  if (found) return found[0];
  const names = all.map(([, each]) => readableName(each)).join(", ");
  throw new GameError(`There is no ${what} named "${wanted}". There are: ${names}.`);
}

/** A character that takes no choosing. Its name picks its looks, so that each differs. */
export function readyCharacter(creator: Creator, name: string, recipe: Recipe = {}): NewCharacter {
  const { heritages, charGen } = creator;
  const heritage = find("heritage", recipe.heritage, heritages) ?? [...heritages.keys()][0];
  const { genders, professions } = creator.heritageOf({ heritage });
  const draft = creator.begin(
    seededRandom(hashText(name)),
    heritage,
    find("gender", recipe.gender, genders),
  );
  const template = find("profession", recipe.profession, professions.entries()) ?? draft.template;
  const startArea = find("town", recipe.town, charGen.startingAreas.entries()) ?? draft.startArea;
  return { ...creator.withProfession(draft, template), name, startArea };
}
