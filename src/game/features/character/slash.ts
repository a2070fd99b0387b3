import { formatMapCoordinates } from "../../../geometry/locations.ts";
import { PositionId } from "../../../protocol/messages/constants/properties.ts";
import { askingFirst, command, onOrOff, type SlashCommand } from "../../slash/command.ts";
import { luminanceOf } from "./augmentations.ts";
import type { Context } from "./feature.ts";

export const slash: readonly SlashCommand<Context>[] = [
  askingFirst(
    "Die",
    "Kill your character? You may lose items, and will suffer vitae.",
    command("die", "kill your character", () => ({ type: "Die" })),
  ),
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
  askingFirst(
    "Give up",
    "Give up all your leave to loot others' corpses?",
    command("consent clear", "give all such leave up", () => ({ type: "ClearCorpseConsents" })),
  ),
  command("consent remove <name>", "give one player's up", (name) => ({
    type: "RemoveCorpseConsent",
    name,
  })),
  command("luminance|lum", "show how much luminance you have", (_, { character }) => {
    const { available, maximum } = luminanceOf(character);
    return maximum > 0
      ? `You have ${available.toLocaleString("en")} of ${maximum.toLocaleString("en")} luminance.`
      : "You cannot gather luminance yet.";
  }),
  command("age", "show how long you have played", () => ({ type: "QueryAge", objectId: 0 })),
  command("birth", "show when your character was made", () => ({
    type: "QueryBirth",
    objectId: 0,
  })),
];
