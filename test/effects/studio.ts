import { GameEffects } from "../../src/game/effects/game-effects.ts";
import { Glimpse } from "../../src/game/effects/particles/particle.ts";
import { PhysicsState } from "../../src/protocol/messages/constants/objects.ts";
import { spots } from "../../src/sandbox/content/places.ts";
import { beside, useRigs } from "../game/rig.ts";
import { create } from "../game/server-words.ts";
import { sandboxAssets as assets } from "../support/sandbox-assets.ts";
import { model } from "./records.ts";

export const HERE = beside(spots.town, 3, 0);
const FIRST_ID = { model: 0x0200f000, record: 0x3f000000 };

/** Where each of an emitter's particles is, and how it looks. */
export function glimpses(emitter) {
  emitter.follow();
  return Array.from({ length: emitter.count }, (_, index) => {
    const glimpse = new Glimpse();
    emitter.show(index, glimpse);
    return glimpse;
  });
}

export function takeCues({ setting }) {
  const cues = [];
  for (let cue = setting.sounds.take(); cue; cue = setting.sounds.take()) {
    cues.push(structuredClone(cue));
  }
  return cues;
}

/** Gives a function that makes a game in the sandbox's town, whose effects are the test's own. */
export function useStudios() {
  const makeRig = useRigs();

  return async () => {
    const made = new Map();
    const library = {
      landblock: (id, scope) => assets.library.landblock(id, scope),
      terrain: (id) => assets.library.terrain(id),
      model: async (id) => made.get(id) ?? assets.library.model(id),
    };
    const find = async (_type, id) => made.get(id);
    const rig = makeRig({ assets: { ...assets, library, records: { ...assets.records, find } } });
    const effects = new GameEffects(rig.game);
    await rig.enter();
    let lastObject = 0x80000000;

    /** Files a record, a promise of one, or a model, and gives its id. */
    function add(record) {
      const id = (record.parts ? FIRST_ID.model : FIRST_ID.record) + made.size;
      made.set(id, record);
      return id;
    }

    /** A thing that neither falls nor blocks, unless told otherwise. Gives its performer. */
    async function spawn(physics = {}, position = HERE) {
      const id = ++lastObject;
      const plain = { setup: add(model(3)), motionTable: 0, state: PhysicsState.ethereal };
      rig.hear(create(id, physics.parent ? undefined : position, { ...plain, ...physics }));
      await rig.runUntil(() => effects.of(rig.game.objects.get(id)));
      return effects.of(rig.game.objects.get(id));
    }

    /** Runs until the script has begun, and any emitters that it starts with have. */
    async function play({ id }, record) {
      rig.hear({ type: "PlayScript", objectId: id, script: add(record) });
      await rig.run(3 / 30);
    }

    const heard = () => takeCues(effects).map(({ wave }) => wave);
    return { rig, effects, add, spawn, play, heard };
  };
}
