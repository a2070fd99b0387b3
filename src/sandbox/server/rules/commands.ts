import { formatLocation, LocationError, parseLocation } from "../../../geometry/locations.ts";
import { type Place, type Position, positionAt } from "../../../geometry/position.ts";
import { length } from "../../../geometry/vector.ts";
import { ChatType } from "../../../protocol/messages/constants/chat.ts";
import { places } from "../../content/places.ts";
import type { Player } from "../realm/player.ts";
import type { Realm } from "../realm/realm.ts";
import { giveUp, smite } from "./death.ts";
import { teleport } from "./teleports.ts";
import { restoreVitals } from "./vitals.ts";

interface Command {
  readonly help: string;
  run(realm: Realm, player: Player, argument: string): void;
}

const PLACES: ReadonlyMap<string, Place> = new Map(Object.entries(places));
const PLACE_NAMES = [...PLACES.keys()].join(", ");
const TELELOC_HELP = "@teleloc CELL X Y Z [W X Y Z] - Go to a position, as @myloc prints it.";

function fitsTheWire({ origin }: Position): boolean {
  return Number.isFinite(Math.fround(length(origin)));
}

function goToLocation(realm: Realm, player: Player, text: string): void {
  try {
    const location = parseLocation(text);
    if (location.kind === "position" && fitsTheWire(location.position)) {
      teleport(realm, player, location.position);
      return;
    }
  } catch (error) {
    if (!(error instanceof LocationError)) throw error;
  }
  player.inform(`That is not a whole position. ${TELELOC_HELP}`);
}

function goToPlace(realm: Realm, player: Player, name: string): void {
  const place = PLACES.get(name.toLowerCase());
  if (place) teleport(realm, player, positionAt(place));
  else player.inform(`There is no such place. Try one of: ${PLACE_NAMES}.`);
}

function onPlayer(run: (realm: Realm, player: Player, named: Player) => void): Command["run"] {
  return (realm, player, name) => {
    const named = realm.findPlayer(name);
    if (named) run(realm, player, named);
    else player.inform(`Nobody called "${name}" is in the world.`);
  };
}

function listCommands(_: Realm, player: Player): void {
  for (const { help } of COMMANDS.values()) player.inform(help);
}

/** Named as ACE's are, where it has them. Everyone here may use them all. */
const COMMANDS: ReadonlyMap<string, Command> = new Map(
  Object.entries<Command>({
    help: { help: "@help - List these commands.", run: listCommands },
    myloc: {
      help: "@myloc - Say where the server has you.",
      run: (_, player) => player.inform(`Location: ${formatLocation(player.position)}`),
    },
    teleloc: { help: TELELOC_HELP, run: goToLocation },
    telepoi: { help: `@telepoi PLACE - Go to one of: ${PLACE_NAMES}.`, run: goToPlace },
    teleto: {
      help: "@teleto NAME - Go to a player.",
      run: onPlayer((realm, player, named) => teleport(realm, player, named.position)),
    },
    teletome: {
      help: "@teletome NAME - Bring a player to you.",
      run: onPlayer((realm, player, named) => {
        teleport(realm, named, player.position);
        named.inform(`${player.likeness.name} has brought you here.`, ChatType.magic);
      }),
    },
    heal: {
      help: "@heal - Restore your health, stamina and mana.",
      run: (_, player) => player.activity !== "dead" && restoreVitals(player, 1),
    },
    smite: {
      help: "@smite NAME - Kill a player at once. It may be you.",
      run: onPlayer((realm, player, named) => smite(realm, named, player)),
    },
    die: { help: "@die - Give up the ghost, slowly.", run: giveUp },
  }),
);

/** `line` is what followed the `@`. */
export function runCommand(realm: Realm, player: Player, line: string): void {
  const [name] = line.split(" ", 1);
  const command = COMMANDS.get(name.toLowerCase());
  if (command) command.run(realm, player, line.slice(name.length).trim());
  else player.inform(`Unknown command: ${name}`, ChatType.help);
}
