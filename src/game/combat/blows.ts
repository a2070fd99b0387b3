import { ChatType } from "../../protocol/messages/constants/chat.ts";
import { BlowCondition, DamageType } from "../../protocol/messages/constants/combat.ts";
import { type ChatLine, systemLine } from "../chat/lines.ts";
import type { News, NewsOf } from "../news.ts";

/** One swing or shot, by the player or at it. */
export interface Blow {
  readonly direction: "dealt" | "taken";
  readonly opponent: string;
  /** False if it was evaded. */
  readonly landed: boolean;
  readonly damage: number;
  readonly critical: boolean;
}

export function blowIn(news: News): Blow | undefined {
  if (!("defender" in news) && !("attacker" in news)) return undefined;
  const { damage, critical } = "damage" in news ? news : { damage: 0, critical: false };
  const outcome = { landed: "damage" in news, damage, critical };
  return "defender" in news
    ? { direction: "dealt", opponent: news.defender, ...outcome }
    : { direction: "taken", opponent: news.attacker, ...outcome };
}

/** Such as "slashing/fire". */
export function describeDamageType(bits: number): string {
  const names = Object.entries(DamageType).flatMap(([name, bit]) => (bits & bit ? [name] : []));
  return names.join("/");
}

/** From a scratch to more than half of the victim's health. */
const VERBS: Readonly<Record<number, readonly string[]>> = {
  [DamageType.slashing]: ["scratch", "cut", "slash", "mangle"],
  [DamageType.piercing]: ["nick", "stab", "impale", "gore"],
  [DamageType.bludgeoning]: ["graze", "bash", "smash", "crush"],
  [DamageType.cold]: ["numb", "chill", "frost", "freeze"],
  [DamageType.fire]: ["singe", "scorch", "burn", "incinerate"],
  [DamageType.acid]: ["blister", "sear", "corrode", "dissolve"],
  [DamageType.lightning]: ["spark", "shock", "jolt", "blast"],
  [DamageType.health]: ["drain", "exhaust", "siphon", "deplete"],
  [DamageType.nether]: ["scar", "twist", "wither", "eradicate"],
};

const SEVERITIES = [0.1, 0.25, 0.5, Infinity];

// biome-ignore format: a table reads best as one
const BODY_PARTS = [
  "head", "chest", "abdomen", "upper arm", "lower arm", "hand", "upper leg", "lower leg", "foot",
];

type Hit = NewsOf<"DamageDealt" | "DamageTaken">;

function verbFor({ damageType, fraction }: Hit): string {
  const lowestBit = damageType & -damageType;
  return VERBS[lowestBit]?.[SEVERITIES.findIndex((most) => fraction <= most)] ?? "hit";
}

function describeHit(hit: Hit, deed: string): string {
  const { critical, conditions, damage, damageType } = hit;
  const sentences = [
    critical && "Critical hit!",
    conditions & BlowCondition.sneak && "Sneak attack!",
    conditions & BlowCondition.reckless && "Reckless!",
    `${deed} for ${damage} ${describeDamageType(damageType)} damage.`.replace("  ", " "),
    conditions & BlowCondition.criticalAverted && "An augmentation turned a critical hit aside.",
  ];
  return sentences.filter(Boolean).join(" ");
}

export function combatLineOf(news: News): ChatLine | undefined {
  switch (news.type) {
    case "DamageDealt":
      return systemLine(
        describeHit(news, `You ${verbFor(news)} ${news.defender}`),
        ChatType.combatSelf,
      );
    case "DamageTaken": {
      const verb = verbFor(news).replace(/(sh|ch)$/, "$1e");
      const deed = `${news.attacker} ${verb}s your ${BODY_PARTS[news.bodyPart] ?? "body"}`;
      return systemLine(describeHit(news, deed), ChatType.combatEnemy);
    }
    case "Missed":
      return systemLine(`${news.defender} evades your attack.`, ChatType.combatSelf);
    case "Evaded":
      return systemLine(`You evade ${news.attacker}.`, ChatType.combatEnemy);
    default:
      return undefined;
  }
}
