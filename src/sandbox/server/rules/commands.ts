import { formatLocation, LocationError, parseLocation } from "../../../geometry/locations.ts";
import { copyPosition, type Position, positionAt } from "../../../geometry/position.ts";
import { facing, headingOf, rotate } from "../../../geometry/quaternion.ts";
import { add, length, vec3 } from "../../../geometry/vector.ts";
import { relocate } from "../../../physics/locate.ts";
import { ChatType } from "../../../protocol/messages/constants/chat.ts";
import { ACE_LINES } from "../../../protocol/messages/wording/ace-wording.ts";
import { isBeast } from "../../content/objects/creatures.ts";
import { type Lot, lot, type Weenie } from "../../content/objects/weenie.ts";
import { kindOf } from "../facts.ts";
import type { Player } from "../realm/player.ts";
import type { Realm } from "../realm/realm.ts";
import { learnSpell } from "./combat/spellbook.ts";
import { giveUp, slay } from "./death.ts";
import { place } from "./fixtures.ts";
import { gainExperience } from "./growth.ts";
import { hasRoomFor, receive } from "./items/packs.ts";
import { drop, GROUND_IS_FULL, isGroundFull } from "./items/whereabouts.ts";
import { teleport } from "./teleports.ts";
import { restoreVitals, setVital } from "./vitals.ts";

interface Command {
  readonly help: string;
  run(realm: Realm, player: Player, argument: string): void;
}

const MOST_STACKS = 50;
/** Metres, as on ACE. */
const AHEAD = { item: 2, creature: 5 };
const ABOUT_TURN = 180;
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
  const { places } = realm.facts;
  const names = Object.keys(places);
  const found = names.find((each) => each.toLowerCase() === name.toLowerCase());
  if (found) teleport(realm, player, positionAt(places[found]));
  else player.inform(`There is no such place. Try one of: ${names.join(", ")}.`);
}

function onPlayer(run: (realm: Realm, player: Player, named: Player) => void): Command["run"] {
  return (realm, player, name) => {
    const named = realm.findPlayer(name);
    if (named) run(realm, player, named);
    else player.inform(`Nobody called "${name}" is in the world.`);
  };
}

/** `make` is given a class named by its id or class name, and the count that follows that. */
function withLot(make: (realm: Realm, player: Player, lot: Lot) => void): Command["run"] {
  return (realm, player, argument) => {
    const [name, count = "1"] = argument.toLowerCase().split(/\s+/);
    const weenie = realm.facts.classes.find(
      ({ classId, className }) => name === className || +name === classId,
    );
    const most = MOST_STACKS * (weenie?.properties.maximumStackSize ?? 1);
    if (!weenie) player.inform(`There is no class called "${name}".`);
    else if (/^[1-9]\d*$/.test(count) && +count <= most) make(realm, player, lot(weenie, +count));
    else player.inform(`The count must be from 1 to ${most}.`);
  };
}

function isPortable({ properties }: Weenie): boolean {
  return !properties.stuck;
}

function createInPack(realm: Realm, player: Player, wanted: Lot): void {
  const items = realm.makeItems([wanted]);
  if (isPortable(wanted.weenie) && hasRoomFor(realm, player, items)) {
    for (const item of items) receive(realm, player, item);
  } else {
    player.inform("You cannot carry that.");
  }
}

function createAhead(realm: Realm, player: Player, wanted: Lot): void {
  const { weenie, count } = wanted;
  const position = copyPosition(player.position);
  const distance = isPortable(weenie) ? AHEAD.item : AHEAD.creature;
  add(position.origin, rotate(position.orientation, vec3(0, distance, 0)), position.origin);
  if (!isPortable(weenie) && !isBeast(weenie)) {
    player.inform("Only items and beasts can be created here.");
  } else if (!relocate(realm.space, position)) {
    player.inform("Nothing can be created here.");
  } else if (isBeast(weenie)) {
    const kind = kindOf(realm.facts, weenie);
    facing(headingOf(position.orientation) + ABOUT_TURN, position.orientation);
    for (let made = 0; made < count; made++) place(realm, realm.nextItemId(), kind, position);
  } else if (isGroundFull(realm)) {
    player.inform(GROUND_IS_FULL);
  } else {
    for (const item of realm.makeItems([wanted])) drop(realm, item, { position });
  }
}

function grantExperience(realm: Realm, player: Player, amount: string): void {
  if (/^\d{1,12}$/.test(amount)) gainExperience(realm, player, +amount);
  else player.inform("Give the experience as a whole number.");
}

function setHealth(_: Realm, player: Player, amount: string): void {
  if (player.isAlive && /^[1-9]\d*$/.test(amount)) setVital(player, "health", +amount);
  else player.inform("Give the health as a whole number above zero, while you live.");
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
    telepoi: {
      help: "@telepoi PLACE - Go to a named place. Alone, it lists them.",
      run: goToPlace,
    },
    teleto: {
      help: "@teleto NAME - Go to a player.",
      run: onPlayer((realm, player, named) => teleport(realm, player, named.position)),
    },
    teletome: {
      help: "@teletome NAME - Bring a player to you.",
      run: onPlayer((realm, player, named) => {
        teleport(realm, named, player.position);
        named.inform(`${player.name} has brought you here.`, ChatType.magic);
      }),
    },
    heal: {
      help: "@heal - Restore your health, stamina and mana.",
      run: (_, player) => player.isAlive && restoreVitals(player, 1),
    },
    sethealth: { help: "@sethealth N - Set your health.", run: setHealth },
    grantxp: { help: "@grantxp N - Gain experience.", run: grantExperience },
    addspell: {
      help: "@addspell ID - Learn a spell.",
      run: (realm, player, id) => learnSpell(realm, player, Number(id)),
    },
    ci: { help: "@ci CLASS [N] - Put items in your pack.", run: withLot(createInPack) },
    create: {
      help: "@create CLASS [N] - Put items or beasts ahead of you.",
      run: withLot(createAhead),
    },
    smite: {
      help: "@smite NAME - Kill a player at once. It may be you.",
      run: onPlayer((realm, player, named) => slay(realm, named, player)),
    },
    die: { help: "@die - Give up the ghost, slowly.", run: giveUp },
  }),
);

/** `line` is what followed the `@`. */
export function runCommand(realm: Realm, player: Player, line: string): void {
  const [name] = line.split(" ", 1);
  const command = COMMANDS.get(name.toLowerCase());
  if (command) command.run(realm, player, line.slice(name.length).trim());
  else player.inform(ACE_LINES.unknownCommand(name), ChatType.help);
}
