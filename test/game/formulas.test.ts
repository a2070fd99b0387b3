import { expect, test } from "vitest";
import { formulaOf } from "../../src/game/features/casting/requirements.ts";
import { School } from "../../src/protocol/messages/constants/magic.ts";

const [SCARAB, PRISMATIC_TAPER] = [1, 188];
const LIFE = { focus: 15270, infusion: 296 };
const spell = { school: School.life, formula: [SCARAB, 7, 25, 37, 60] };

const caster = ({ focus, infusion }) => ({
  inventory: { count: (classId) => Number(classId === focus) },
  character: { properties: { integers: new Map([[infusion, 1]]) } },
  session: { account: "ann" },
});

test.each([
  [{}, spell.formula],
  [{ focus: LIFE.focus + 1 }, spell.formula],
  [{ focus: LIFE.focus }, [SCARAB, PRISMATIC_TAPER]],
  [{ infusion: LIFE.infusion }, [SCARAB, PRISMATIC_TAPER]],
])("with %j, a spell needs %j", (owned, formula) => {
  expect(formulaOf(caster(owned), spell)).toEqual(formula);
});
