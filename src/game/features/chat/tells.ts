// A tell goes to a player by name, wherever they are. To anyone else it goes by id.
import { distanceBetween, type Position } from "../../../geometry/position.ts";
import { ItemType } from "../../../protocol/messages/constants/objects.ts";
import type { GameObject } from "../../objects/game-object.ts";
import { isSameName, sendableLine, sendableName, unmarked } from "../../text/sendable.ts";
import { isPlayerId, objectFor } from "../../things.ts";
import { type Cancellable, GameError } from "../../waiting.ts";
import { type Addressed, addressed } from "./addressing.ts";
import type { Context } from "./feature.ts";

/** Whether the player has a player of this name in sight, in company or in the log. */
function knows(game: Context, name: string): boolean {
  const { objects, friends, fellowship, allegiance, chat } = game;
  const { monarch, patron, vassals = [] } = allegiance.current ?? {};
  const inSight = objects.all.filter(({ id }) => isPlayerId(id)).map(({ weenie }) => weenie);
  const company = [...friends.all, ...(fellowship.current?.members ?? []), ...vassals];
  const names = [...inSight, ...company, monarch, patron].flatMap((other) => other?.name ?? []);
  return [...names, ...chat.met].some((other) => isSameName(other, name));
}

/** The creatures in view that are not players, nearest first. */
function npcsInView({ objects, player }: Context): GameObject[] {
  if (!player) return [];
  const rangeOf = ({ position }: GameObject): number =>
    distanceBetween(player.position, position as Position);
  return objects.all
    .filter(({ id, weenie }) => weenie.itemType & ItemType.creature && !isPlayerId(id))
    .filter(({ position, isShown }) => position && isShown)
    .sort((a, b) => rangeOf(a) - rangeOf(b));
}

/** A player whom the player knows comes before an NPC of the same name. */
function npcNamed(game: Context, name: string): GameObject | undefined {
  const npc = npcsInView(game).find(({ weenie }) => isSameName(weenie.name, name));
  return npc && !knows(game, name) ? npc : undefined;
}

/** Parts the name from the message. An NPC's may be long, and have commas of its own. */
export function addressIn(game: Context, typed: string): Addressed {
  const npcNames = npcsInView(game).map(({ weenie }) => weenie.name);
  const [name] = npcNames
    .filter((each) => isSameName(typed.slice(0, each.length + 1), `${each},`))
    .sort((a, b) => b.length - a.length);
  if (name) return [name, typed.slice(name.length + 1)];
  const isNpc = (wanted: string): boolean => npcNames.some((each) => isSameName(each, wanted));
  return addressed(typed, (wanted) => knows(game, wanted) || isNpc(wanted));
}

function tellById(
  { chat, requests }: Context,
  { id, weenie: { name, itemType } }: GameObject,
  text: string,
  signal: AbortSignal | undefined,
): Promise<void> {
  if (!(itemType & ItemType.creature)) throw new GameError(`${name} cannot be told anything.`);
  const action = { type: "TellById", targetId: id, text: sendableLine(text) } as const;
  chat.lastTold = name;
  return requests.askAtOnce({ purpose: `tell ${name}`, action, signal });
}

/**
 * `whom` is a name, or the id of a creature in view. Throws if the tell cannot be sent, and rejects
 * if the server says that it was not delivered.
 */
export function sendTell(
  game: Context,
  whom: string | number,
  text: string,
  { signal }: Cancellable = {},
): Promise<void> {
  if (typeof whom === "number") return tellById(game, objectFor(game, whom), text, signal);
  const npc = npcNamed(game, whom);
  if (npc) return tellById(game, npc, text, signal);
  const { chat, requests } = game;
  const name = unmarked(sendableName(whom));
  const action = { type: "Tell", name, text: sendableLine(text) } as const;
  chat.lastTold = name;
  const delivery = requests.askAtOnce({ purpose: `tell ${name}`, action, signal });
  return delivery.then(() => chat.meet(name));
}
