import type { AttributeName, VitalName } from "../game/trait-formulas.ts";

export const PURPOSES: Readonly<Record<AttributeName | VitalName, string>> = {
  strength: "How hard you hit, and how much you can carry.",
  endurance: "How much you can take, and how long you can keep going.",
  coordination: "Your aim, and the deftness of your handling.",
  quickness: "How fast you run and strike.",
  focus: "Your concentration, for magic and for crafts.",
  self: "Your force of will, and your store of mana.",
  health: "When it runs out, you die.",
  stamina: "Fighting, jumping and dodging spend it.",
  mana: "Spells spend it.",
};
