import { describe, expect } from "vitest";
import { Creator } from "../../src/game/login/creator.ts";
import {
  createCharacter,
  deleteCharacter,
  enterWorld,
  restoreCharacter,
} from "../../src/game/login/enter.ts";
import { previewOf } from "../../src/game/login/preview.ts";
import { until } from "../../src/game/waiting.ts";
import { seededRandom } from "../../src/geometry/random.ts";
import { itemNamed } from "./rig/props.ts";
import { scenario } from "./rig/scenario.ts";

async function backToList({ game }) {
  game.logOut();
  await until(game, () => game.session.stage.kind === "choosing");
}

/** What is drawn: the last word on each part, texture and run of colours. */
function looksOf({ parts, textures, palettes }, plainParts) {
  const meshes = [...plainParts];
  for (const { part, mesh } of parts) meshes[part] = mesh;
  const swaps = textures
    .filter(({ from }) => from)
    .map(({ part, from, to }) => [`${part} ${from}`, to]);
  const colours = palettes.map(({ start, count, palette }) => [`${start}+${count}`, palette]);
  return { meshes, swaps: new Map(swaps), colours: new Map(colours) };
}

describe.concurrent("characters", { timeout: 120_000 }, () => {
  scenario("a character comes out as it was drafted and previewed", async ({ join }) => {
    const ann = await join();
    const { game } = ann;
    const name = `Second ${ann.login.character}`;
    await backToList(ann);
    const creator = await Creator.load(game.assets);
    const random = seededRandom(7);
    let draft = creator.withGender(creator.begin(random), 2, random);
    draft = creator.withAttribute(creator.withAttribute(draft, "strength", 10), "focus", 100);
    const withHat = (style) => ({
      ...draft,
      name,
      clothes: { ...draft.clothes, headgear: { ...draft.clothes.headgear, style } },
    });
    const hats = creator.genderOf(draft).headgear.length;
    expect(creator.problemsOf(withHat(hats))).toEqual(["That face or clothing is not on offer."]);
    draft = withHat(hats - 1);
    expect(creator.problemsOf(draft)).toEqual([]);
    await createCharacter(game, draft);
    await enterWorld(game, { character: name });

    expect(ann.attribute("focus").base).toBe(draft.attributes.focus);
    expect(ann.mana.maximum).toBe(creator.vitalOf(draft, "mana"));
    expect(ann.standing.skillCredits).toBe(creator.skillCreditsLeft(draft));
    for (const { id, training, level } of creator.skillsOf(draft)) {
      expect(ann.skill(id)).toMatchObject({ training, base: level });
    }
    const preview = await previewOf(game.assets.records, creator.genderOf(draft), draft);
    const { parts } = await game.assets.records.get("Setup", preview.setup);
    const { appearance, physics } = game.player.object;
    expect(physics.setup).toBe(preview.setup);
    expect(looksOf(preview.appearance, parts)).toEqual(looksOf(appearance, parts));
  });

  scenario("a deleted character cannot be played until it is restored", async ({ join }) => {
    const ann = await join();
    const { game, id, login } = ann;
    await backToList(ann);
    await deleteCharacter(game, id);
    expect(game.session.characters[0].secondsUntilDeleted).toBeGreaterThan(0);
    await expect(enterWorld(game, login)).rejects.toThrow("no character named");
    await restoreCharacter(game, id);
    await enterWorld(game, login);
    expect(ann.id).toBe(id);
  });

  scenario("options, shortcuts and spell bars come back from the server", async ({ join }) => {
    const ann = await join({ create: { profession: "Hedge Mage" } });
    const potion = itemNamed(ann, "Health Potion");
    const [first, second] = ann.spells().map(({ id }) => id);
    const { options } = ann.game;
    options.set("repeatAttacks", false);
    options.set("timestamps", true);
    options.setShortcut(0, potion.id);
    options.setShortcut(11, potion.id);
    options.addToSpellBar(1, first);
    options.addToSpellBar(1, second, 0);
    await ann.wait(1);
    await ann.logOut();
    await ann.reconnect();
    expect(["repeatAttacks", "timestamps", "autoTarget"].map((name) => ann.option(name))).toEqual([
      false,
      true,
      true,
    ]);
    expect([...ann.game.options.shortcuts]).toEqual([[11, potion.id]]);
    expect(ann.game.options.spellBars[1]).toEqual([second, first]);
  });

  scenario(
    "a room carries a line to those who listen, and a pose to those who see",
    async ({ join }) => {
      const [ann, bob] = await Promise.all([join(), join()]);
      const text = `Crêpes, anyone? ${ann.name}`;
      ann.say(`/cg ${text}`);
      expect(await bob.hears(text)).toMatchObject({ channel: "general", sender: ann.name });
      const seen = await bob.sees(ann);
      ann.say("*wave*");
      await bob.until(() => seen.motion.mover.animator.busy);
    },
  );
});
