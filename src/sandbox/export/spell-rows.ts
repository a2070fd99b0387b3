import { DamageType } from "../../protocol/messages/constants/combat.ts";
import { spots } from "../content/places.ts";
import type { Spell, SpellEffect } from "../content/tables/spells.ts";
import type { Row } from "./sql.ts";
import { positionColumns } from "./weenie-rows.ts";

/** ACE takes a place from the spell of this id for whoever starts in Sanamar, and fails without one. */
const FREE_RIDE_TO_SANAMAR = 3535;
const TO_TOWN: Row = Object.fromEntries(
  Object.entries(positionColumns(spots.town)).map(([name, value]) => [`position_${name}`, value]),
);

function effectColumns(effect: SpellEffect): Row {
  switch (effect.type) {
    case "vitae":
    case "enchant": {
      const { flags, key, value } = effect.modifier;
      return { stat_Mod_Type: flags, stat_Mod_Key: key, stat_Mod_Val: value };
    }
    case "heal":
      return {
        damage_Type: DamageType.health,
        boost: effect.least,
        boost_Variance: effect.most - effect.least,
      };
    case "bolt":
      return {
        e_Type: effect.damageType,
        base_Intensity: effect.least,
        variance: effect.most - effect.least,
        wcid: effect.bolt.classId,
        num_Projectiles: 1,
      };
  }
}

export function spellRow({ id, name, effect }: Spell): Row {
  return { id, name, ...effectColumns(effect), ...(id === FREE_RIDE_TO_SANAMAR && TO_TOWN) };
}
