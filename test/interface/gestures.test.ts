// What gestures with items do, played against a server with no page drawn.

import { describe, expect } from "vitest";
import { ItemType, ObjectFlag } from "../../src/protocol/messages/constants/objects.ts";
import { BARROW, LEVELS } from "../../src/sandbox/content/dungeons/barrow.ts";
import { spots } from "../../src/sandbox/content/places.ts";
import { spot } from "../../src/sandbox/content/site.ts";
import { FEATURES } from "../../src/ui/features/list.ts";
import { BookDrafts } from "../../src/ui/features/reading/book.tsx";
import { itemAtShortcut } from "../../src/ui/features/shortcuts/shortcuts.ts";
import { aimAt, operate, releaseOver } from "../../src/ui/items/gestures.ts";
import { stowAt } from "../../src/ui/items/stowing.ts";
import { obey, pointAt } from "../../src/ui/keys/obey.ts";
import { attempt } from "../../src/ui/kit/attempt.ts";
import { Page } from "../../src/ui/page.ts";
import { amountOf, conjure, itemNamed, summon } from "../scenarios/rig/props.ts";
import { isLive, scenario } from "../scenarios/rig/scenario.ts";

const BY_CHEST = spot(BARROW, [41.2, -44, LEVELS.upper]);

async function sitDown(join, at = spots.wilderness) {
  const player = await join({ at });
  const { game } = player;
  const page = new Page(FEATURES);
  page.watch.watch(game);
  game.events.on("tick", () => page.watch.sync());
  /** The practice server has no mana stones, altars, tinkering or houses. */
  function disguise({ id }, traits) {
    const object = game.objects.get(id);
    object.weenie = { ...object.weenie, ...traits };
  }
  async function answer(isAgreed) {
    const { question } = page.confirmations.open.value;
    page.confirmations.answer(isAgreed);
    await player.wait(2);
    return question;
  }
  return { player, game, page, disguise, answer };
}

describe("asking first", () => {
  scenario(
    "an empty mana stone waits for a yes, and one that only looks full destroys nothing",
    async ({ join }) => {
      const { player, page, disguise, answer } = await sitDown(join);
      const stone = await conjure(player, "sandbox-tomb-key");
      const ring = await conjure(player, "sandbox-ring");
      disguise(stone, { name: "Mana Stone", itemType: ItemType.manaStone });
      operate(page, stone.id);
      await player.wait(0.1);
      aimAt(page, ring.id);
      expect(await answer(false)).toContain("Ring will be destroyed");
      releaseOver(page, stone.id, ring.id);
      expect(player.sent("UseOn")).toEqual([]);
      await answer(true);
      expect(player.sent("UseOn")).toHaveLength(1);
      disguise(stone, { iconEffects: 1 });
      releaseOver(page, stone.id, ring.id);
      await player.hears("Mana Stone is empty.");
      expect(player.sent("UseOn")).toHaveLength(1);
    },
  );

  scenario("an altar asks, and leaving the world is a no", async ({ join }) => {
    const { player, page, disguise, answer } = await sitDown(join, spots.town);
    const altar = await player.waitForObject({ kind: "lifestone" });
    disguise(altar, { flags: ObjectFlag.stuck | ObjectFlag.playerKillerSwitch });
    pointAt(page, altar.id, "use");
    page.screen.value = { kind: "characters" };
    expect(page.confirmations.open.value).toBeUndefined();
    await player.wait(2);
    expect(player.sent("Use")).toEqual([]);
    obey(page, "use");
    expect(await answer(true)).toContain("player killer");
    expect(player.sent("Use")).toHaveLength(1);
  });

  scenario("the server is set to ask for the length of a tinker", async ({ join }) => {
    const { player, game, page, disguise } = await sitDown(join);
    const bag = await conjure(player, "sandbox-tomb-key");
    const ring = await conjure(player, "sandbox-ring");
    disguise(bag, { itemType: ItemType.tinkeringMaterial });
    const first = game.link.sent.length;
    releaseOver(page, bag.id, ring.id);
    releaseOver(page, bag.id, ring.id);
    await player.wait(4);
    const sent = game.link.sent.slice(first).filter(({ type }) => /UseOn|SetOption/.test(type));
    expect(sent.map(({ type, on }) => on ?? type)).toEqual([
      true,
      "UseOn",
      true,
      "UseOn",
      false,
      false,
    ]);
  });

  scenario(
    "another's chest asks once, a no keeps the amount, and one's own never asks",
    async ({ join }) => {
      const { player, game, page, disguise, answer } = await sitDown(join, BY_CHEST);
      const chest = await player.waitForObject({ name: "Store Chest" });
      const coins = itemNamed(player, "Coin");
      page.handling.portion.value = { id: coins.id, amount: 10 };
      releaseOver(page, coins.id, chest.id);
      expect(await answer(false)).toContain("10 Coins in Store Chest");
      expect(player.coins).toBe(100);
      releaseOver(page, coins.id, chest.id);
      await answer(true);
      await player.until(() => player.coins === 90);
      await stowAt(page, itemNamed(player, "Health Potion").id, chest.id);
      expect(amountOf(player, "Health Potion")).toBe(0);

      page.handling.reset();
      disguise(chest, { houseOwnerId: game.playerId });
      await stowAt(page, coins.id, chest.id);
      expect(player.coins).toBe(0);
    },
  );
});

scenario("a double click wields the amount to move", async ({ join }) => {
  const { player, game, page } = await sitDown(join);
  const { id } = await conjure(player, "sandbox-arrow", 100);
  page.handling.portion.value = { id, amount: 10 };
  operate(page, id);
  await player.until(() => game.inventory.worn.some(({ weenie }) => weenie.stackSize === 10));
  await player.until(() => page.handling.amountOf(id) === undefined);
});

scenario("a shortcut pressed twice drinks one, and goes on to the next stack", async ({ join }) => {
  const { player, game, page } = await sitDown(join);
  const stack = itemNamed(player, "Health Potion");
  const last = await conjure(player, "sandbox-health-potion", 1);
  game.options.setShortcut(0, last.id);
  await player.wait(0.1);
  obey(page, "spell1");
  obey(page, "spell1");
  await player.wait(5);
  expect(player.sent("Use")).toHaveLength(1);
  expect(itemAtShortcut(game, 0).id).toBe(stack.id);

  await player.drop(stack);
  expect(itemAtShortcut(game, 0)).toBeUndefined();
  const bought = await conjure(player, "sandbox-health-potion", 2);
  await player.until(() => itemAtShortcut(game, 0)?.id === bought.id);
});

scenario("with a carried item selected, an attack key goes for the foe", async ({ join }) => {
  const { player, game, page } = await sitDown(join);
  const mace = await conjure(player, "sandbox-mace");
  await player.equip(mace);
  const first = await summon(player, "sandbox-barrow-king-tame");
  game.selection.select(mace.id);
  obey(page, "attackMedium");
  expect(game.combat.attackUnderWay.targetId).toBe(first.id);

  await summon(player, "sandbox-barrow-king-tame");
  const farther = game.selection.candidates("monster")[1];
  game.selection.select(farther.id);
  game.selection.select(mace.id);
  obey(page, "attackMedium");
  expect(game.combat.attackUnderWay.targetId).toBe(farther.id);
});

scenario("a pack's burden and value follow its contents", async ({ join }) => {
  const { player, game } = await sitDown(join);
  const [pack, potions] = [itemNamed(player, "Pack"), itemNamed(player, "Health Potion")];
  const totals = (id) => {
    const { burden, value } = player.game.objects.get(id).weenie;
    return [burden, value];
  };
  const [empty, contents] = [totals(pack.id), totals(potions.id)];
  await player.put(potions, pack);
  await player.wait(0.2);
  const full = empty.map((figure, at) => figure + contents[at]);
  expect(totals(pack.id)).toEqual(full);
  await player.reconnect();
  await player.wait(1);
  expect(player.game).not.toBe(game);
  expect(totals(pack.id)).toEqual(full);
  await player.drop(potions);
  await player.wait(0.2);
  expect(totals(pack.id)).toEqual(empty);
});

describe("writing", () => {
  scenario("a draft goes only when the server has all of it", async ({ join }) => {
    const { player, game, page } = await sitDown(join);
    const book = await conjure(player, "sandbox-notebook");
    await game.reading.read(book.id);
    await game.reading.addPage();
    const books = page.stateOf(BookDrafts);
    const save = () =>
      books.save(book.id, ({ text }) => attempt(page, ({ reading }) => reading.write(0, text)));
    books.keep(book.id, { text: "Dear" });
    const saving = save();
    books.keep(book.id, { text: "Dear Café,\n\nso" });
    expect(await saving).toBe(false);
    expect(await save()).toBe(true);
    expect(game.reading.book.pages[0].text).toBe("Dear Café,\n\nso");

    // Neither server complains: ACE of a book that is not carried, ours of another's page.
    if (isLive) {
      await player.drop(book);
    } else {
      await game.reading.read((await conjure(player, "sandbox-guide")).id);
      game.reading.book.pages[0].isEditable = true;
    }
    books.keep(book.id, { text: "Lost?" });
    expect(await save()).toBe(false);
    expect(books.of(book.id).text).toBe("Lost?");
  });

  scenario("an inscription is read back", async ({ join }) => {
    const { player, game, disguise } = await sitDown(join);
    const ring = await conjure(player, "sandbox-ring");
    await game.reading.inscribe(ring.id, "Mine");
    await game.reading.inscribe(ring.id, "");
    const coins = itemNamed(player, "Coin");
    disguise(coins, { flags: ObjectFlag.inscribable });
    await expect(game.reading.inscribe(coins.id, "Mine")).rejects.toMatchObject({
      reason: "refused",
    });
  });
});
