// The preset has its dyed people on an islet and its busy town elsewhere. This shows them together.
import { Play } from "../../src/browser/play.ts";
import {
  copyPosition,
  offsetBetween,
  type Position,
  settleOutdoors,
} from "../../src/geometry/position.ts";
import { add } from "../../src/geometry/vector.ts";
import type { Actor } from "../../src/render/scene.ts";
import { playing, wrap } from "./stopwatches.ts";

/** From now on the dyed people round the player are drawn round it wherever it goes. Gives their number. */
export function takeCrowdAlong(): number {
  const { scene, game, position } = playing();
  const people = scene.actors.filter(
    ({ id, appearance }) => id !== game.playerId && appearance?.palettes.length,
  );
  const offsets = people.map((person) => offsetBetween(position as Position, person.position));
  const guests = people.map((person): Actor => {
    const { id, model, scale, appearance } = person;
    const parts = person.pose().slice();
    const position = copyPosition(person.position);
    return { id, model, scale, appearance, position, opacity: 1, pose: () => parts };
  });
  wrap(Play.prototype, "advance", (call, play) => {
    call();
    const { cell, origin } = play.position as Position;
    for (const [index, { position }] of guests.entries()) {
      position.cell = cell;
      add(origin, offsets[index], position.origin);
      settleOutdoors(position);
    }
    play.scene.actors = [...play.scene.actors, ...guests];
  });
  return guests.length;
}
