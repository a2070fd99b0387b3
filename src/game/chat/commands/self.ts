import { formatLocation, formatMapCoordinates } from "../../../geometry/locations.ts";
import { PositionId } from "../../../protocol/messages/constants/properties.ts";
import { type RecallPlace, recall } from "../../recalls.ts";
import { command, onOrOff, type SlashCommand } from "./command.ts";

function recallTo(names: string, place: RecallPlace, words: string): SlashCommand {
  return command(names, `recall to ${words}`, (_, game) => recall(game, place));
}

export const SELF_COMMANDS: readonly SlashCommand[] = [
  command("loc", "show where you are", (_, { player }) =>
    player ? `Your location is: ${formatLocation(player.position)}` : "You are nowhere yet.",
  ),
  recallTo("lifestone|lif|ls", "lifestone", "your lifestone"),
  recallTo("marketplace|mar|mp", "marketplace", "the marketplace"),
  recallTo("house recall|hor|hr", "house", "your house"),
  recallTo("house mansion_recall|house alleg_recall|hom|hoa", "mansion", "your mansion"),
  recallTo("allegiance hometown|alh|ah", "hometown", "your allegiance's hometown"),
  recallTo("pkarena|pka", "arena", "the player-killer arena"),
  recallTo("pklarena|pla", "liteArena", "the player-killer-lite arena"),
  command("die", "kill your character", () => ({ type: "Die" })),
  command("pklite|pkl", "become a lite player killer", () => ({ type: "BecomePlayerKillerLite" })),
  command("corpse|cor", "show where you last died outdoors", (_, { character }) => {
    const position = character.properties.positions.get(PositionId.lastOutdoorDeath);
    return position
      ? `You last died outdoors at ${formatMapCoordinates(position)}.`
      : "You have not died outdoors.";
  }),
  command("permit add <name>", "let a player loot your corpse", (name) => ({
    type: "PermitLooting",
    name,
  })),
  command("permit remove <name>", "take that leave back", (name) => ({
    type: "ForbidLooting",
    name,
  })),
  command("consent <on|off>", "accept leave to loot others' corpses", (word, { options }) =>
    options.set("acceptLootPermits", onOrOff(word)),
  ),
  command("consent who", "list whose corpses you may loot", () => ({ type: "ListCorpseConsents" })),
  command("consent clear", "give all such leave up", () => ({ type: "ClearCorpseConsents" })),
  command("consent remove <name>", "give one player's up", (name) => ({
    type: "RemoveCorpseConsent",
    name,
  })),
  command("age", "show how long you have played", () => ({ type: "QueryAge", objectId: 0 })),
  command("birth", "show when your character was made", () => ({
    type: "QueryBirth",
    objectId: 0,
  })),
  command("fillcomps", "buy the spell components that you are short of", (_, { shopping }) => {
    const orders = shopping.componentOrders;
    const isFilled = shopping.vendor && orders.length === 0;
    return isFilled ? "This vendor has no components that you are short of." : shopping.buy(orders);
  }),
  command("logout", "go back to the character list", (_, game) => game.logOut()),
];
