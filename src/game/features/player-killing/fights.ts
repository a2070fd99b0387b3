// ACE keeps the time of a character's last fight with a player to itself. So the client notes
// what ACE does: a blow that lands, or a harmful spell that is not resisted, given or taken.
import { ChatType } from "../../../protocol/messages/constants/chat.ts";
import { SpellFlag } from "../../../protocol/messages/constants/magic.ts";
import type { IncomingOf } from "../../incoming.ts";
import { kindOf } from "../../things.ts";
import type { Context } from "./feature.ts";
import { killerStatusOf } from "./status.ts";

export function noteFight({ playerKilling, now }: Context): true {
  playerKilling.foughtAt = now;
  return true;
}

/** The names of the players in view with whom a fight would start the timers. */
function rivals({ objects, playerId, playerKilling: { status } }: Context): string[] {
  if (status !== "killer" && status !== "lite") return [];
  return objects.all
    .filter(({ id, weenie }) => id !== playerId && kindOf(weenie) === "player")
    .filter(({ weenie }) => killerStatusOf(weenie) === status)
    .map(({ weenie }) => weenie.name);
}

export function hearBlow(game: Context, blow: IncomingOf<"DamageDealt" | "DamageTaken">): boolean {
  return (
    rivals(game).includes("defender" in blow ? blow.defender : blow.attacker) && noteFight(game)
  );
}

function mentions(text: string, name: string): boolean {
  return ` ${text.replace(/'s\b|[.,!]/g, "")} `.includes(` ${name} `);
}

/** A spell is told of in words alone, which name it only if it has taken effect. */
export function hearSpell(game: Context, { text, chatType }: IncomingOf<"SystemChat">): boolean {
  if (chatType !== ChatType.magic || !rivals(game).some((name) => mentions(text, name)))
    return false;
  // One spell's name may be part of another's.
  const [spell] = [...game.assets.tables.spells.values()]
    .filter(({ name }) => text.includes(name))
    .sort((a, b) => b.name.length - a.name.length);
  return spell !== undefined && !(spell.flags & SpellFlag.beneficial) && noteFight(game);
}
