import { describe, expect } from "vitest";
import { attributeOf } from "../../src/game/features/character/sheet.ts";
import { buildOf } from "../../src/game/login/heritages.ts";
import { landblockOf } from "../../src/geometry/cell-id.ts";
import { placeOf } from "../../src/geometry/position.ts";
import { openDatFolder } from "../../src/node/dat-folder.ts";
import { denseSpots as dense } from "../../src/sandbox/content/dense/places.ts";
import { greeter } from "../../src/sandbox/content/objects/townspeople.ts";
import { spots } from "../../src/sandbox/content/places.ts";
import { ahead, distance, isLive, scenario } from "./rig/scenario.ts";

async function hostsDenseExport() {
  const folder = await openDatFolder(process.env.ACDREAM_DAT_DIR);
  const [cell] = await folder.read("cell", [dense.cornerDungeon.cell]).finally(folder.close);
  return cell !== undefined;
}

/** Walks to each spot in turn. The server must agree on the cell, as it finds it for itself. */
async function tour(player, stops) {
  for (const stop of stops) {
    await player.walkTo(placeOf(stop));
    await player.wait(1.5);
    const told = await player.serverPosition();
    expect(distance(told, stop)).toBeLessThan(1);
    expect(told.cell).toBe(player.position.cell);
  }
}

describe.concurrent("under the ground", { timeout: 240_000 }, () => {
  scenario("a walk goes down a dungeon's stairs", async ({ join }) => {
    await tour(await join({ at: spots.pillaredHall }), [spots.stairFoot]);
  });
});

scenario("a townsperson is dressed, in dyed clothes", async ({ join }) => {
  const player = await join();
  const { name } = greeter.properties;
  await player.sees(name);
  const { appearance } = player.received("CreateObject").find(({ weenie }) => weenie.name === name);
  const SKIN_HAIR_AND_EYES = 3;
  expect(appearance.palettes).toHaveLength(SKIN_HAIR_AND_EYES + greeter.wears.length);
});

// Other servers lack these places, so there they are not tests at all, rather than skipped ones.
if (isLive && (await hostsDenseExport())) {
  describe.concurrent("in a dense export", { timeout: 240_000 }, () => {
    scenario.for(["cornerDungeon", "seaDungeon", "labyrinthCrossing", "academy"])(
      "a walk goes along an avenue from %s",
      async (name, { join }) => {
        const player = await join({ at: dense[name] });
        await tour(player, [ahead(dense[name], 40)]);
        expect(player.position.cell).not.toBe(dense[name].cell);
        expect(landblockOf(player.position.cell)).toBe(landblockOf(dense[name].cell));
      },
    );

    scenario("a walk goes up a tower, under it, and out again", async ({ join }) => {
      const { outsideTower, towerTop, underTower } = dense;
      const player = await join({ at: outsideTower });
      await tour(player, [towerTop, underTower, ahead(underTower, 30), outsideTower]);
    });

    scenario("a walk goes on past the stated count of cells", async ({ join }) => {
      const player = await join({ at: dense.network });
      await tour(player, [dense.networkOutskirts]);
      expect(player.position.cell).toBe(dense.networkOutskirts.cell);
    });

    scenario("a hundred people at the fair all look different", async ({ join }) => {
      const player = await join({ at: dense.fair });
      const people = () =>
        player.game.objects.all.filter(({ weenie }) => weenie.name.startsWith("Fairgoer"));
      await player.until(() => people().length === 100);
      const looks = player
        .received("CreateObject")
        .filter(({ weenie }) => weenie.name.startsWith("Fairgoer"))
        .map(({ appearance }) => appearance);
      expect(new Set(looks.map(({ palettes }) => JSON.stringify(palettes))).size).toBe(100);
      for (const { parts } of looks) expect(new Set(parts.map(({ part }) => part)).size).toBe(34);
    });

    const { academy, outsideTower, market, cornerDungeon } = dense;
    // biome-ignore format: a table, in the order of the heritages' ids
    const ORIGINS = [
      ["Aluvian", "Holtburg", spots.town], ["Gharu'ndim", "Yaraq", outsideTower],
      ["Sho", "Shoushi", market], ["Viamontian", "Sanamar", academy],
      ["Umbraen", "Holtburg", spots.town], ["Gear Knight", "Yaraq", outsideTower],
      ["Tumerok", "Sanamar", academy], ["Lugian", "Shoushi", market],
      ["Empyrean", "Sanamar", academy], ["Penumbraen", "Shoushi", market],
      ["Undead", "Yaraq", outsideTower], ["Olthoi Soldier", "Olthoi Lair", cornerDungeon],
      ["OlthoiAcid", "OlthoiLair", cornerDungeon],
    ].map(([heritage, town, start], index) => ({ heritage, town, start, id: index + 1 }));

    scenario.for(ORIGINS)(
      "a new $heritage starts in $town, and walks",
      async ({ heritage, town, start, id }, { join }) => {
        const player = await join({ create: { heritage, town } });
        const { character, inventory } = player.game;
        expect(distance(player, start)).toBeLessThan(2);
        expect(character.integer("heritage")).toBe(id);
        expect(inventory.worn.length > 0).toBe(buildOf({ heritage: id }).isHumanlike);
        expect(attributeOf(player.game, "strength").base <= 100).toBe(
          buildOf({ heritage: id }).choosesAbilities,
        );
        await tour(player, [ahead(start, 3)]);
      },
    );
  });
}
