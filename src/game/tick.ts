import type { Seconds } from "../geometry/scalar.ts";
import type { Controls } from "../motion/pilot.ts";
import type { Game } from "./game.ts";
import { applyMessages } from "./inbound.ts";
import { payArrearsDue } from "./objects/arrears.ts";
import type { Motion } from "./objects/game-object.ts";
import { admit } from "./objects/object-messages.ts";
import { advanceObject, isInVoid, place } from "./objects/positions.ts";
import { reviewVisibility } from "./objects/visibility.ts";

export interface Input {
  sample(): Controls;
}

/** Moves the game on by one frame. It never waits, and nothing else changes the world. */
export function tick(game: Game, input: Input, dt: Seconds): void {
  game.objects.finishRemovals();
  advanceClocks(game, dt);
  stream(game);
  const controls = input.sample();
  advanceObjects(game, controls);
  applyMessages(game);
  game.player?.reportPosition();
  reviewVisibility(game);
  game.objects.effects?.refresh();
  advanceTransit(game);
  tendConnection(game);
  game.events.deliver();
  game.events.announce("tick", undefined);
}

function advanceClocks(game: Game, dt: Seconds): void {
  game.now = game.clock();
  game.steps.advance(dt);
  game.budget.renew(game.steps.delta);
}

/** Before the network, so that a new object finds its cell in the same frame. */
function stream(game: Game): void {
  const { world, player, travel, objects, budget } = game;
  const revision = world.revision;
  if (player) {
    world.range = game.settings.view;
    world.load(player.whereabouts.cell, game.now, budget);
    // The world being left is still on screen while it fades.
    if (travel.transit.kind !== "fadingOut") world.evict(budget);
  }
  // Finding that the files lack a landblock changes nothing in the world.
  if (world.revision !== revision || objects.allowsVoid) placeWaitingObjects(game);
  for (let object = objects.embodyNext(budget); object; object = objects.embodyNext(budget)) {
    admit(game, object, object.motion as Motion);
  }
}

function placeWaitingObjects(game: Game): void {
  for (const object of game.objects.known) {
    const { awaitsCell, motion, serverPosition } = object;
    if (!awaitsCell || !motion || !serverPosition) continue;
    if (game.world.statusOf(serverPosition.cell) === "loading") continue;
    if (game.space.cellAt(serverPosition.cell) || isInVoid(game, serverPosition)) {
      place(game, object, motion, serverPosition);
    }
  }
}

function advanceObjects(game: Game, controls: Controls): void {
  const { player, steps } = game;
  player?.steer(controls, steps.delta);
  game.outbox.sendQueued();
  for (let step = steps.takeStep(); step > 0; step = steps.takeStep()) stepWorld(game, step);
}

function stepWorld(game: Game, dt: Seconds): void {
  const { player } = game;
  const { known, effects } = game.objects;
  player?.advance(dt);
  if (game.settings.isLazy) {
    payArrearsDue(game);
    return;
  }
  if (player) effects?.stepObject(player.object, dt);
  // Until the engine has optimised this loop, an iterator would allocate for every object.
  for (let index = 0; index < known.length; index++) {
    const object = known[index];
    if (object === player?.object || !object.motion || !object.serverPosition) continue;
    advanceObject(game, object, object.motion, dt);
    effects?.stepObject(object, dt);
  }
  effects?.stepStatics(dt);
  for (let index = 0; index < known.length; index++) {
    const object = known[index];
    if (!object.attachment || !object.motion) continue;
    object.motion.mover.advanceHeld(dt);
    effects?.stepObject(object, dt);
  }
  effects?.finishStep(dt);
}

function advanceTransit({ travel, player, objects, world, now }: Game): void {
  const wasPlaced = player?.isPlaced;
  if (player) world.anticipate(player.whereabouts.cell, now);
  travel.advance();
  if (!wasPlaced && player?.isPlaced) objects.effects?.refresh();
}

function tendConnection(game: Game): void {
  const { link, session } = game;
  game.advance();
  link.flush();
  if (link.state.kind === "closed") session.end(link.state);
  if (session.stage.kind === "closed") game.finish(session.stage);
}
