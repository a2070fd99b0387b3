import { setImmediate as nextTurn } from "node:timers/promises";
import type { Assets } from "../src/game/assets.ts";
import { phaseOf } from "../src/game/core.ts";
import { GameEffects } from "../src/game/effects/game-effects.ts";
import { createGame, type Game } from "../src/game/game.ts";
import { tick } from "../src/game/tick.ts";
import { TRANSIT_TIMINGS } from "../src/game/transit/transit.ts";
import { copyPosition } from "../src/geometry/position.ts";
import { commandIndex, STATE } from "../src/motion/commands.ts";
import { NO_CONTROLS } from "../src/motion/pilot.ts";
import { Connection } from "../src/protocol/link/connection.ts";
import { readPositionUpdate } from "../src/protocol/messages/position-updates.ts";
import {
  decodeServerMessage,
  encodeServerMessage,
  type ServerMessage,
} from "../src/protocol/messages/server.ts";
import { FIELD, onField } from "../test/game/level-field.ts";
import { chasing, create, doing, moved, ordered, PLAYER_ID } from "../test/game/server-words.ts";

/** Uneven, as real frames are. Whole frames of animation would hide the cost of fractions. */
const FRAME = { unseen: 1 / 29, shown: 1 / 59 };
const SPACING = 7;
const FIRST_ID = 0x8000_0000;
/** ACE says where a moving creature is five times a second. */
export const FRAMES_BETWEEN_POSITIONS = 12;
const INPUT = { sample: () => NO_CONTROLS };
const NO_MESSAGES: ServerMessage[] = [];
const CIRCLING = {
  forward: commandIndex(STATE.run),
  turn: commandIndex(STATE.turnRight),
  actions: [],
};

/** The shapes of decoded objects are what the game's code gets optimised for. */
const overTheWire = (message: ServerMessage): ServerMessage =>
  decodeServerMessage(encodeServerMessage(message));

const readUpdate = (bytes: Uint8Array): ServerMessage =>
  readPositionUpdate(bytes, 0, bytes.length) as ServerMessage;

/** Of every four, two run in circles, one walks after a far-off target, and one stands breathing. */
function creature(index: number, side: number): ServerMessage[] {
  const id = FIRST_ID + index;
  const spot = onField(
    (index % side) * SPACING - (side * SPACING) / 2 + 3,
    Math.floor(index / side) * SPACING - (side * SPACING) / 2 + 3,
  );
  const first = { movement: 1, position: 1 };
  const moveTo = chasing(id, 0, onField(0, 500), first);
  moveTo.movement.parameters = { ...moveTo.movement.parameters, speed: 0.02 };
  const circling = ordered(id, { type: "State", state: CIRCLING }, first);
  const order = [circling, moveTo, circling, doing(id, STATE.ready, first)][index % 4];
  return [create(id, spot), moved(id, spot, first), order].map(overTheWire);
}

/** A game on a level field with so many creatures, at the same density whatever their number. */
export class Crowd {
  readonly #game: Game;
  readonly #effects: GameEffects | undefined;
  readonly #frame: number;
  #now = 0;
  #corrections = 0;
  #arriving: Uint8Array[] | undefined;
  #inbox: ServerMessage[] = [
    { type: "CreatePlayer", objectId: PLAYER_ID },
    create(PLAYER_ID, FIELD),
  ];

  /** A crowd that is shown has effects, and two frames to a step, with every pose worked out. */
  static async gather(assets: Assets, count: number, { isShown = false } = {}): Promise<Crowd> {
    const crowd = new Crowd(assets, isShown);
    await crowd.#fill(count);
    return crowd;
  }

  private constructor(assets: Assets, isShown: boolean) {
    const nothing = (): void => {};
    const link = {
      state: { kind: "connected" } as const,
      serverTime: 0,
      drain: () => this.#drain(),
      recycle: Connection.prototype.recycle,
      advance: nothing,
      send: nothing,
      flush: nothing,
      close: nothing,
    };
    const settings = { view: { near: 2, far: 0 }, transit: TRANSIT_TIMINGS.instant };
    this.#game = createGame({ link, assets, clock: () => this.#now, settings });
    this.#effects = isShown ? new GameEffects(this.#game) : undefined;
    this.#frame = isShown ? FRAME.shown : FRAME.unseen;
  }

  run(frames: number): void {
    for (let frame = 0; frame < frames; frame++) {
      this.#now += this.#frame;
      tick(this.#game, INPUT, this.#frame);
      if (this.#effects) this.#show(this.#effects);
    }
  }

  /** Gives the next frame its share of positions, as bytes, each a little off where the creature is. */
  correctSome(): void {
    const turn = this.#corrections++ % FRAMES_BETWEEN_POSITIONS;
    this.#arriving = this.#game.objects.all.flatMap(({ id, position, sequences }, index) => {
      if (index % FRAMES_BETWEEN_POSITIONS !== turn || id === PLAYER_ID || !position) return [];
      const spot = copyPosition(position);
      spot.origin.x += sequences.position % 2 ? 0.1 : -0.1;
      return [encodeServerMessage(moved(id, spot, { position: sequences.position + 1 }))];
    });
  }

  #drain(): ServerMessage[] {
    const messages = this.#arriving?.map(readUpdate) ?? this.#inbox;
    this.#arriving = undefined;
    this.#inbox = NO_MESSAGES;
    return messages;
  }

  #show({ performers }: GameEffects): void {
    for (let index = 0; index < performers.length; index++) performers[index].pose();
  }

  async #fill(count: number): Promise<void> {
    const game = this.#game;
    await this.#until(() => phaseOf(game) === "world" && game.world.backlog === 0);
    const side = Math.ceil(Math.sqrt(count));
    const messages = Array.from({ length: count }, (_, index) => creature(index, side));
    this.#inbox = messages.map(([creation]) => creation);
    await this.#until(() => game.objects.all.length > count && game.objects.awaited === 0);
    this.#inbox = messages.flatMap((each) => each.slice(1));
    this.run(30);
    const underWay = game.objects.all.filter(({ motion }) => motion?.mover.isUnderWay).length;
    if (underWay !== count * 0.75) throw new Error(`Only ${underWay} of ${count} are moving.`);
  }

  async #until(isDone: () => boolean): Promise<void> {
    for (; !isDone(); await nextTurn()) {
      this.#now += 1e-4;
      tick(this.#game, INPUT, 0);
    }
  }
}
