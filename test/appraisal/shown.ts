// Finds what a report leaves unsaid, by changing each thing that was sent and reading the words again.
import { APPRAISED } from "../../src/game/features/appraisal/findings.ts";
import { reportOf } from "../../src/game/features/appraisal/report.ts";

const PROFILES = ["weapon", "protections", "creature", "armourLevels", "hookedItem"];
const HIGHLIGHTS = ["armourHighlights", "weaponHighlights", "resistanceHighlights"];

const hasNoArmour = ({ properties }) => !properties.armourLevel;

/** What retail's window leaves out too, each with when it does. */
// biome-ignore format: a row for each
const HIDDEN = [
  [/^createdAt$|^(eyes|nose|mouth)Texture$|^(hair|eyes|skin)Palette$|^weapon\.length$/, () => true],
  [/^cooldownId$/, ({ facts }) => !facts.some(({ label }) => label === "Ready in")],
  [/^shortDescription$/, ({ properties }) => properties.longDescription],
  [/^gemMaterial$/, ({ properties }) => properties.gemCount === 0],
  // How fast a creature regains mana.
  [/^manaRate$/, ({ properties }) => properties.manaRate >= 0],
  [/^scribe$/, ({ inscription }) => !inscription],
  // A level, a kind of creature and a heritage have no subject.
  [/[wW]ieldSubject$/, ({ properties }, name) => [7, 11, 12].includes(properties[name.replace("Subject", "Kind")])],
  [/^(protections|armourHighlights)\./, hasNoArmour],
  [/^weapon\.variance$/, ({ weapon }) => weapon.damage === 0],
  [/^weapon\.launchSpeedIsEstimate$/, ({ weapon }) => weapon.launchSpeed <= 1],
  // The wearer's own resistances, of which an appraisal has no figures.
  [/^resistanceHighlights\./, (_, name) => !/\.(4096|8192)$/.test(name)],
];

/** All that a player would read. */
export function printed(subject) {
  const { sections, spells, paragraphs, inscription } = reportOf(subject);
  return JSON.stringify([sections, spells, paragraphs, inscription]);
}

function othersThan(value) {
  if (typeof value === "boolean") return [!value];
  if (typeof value === "string") return [`${value}?`];
  if (typeof value === "bigint") return [value * 2n + 1n];
  return [value + 1, value * 2 + 2];
}

function* variantsOfTables(appraisal) {
  for (const [table, ids] of Object.entries(APPRAISED)) {
    for (const [id, value] of appraisal[table] ?? []) {
      const name = Object.keys(ids).find((each) => ids[each] === id) ?? `${table} ${id}`;
      const without = new Map([...appraisal[table]].filter(([other]) => other !== id));
      const changed = othersThan(value).map((other) => new Map(appraisal[table]).set(id, other));
      yield [name, [without, ...changed].map((values) => ({ [table]: values }))];
    }
  }
}

function* variantsOfMarks(name, marks, wrap) {
  for (let bit = 1; bit <= (marks?.changed ?? 0); bit *= 2) {
    // Two bits may mark one figure, so each is tried alone.
    const alone = [0, bit].map((changed) => wrap({ changed, improved: 0 }));
    if (marks.changed & bit) yield [`${name}.${bit}`, alone.slice(1), alone[0]];
  }
}

function* variantsOfFields(name, fields, wrap) {
  for (const [key, value] of Object.entries(fields ?? {})) {
    const changing = (other) => wrap({ ...fields, [key]: other });
    if (key === "highlights") yield* variantsOfMarks(`${name}.${key}`, value, changing);
    else if (typeof value === "object") yield* variantsOfFields(`${name}.${key}`, value, changing);
    // A creature's flags say only which fields follow.
    else if (value !== undefined && `${name}.${key}` !== "creature.flags")
      yield [`${name}.${key}`, othersThan(value).map(changing)];
  }
}

function* variantsOf(appraisal) {
  yield* variantsOfTables(appraisal);
  for (const name of PROFILES)
    yield* variantsOfFields(name, appraisal[name], (value) => ({ [name]: value }));
  for (const name of HIGHLIGHTS)
    yield* variantsOfMarks(name, appraisal[name], (value) => ({ [name]: value }));
  for (const [index, { spellId }] of (appraisal.spells ?? []).entries())
    yield [`spell ${spellId}`, [{ spells: appraisal.spells.toSpliced(index, 1) }]];
}

/** Sorts all that was sent, by name. A thing is shown if the words differ without it, or with another value. */
export function audit(subject) {
  const report = reportOf(subject);
  const own = printed(subject);
  const printedWith = (change) =>
    printed({ ...subject, appraisal: { ...subject.appraisal, ...change } });
  const found = { shown: [], hidden: [], missing: [] };
  for (const [name, changes, baseline] of variantsOf(subject.appraisal)) {
    const words = baseline ? printedWith(baseline) : own;
    const differs = (change) => printedWith(change) !== words;
    const isHidden = () => HIDDEN.some(([names, when]) => names.test(name) && when(report, name));
    if (changes.some(differs)) found.shown.push(name);
    else found[isHidden() ? "hidden" : "missing"].push(name);
  }
  return found;
}
