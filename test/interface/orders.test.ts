// What the keys do, played against a server with no page drawn.

import { effect } from "@preact/signals";
import { expect } from "vitest";
import { spots } from "../../src/sandbox/content/places.ts";
import { SpellBarChoice } from "../../src/ui/features/casting/spell-bar-choice.ts";
import { FEATURES } from "../../src/ui/features/list.ts";
import { backOut, obey, pointAt } from "../../src/ui/keys/obey.ts";
import { Page } from "../../src/ui/page.ts";
import { conjure, summon } from "../scenarios/rig/props.ts";
import { scenario } from "../scenarios/rig/scenario.ts";

const [VIGOUR, MEND, WARD] = [2, 6, 24];

async function sitDown(join, options = { at: spots.wilderness }) {
  const player = await join(options);
  const { game } = player;
  const page = new Page(FEATURES);
  page.watch.watch(game);
  game.events.on("tick", () => page.watch.sync());
  game.events.on("chat", (line) => page.log(line));
  const press = (...actions) => actions.map((action) => obey(page, action));
  return { player, game, page, press };
}

scenario("the keys go round the radar, nearest first, and back", async ({ join }) => {
  const { player, game, press } = await sitDown(join, { at: spots.town });
  await player.sees("Town Greeter");
  await player.wait(2);
  const pick = (action) => press(action) && game.selection.object;
  const [first, second] = [pick("nearestBlip"), pick("nextBlip")];
  expect(first.weenie.name).toBe("Town Greeter");
  expect(second).not.toBe(first);
  expect(pick("previousBlip")).toBe(first);
  expect(pick("lastSelection")).toBe(second);
  expect(pick("selectSelf").id).toBe(game.playerId);
});

scenario("a key that can do nothing says why", async ({ join }) => {
  const { player, page, press } = await sitDown(join);
  press("nearestPlayer");
  await player.hears("There is no player near.");
  press("use");
  await player.until(() => page.notice.value.text === "Select something first.");
  expect(page.chat.value[0].wording).toBe("There is no player near.");
});

scenario("a double click attacks, and Escape stops, then deselects", async ({ join }) => {
  const { player, game, page, press } = await sitDown(join);
  const { id } = await summon(player, "sandbox-barrow-king-tame");
  press("morePower", "morePower");
  pointAt(page, id, "use");
  const [order] = await player.until(
    () => player.sent("MeleeAttack")[0] && player.sent("MeleeAttack"),
  );
  expect(order).toMatchObject({ targetId: id, power: expect.closeTo(0.7) });
  backOut(page);
  await player.until(() => !game.combat.attackUnderWay);
  expect(game.selection.id).toBe(id);
  backOut(page);
  expect(game.selection.id).toBeUndefined();
});

scenario("an attack ordered just after Escape is made", async ({ join }) => {
  const { player, page, press } = await sitDown(join);
  const { id } = await summon(player, "sandbox-barrow-king-tame");
  pointAt(page, id, "use");
  backOut(page);
  press("attackHigh");
  const order = await player.until(() => player.sent("MeleeAttack")[0]);
  expect(order).toMatchObject({ targetId: id, height: 1 });
});

scenario("a held attack key strikes with the power that has built up", async ({ join }) => {
  const { player, game, page, press } = await sitDown(join);
  await summon(player, "sandbox-barrow-king-tame");
  game.options.set("advancedCombat", true);
  press("attackHigh");
  await player.wait(0.8);
  expect(player.sent("MeleeAttack")).toEqual([]);
  page.features.keys.actions.attackHigh.release(page);
  const order = await player.until(() => player.sent("MeleeAttack")[0]);
  expect(order).toMatchObject({ height: 1, power: expect.closeTo(0.8, 1) });
});

scenario("a shortcut is made of the selection, and its key uses it", async ({ join }) => {
  const { player, game, press } = await sitDown(join);
  const { id } = await conjure(player, "sandbox-mace");
  game.selection.select(id);
  press("makeShortcut");
  expect([...game.options.shortcuts]).toEqual([[0, id]]);
  press("spell1");
  await player.until(() => game.inventory.slotsOf(id));
});

scenario("of the spells asked for during a cast, only the last follows", async ({ join }) => {
  const { player, game, page, press } = await sitDown(join);
  await player.equip(await conjure(player, "sandbox-wand"));
  for (const spell of [VIGOUR, MEND, WARD]) {
    player.say(`@addspell ${spell}`);
    await player.until(() => game.spellbook.has(spell));
    game.options.addToSpellBar(0, spell);
  }
  const casts = () => player.sent("CastAt").map(({ spellId }) => spellId);
  press("attackMedium");
  await player.until(() => casts().length === 1);
  press("spell2", "spell2", "spell3");
  await player.wait(15);
  expect(casts()).toEqual([VIGOUR, WARD]);
  press("attackHigh");
  expect(page.stateOf(SpellBarChoice).chosenSpell(game)).toBe(VIGOUR);
});

scenario("what follows one area is told of that area's changes alone", async ({ join }) => {
  const { player, game, page } = await sitDown(join);
  await player.wait(1);
  let runs = 0;
  effect(() => {
    page.watch.follow(["selection"]);
    runs++;
  });
  game.options.set("timestamps", true);
  await player.wait(2);
  expect(runs).toBe(1);
  game.selection.select(game.playerId);
  await player.until(() => runs > 1);
});
