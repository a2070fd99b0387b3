// What a server keeps for a client's interface.
import { OPTIONS, type OptionName } from "../../../protocol/messages/constants/options.ts";
import type { ActionOf } from "../../../protocol/messages/message.ts";
import type { PlayerOptions } from "../../../protocol/messages/structures/player-options.ts";
import { hasOption, setOption } from "../character/character.ts";
import type { Player } from "../realm/player.ts";
import type { Realm } from "../realm/realm.ts";
import { followRooms } from "./chat-rooms.ts";
import { tellFriends } from "./company/friends.ts";
import { dress } from "./items/equipment.ts";

const SHORTCUTS = 18;
const OPTION_NAMES = new Map(
  Object.entries(OPTIONS).map(([name, { number }]) => [number as number, name as OptionName]),
);

export function changeOptions({ character }: Player, changes: Partial<PlayerOptions>): void {
  character.options = { ...character.options, ...changes };
}

export function switchOption(
  realm: Realm,
  player: Player,
  { option, on }: ActionOf<"SetOption">,
): void {
  const { character } = player;
  const name = OPTION_NAMES.get(option);
  if (!name || hasOption(character, name) === on) return;
  followRooms(realm, [player], () => setOption(character, name, on));
  if (name === "appearOffline") tellFriends(realm, character);
  if (name !== "showHelm") return;
  dress(realm, player);
  player.broadcast(player.appearanceUpdate());
}

/** As on ACE, shortcuts and spell bars change only by their own actions. */
export function saveOptions(player: Player, { options }: ActionOf<"SaveOptions">): void {
  const { switches, moreSwitches = player.character.options.moreSwitches } = options;
  const { interfaceSettings = player.character.options.interfaceSettings } = options;
  changeOptions(player, { switches, moreSwitches, interfaceSettings });
}

export function removeShortcut(player: Player, index: number): void {
  const kept = player.character.options.shortcuts?.filter((each) => each.index !== index);
  changeOptions(player, { shortcuts: kept?.length ? kept : undefined });
}

export function addShortcut(player: Player, { index, objectId }: ActionOf<"AddShortcut">): void {
  if (index >= SHORTCUTS) return;
  removeShortcut(player, index);
  const { shortcuts = [] } = player.character.options;
  changeOptions(player, { shortcuts: [...shortcuts, { index, objectId, spellId: 0, layer: 0 }] });
}

/** Takes a spell off a bar, and puts it back at `index` if one is given. */
export function placeSpell(player: Player, spellId: number, bar: number, index?: number): void {
  const { options, spells } = player.character;
  if (!options.spellBars[bar]) return;
  const others = options.spellBars[bar].filter((id) => id !== spellId);
  const stays = index !== undefined && spells.has(spellId);
  changeOptions(player, {
    spellBars: options.spellBars.with(bar, stays ? others.toSpliced(index, 0, spellId) : others),
  });
}

export function wantComponents(player: Player, action: ActionOf<"SetWantedComponents">): void {
  const wanted = new Map(player.character.options.wantedComponents);
  if (action.amount > 0) wanted.set(action.classId, action.amount);
  else if (action.classId === 0) wanted.clear();
  else wanted.delete(action.classId);
  changeOptions(player, { wantedComponents: wanted.size > 0 ? wanted : undefined });
}
