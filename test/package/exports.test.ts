// Whatever a release exports is supported for good: add to these lists with care, and never take away.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { expect, onTestFinished, test } from "vitest";
import packageFile from "../../package.json" with { type: "json" };
import { connect } from "../../src/node/index.ts";
import { startSandbox } from "../../src/node/sandbox.ts";

const ROOT = join(import.meta.dirname, "../..");

const EXPORTS = {
  ".": {
    values: "GameError OBJECT_CLASSES SLOTS RouteError connect formatRoute parseRoute readRoute",
    types: `Augmentation Contract Information JournalPage Ratings Style Title
      ActiveSpell Allegiance BackOff Blow Bot BotEvents Cancellable Channel ChatLine
      ConnectOptions Ending FailureReason Fellowship Filter Identified Item KnownSpell MapPoint
      LineKind
      Component QuestFlag
      JourneyLeg NamedPlace Belonging
      Colour Description JumpOptions ObjectClass OpenContainer OpenVendor SpellFacts
      ChessMatch PatchProgress Purchase Quote Sale
      HouseAccess HouseOffer KillerStatus OwnHouse
      Movement ObjectKind OpenTrade OptionName PanelRow Phase Place Question RecallPlace Recipe Route
      RouteNode RouteOptions Script ScriptMain SeenObject SlotName Vital WaitOptions WalkOptions Ware
      CraftOutcome Report`,
  },
  "./dat": {
    values: `Archive DatError blobSource decodeRecord encodeRecord memorySource recordTypeOf
      writeArchive`,
    types: "ArchiveName ByteSource RecordOf RecordType ScannedRecord",
  },
  "./protocol": {
    values: `CaptureError MessageError decodeClientMessage decodeServerMessage encodeClientMessage
      encodeServerMessage messageName readCapture`,
    types: "Capture CapturedMessage ClientMessage GameAction GameEvent ServerMessage",
  },
  "./sandbox": { values: "startSandbox", types: "Place Sandbox SandboxOptions" },
};

const MEMBERS = {
  bot: `addPage allegiance answer appraise attack attribute augmentations away barber burden buy
    buyAll cast castWandSpell channels chess close closeContainer coins combatMode combine command
    contracts cooldownOf crafting dead deletePage drop emote enchantments equip fellowship
    followRoute forgetSpell friends give heading health house id information inscribe isBusy isPlayerActive items
    journal logOut luminance mana move name needsComponents now objects off on onGround open
    option pet phase playerKilling pose position preferences put questions quote raise ratings
    read ready recall reconnect salvage say sayOn select selected sell sellAll setAway
    setAwayMessage setCombatMode setOption shortcuts showTitle skill skills speak spells
    coloursOf describe face heldBy jump openContainer property roomIn send serverName spell spellTable vendor
    account component quests serverTime vital
    journeys travelTo belongings
    stamina standing summon take tell titles trade train unequip use vitae wait waitFor
    waitForEvent waitForObject walkTo wandSpell canSee wares wornOn writePage`,
  chess: "current join legalMoves move offerDraw pass record resign",
  trade: "accept close current decline offer open reset",
  fellowship: "create current disband dismiss leave promote recruit setOpen",
  allegiance: "breakWith current refresh swear",
  friends: "add all clear filter filtered remove squelch squelched squelches unfilter unsquelch",
  channels: "join joined leave list listeners",
  preferences: "save setSpellbookFilters spellbookFilters wantComponents wantedComponents",
  house: `abandon addGuest admitAllegiance boot bootAll buy forSale guests inspect nextPurchaseAt own payRent
    query removeAllGuests removeGuest secondsUntilEviction setOpen setStorage setStorageForAll showHooks
    shareMonarchsHouse`,
  playerKilling: "becomeLite hostiles status statusOf timers",
  contracts: "abandon list",
  quests: "all flag isRefreshing refresh",
  crafting: "apply drain estimate manaLeftIn recharge",
  journeys: "arrow places plan point stop",
  belongings: "examineAll find forget",
  journal: "pages remove write",
  barber: "choices restyle style waiting",
  shortcuts: "addSpell all clear removeSpell set spellBars",
};

const sorted = (...lists) => lists.join(" ").split(/\s+/).sort();
const sourceOf = (entry) =>
  join(ROOT, packageFile.exports[entry].replace(/dist(.*)\.js$/, "src$1.ts"));
const page = (name) => readFileSync(join(ROOT, "docs", name), "utf8");

/** Types as well as values. */
function declaredIn(file) {
  const files = [file, join(ROOT, "src/bot/index.ts")];
  const program = ts.createProgram(files, { noResolve: true, noLib: true, types: [] });
  const checker = program.getTypeChecker();
  const module = checker.getSymbolAtLocation(program.getSourceFile(file));
  return checker.getExportsOfModule(module).map(({ name }) => name);
}

function membersOf(object) {
  if (object === Object.prototype) return [];
  const own = Object.getOwnPropertyNames(object).filter((name) => name !== "constructor");
  return [...own, ...membersOf(Object.getPrototypeOf(object))].sort();
}

test("the package has four entry points", () => {
  expect(Object.keys(packageFile.exports)).toEqual(Object.keys(EXPORTS));
});

test.for(Object.entries(EXPORTS))(
  "%s exports what the manual lists, and no more",
  async ([entry, { values, types }]) => {
    expect(Object.keys(await import(sourceOf(entry))).sort()).toEqual(sorted(values));
    expect(declaredIn(sourceOf(entry)).sort()).toEqual(sorted(values, types));

    const heading = `\`${entry.replace(".", "acdream")}\``;
    const section = page("exports.md")
      .split("## ")
      .find((text) => text.startsWith(heading));
    const listed = section.match(/^\|.*/gm).flatMap((row) => row.match(/(?<=`)\w+(?=`)/g) ?? []);
    expect(listed.sort()).toEqual(sorted(values, types));
  },
);

test("a sandbox and a bot have the members that the manual describes, and no more", {
  tags: "external",
}, async () => {
  const sandbox = await startSandbox();
  onTestFinished(() => sandbox.close());
  expect(membersOf(sandbox)).toEqual(["close", "datDir", "host", "places", "port"]);

  const login = { account: "ada", password: "secret", character: "Ada", create: true };
  const bot = await connect({ ...sandbox, ...login });
  onTestFinished(() => bot.close());
  const manual = page("bots.md");
  for (const [part, members] of Object.entries(MEMBERS)) {
    expect(membersOf(bot[part] ?? bot), part).toEqual(sorted(members));
    const unmentioned = sorted(members).filter((name) => !manual.match(`[\`.]${name}[\`(.]`));
    expect(unmentioned, part).toEqual([]);
  }
});

test("a bot's feature brings the events that it passes on into the package's types", () => {
  const featureIn = (layer, name) =>
    readFileSync(join(ROOT, "src", layer, "features", name, "feature.ts"), "utf8");
  const withEvents = readdirSync(join(ROOT, "src/bot/features")).filter(
    (name) =>
      name !== "list.ts" &&
      featureIn("bot", name).includes("events: [") &&
      featureIn("game", name).includes("interface GameEvents"),
  );
  expect(withEvents).toContain("fellowship");
  for (const name of withEvents) {
    const { outputText } = ts.transpileDeclaration(featureIn("bot", name), {});
    expect(outputText).toContain(`import "../../../game/features/${name}/feature.ts";`);
  }
});
