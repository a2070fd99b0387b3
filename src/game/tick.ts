import type { Seconds } from "../geometry/scalar.ts";
import type { Controls } from "../motion/pilot.ts";
import { applyMessages } from "./apply-messages.ts";
import type { Core } from "./core.ts";
import { objectsDue, takeDeferredSteps } from "./objects/deferred-steps.ts";
import { stepFarObjects } from "./objects/far-steps.ts";
import type { GameObject, Motion } from "./objects/game-object.ts";
import { admit } from "./objects/object-messages.ts";
import { advanceObject, isInVoid, place } from "./objects/positions.ts";
import { reviewVisibility } from "./objects/visibility.ts";
import type { EffectSteps } from "./objects/watchers.ts";
import { TUNNEL_BUDGET } from "./streaming.ts";

/** What a tick asks of its host. */
export interface Input {
  sample(): Controls;
  /** Whether the place where the player has landed can be shown. Without a window, it always can. */
  isDrawable?(): boolean;
  /** Whether a window is waiting for what is near the far end of the tunnel. Nothing else loads meanwhile. */
  awaitsPicture?(): boolean;
}

type OnFault = (error: unknown) => void;
type Stage = (game: Core, input: Input, onFault: OnFault) => void;

const STAGES: readonly Stage[] = [
  stream,
  steer,
  ({ outbox }) => outbox.sendQueued(),
  advanceObjects,
  applyMessages,
  ({ player }) => player?.reportPosition(),
  reviewVisibility,
  ({ objects }) => objects.effects?.refresh(),
  advanceTransit,
  (game) => game.advance(),
  tendConnection,
];

/**
 * Moves the game on by one frame. It never waits, and nothing else changes the world. With
 * `onFault`, a stage that throws is given to it, and the other stages still run.
 */
export function tick(game: Core, input: Input, dt: Seconds, onFault: OnFault = rethrow): void {
  game.objects.finishRemovals();
  advanceClocks(game, input, dt);
  for (let index = 0; index < STAGES.length; index++) {
    try {
      STAGES[index](game, input, onFault);
    } catch (error) {
      onFault(error);
    }
  }
  game.events.deliver();
  game.events.announce("tick", undefined);
}

function rethrow(error: unknown): never {
  throw error;
}

function advanceClocks(game: Core, input: Input, dt: Seconds): void {
  game.now = game.clock();
  game.steps.advance(dt);
  const showsTunnel = input.awaitsPicture !== undefined && game.travel.fade === 1;
  game.budget.renew(game.steps.delta, showsTunnel ? TUNNEL_BUDGET : undefined);
}

/** Before the network, so that a new object finds its cell in the same frame. */
function stream(game: Core, input: Input): void {
  const { world, player, travel, objects, budget } = game;
  const revision = world.revision;
  if (player) {
    world.range = game.settings.view;
    const here = player.whereabouts;
    world.load(here.cell, game.now, budget, input.awaitsPicture?.() ? here : undefined);
    // The world being left is still on screen while it fades.
    if (travel.transit.kind !== "fadingOut") world.evict(budget);
  }
  // Finding that the files lack a landblock changes nothing in the world.
  if (world.revision !== revision || objects.allowsVoid) placeWaitingObjects(game);
  for (let object = objects.embodyNext(budget); object; object = objects.embodyNext(budget)) {
    admit(game, object, object.motion as Motion);
  }
}

function placeWaitingObjects(game: Core): void {
  for (const object of game.objects.known) {
    const { awaitsCell, motion, serverPosition } = object;
    if (!awaitsCell || !motion || !serverPosition) continue;
    if (game.space.cellAt(serverPosition.cell) || isInVoid(game, serverPosition)) {
      place(game, object, motion, serverPosition);
    }
  }
}

function steer({ player, steps }: Core, input: Input): void {
  const controls = input.sample();
  player?.steer(controls, steps.delta);
}

function advanceObjects(game: Core, _input: Input, onFault: OnFault): void {
  const { steps } = game;
  for (let step = steps.takeStep(); step > 0; step = steps.takeStep())
    stepWorld(game, step, onFault);
}

function stepWorld(game: Core, dt: Seconds, onFault: OnFault): void {
  const { player } = game;
  const { effects } = game.objects;
  player?.advance(dt);
  if (player) effects?.stepObject(player.object, dt);
  const due = objectsDue(game);
  // Until the engine has optimised this loop, an iterator would allocate for every object.
  for (let index = 0; index < due.length; index++) {
    const object = due[index];
    if (object === player?.object || !object.motion || !object.serverPosition) continue;
    try {
      if (object.deferred) takeDeferredSteps(game, object, dt);
      if (!object.motion.mover.lag) advanceObject(game, object, object.motion, dt);
      effects?.stepObject(object, dt);
    } catch (error) {
      onFault(error);
    }
  }
  stepFarObjects(game, dt, onFault);
  effects?.stepStatics(dt);
  stepHeld(due, effects, dt);
  effects?.finishStep(dt);
}

function stepHeld(due: readonly GameObject[], effects: EffectSteps | undefined, dt: Seconds): void {
  for (let index = 0; index < due.length; index++) {
    const object = due[index];
    if (!object.attachment || !object.motion) continue;
    object.motion.mover.advanceHeld(dt);
    effects?.stepObject(object, dt);
  }
}

function advanceTransit({ travel, player, objects, world, now }: Core, input: Input): void {
  const wasPlaced = player?.isPlaced;
  if (player && travel.transit.kind !== "arrived") world.anticipate(player.whereabouts.cell, now);
  travel.advance(input.isDrawable?.() ?? true);
  if (!wasPlaced && player?.isPlaced) objects.effects?.refresh();
}

function tendConnection(game: Core): void {
  const { link, session } = game;
  link.flush();
  if (link.state.kind === "closed") session.end(link.state);
  if (session.stage.kind === "closed") game.finish(session.stage);
}
