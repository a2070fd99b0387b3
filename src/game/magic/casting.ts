import { type Spell, SpellKind } from "../../dat/records/tables/spells.ts";
import { SkillId } from "../../protocol/messages/constants/character.ts";
import { EffectType } from "../../protocol/messages/constants/effects.ts";
import { School, SpellFlag } from "../../protocol/messages/constants/magic.ts";
import { WeenieErrorCode } from "../../protocol/messages/wording/weenie-errors.ts";
import { skillOf } from "../character/sheet.ts";
import { enterMode } from "../combat/modes.ts";
import type { Game } from "../game.ts";
import type { GameObject } from "../objects/game-object.ts";
import type { Request } from "../request.ts";
import { MOVE_TO_PATIENCE } from "../requests.ts";
import { objectFor } from "../things.ts";
import { type Cancellable, GameError } from "../waiting.ts";
import { accountFormula, focusFormula } from "./formulas.ts";

/** For each school: its skill, the class of its focus, and the augmentation that replaces one. */
const SCHOOLS: Readonly<Record<number, { skill: number; focus: number; infusion: number }>> = {
  [School.creature]: { skill: SkillId.creatureMagic, focus: 15268, infusion: 294 },
  [School.item]: { skill: SkillId.itemMagic, focus: 15269, infusion: 295 },
  [School.life]: { skill: SkillId.lifeMagic, focus: 15270, infusion: 296 },
  [School.war]: { skill: SkillId.warMagic, focus: 15271, infusion: 297 },
  [School.void]: { skill: SkillId.voidMagic, focus: 43173, infusion: 328 },
};

export interface NeededComponent {
  readonly id: number;
  readonly name: string;
  readonly icon: number;
  readonly needed: number;
  readonly carried: number;
}

/** The ids of its components, for this account and what the character carries. */
export function formulaOf({ inventory, character, session }: Game, spell: Spell): number[] {
  const { focus = 0, infusion = 0 } = SCHOOLS[spell.school] ?? {};
  const hasFocus = inventory.count(focus) > 0 || character.properties.integers.get(infusion);
  return hasFocus ? focusFormula(spell) : accountFormula(spell, session.account ?? "");
}

/** In the formula's order. */
export function componentsOf(game: Game, spell: Spell): NeededComponent[] {
  const { inventory, assets } = game;
  const formula = formulaOf(game, spell);
  return [...new Set(formula)].map((id) => {
    const { name = `Component ${id}`, icon = 0 } = assets.tables.components.get(id) ?? {};
    const needed = formula.filter((other) => other === id).length;
    const carried = inventory.count(assets.tables.componentClasses.get(id) ?? 0);
    return { id, name, icon, needed, carried };
  });
}

const HOPELESS_SHORTFALL = 50;
const STEEPNESS = 0.07;

/** From 0 to 1: how likely a cast is not to fizzle. */
export function chanceToCast(game: Game, { school, power }: Spell): number {
  const skill = skillOf(game, SCHOOLS[school]?.skill ?? 0)?.level ?? 0;
  if (skill === 0 || skill < power - HOPELESS_SHORTFALL) return 0;
  return 1 / (1 + Math.exp(STEEPNESS * (power - skill)));
}

export type Aim = "self" | "target" | "none";

export function aimOf({ flags, targetTypes, kind }: Spell): Aim {
  const isForAll = flags & SpellFlag.fellowship || kind === SpellKind.PortalSummon;
  if (isForAll || targetTypes === 0) return "none";
  return flags & SpellFlag.selfTargeted ? "self" : "target";
}

export interface CastOptions extends Cancellable {
  /** For a spell that needs a target. By default, what is selected. */
  readonly targetId?: number | undefined;
}

function targetOf(game: Game, spell: Spell, targetId: number | undefined): GameObject | undefined {
  const aim = aimOf(spell);
  if (aim === "none") return undefined;
  const id = aim === "self" ? game.playerId : targetId;
  if (id === undefined) throw new GameError(`Choose a target for ${spell.name}.`);
  return objectFor(game, id);
}

/** ACE ends a spell that it never cast just as one that it did. Only the latter costs mana. */
function castingOf(game: Game, { name }: Spell, spellId: number, target?: GameObject): Request {
  const { character, playerId } = game;
  let mana = 0;
  let hasPaid = false;
  let hasFailed = false;
  return {
    purpose: `cast ${name}`,
    action: target ? { type: "CastAt", spellId, targetId: target.id } : { type: "Cast", spellId },
    subjects: target ? [target] : [],
    patience: MOVE_TO_PATIENCE,
    occupies: true,
    endsWith: "UseDone",
    begin() {
      mana = character.vitals.mana.current;
    },
    judge(news, heard) {
      hasPaid ||= character.vitals.mana.current < mana && character.vitals.health.current > 0;
      mana = character.vitals.mana.current;
      // A player killer who moves too far sees the fizzle, and is sent no code.
      if (
        news.type === "PlayEffect" &&
        news.objectId === playerId &&
        news.effect === EffectType.fizzle
      ) {
        heard.complaint ??= { code: WeenieErrorCode.fizzled, text: "The spell fizzled." };
      }
      hasFailed = heard.complaint !== undefined;
      if (news.type !== "UseDone") return undefined;
      return heard.isPastFirstAnswer ? "ended" : "refused";
    },
    hasTakenEffect: () => hasPaid && !hasFailed,
  };
}

/** Takes the magic stance if need be, and settles when the character is ready for the next spell. */
export function cast(game: Game, spellId: number, options: CastOptions = {}): Promise<void> {
  const { targetId = game.selection.id, signal } = options;
  return game.requests.inTurn(options, async () => {
    const { spellbook, revisions } = game;
    const spell = game.assets.tables.spells.get(spellId);
    if (!spell) throw new GameError(`Your data files have no spell ${spellId}.`);
    if (!spellbook.has(spellId)) throw new GameError(`You have not learned ${spell.name}.`);
    const target = targetOf(game, spell, targetId);
    spellbook.castingId = spellId;
    revisions.spellbook++;
    try {
      await enterMode(game, "magic", signal);
      await game.requests.ask({ ...castingOf(game, spell, spellId, target), signal });
    } finally {
      spellbook.castingId = undefined;
      revisions.spellbook++;
    }
  });
}
