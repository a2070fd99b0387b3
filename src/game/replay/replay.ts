import { clamp, type Seconds } from "../../geometry/scalar.ts";
import { standing } from "../../motion/activity.ts";
import { NO_CONTROLS } from "../../motion/pilot.ts";
import type { Capture } from "../../protocol/capture/capture.ts";
import type { ViewRange } from "../../world/streaming/streamer.ts";
import type { Assets } from "../assets.ts";
import { createGame, type Game } from "../game.ts";
import { type Input, tick } from "../tick.ts";
import { destinationOf, TRANSIT_TIMINGS } from "../transit/transit.ts";
import { Playback } from "./playback.ts";
import { type Recording, recordingOf } from "./recording.ts";
import { areOfAnotherWorld, StandIns } from "./stand-ins.ts";

const FRAME: Seconds = 1 / 30;
/** A seek only applies messages, this much at a tick, until its last stretch, which it simulates. */
const SKIP: Seconds = 1;
const RUN_UP: Seconds = 8;
/** Of one call to `advance`, so that a long seek leaves the page responsive. */
const MOST_TICKS = 120;

/** The server showed the player when the captured client had arrived, which may be much later. */
const TIMING = { ...TRANSIT_TIMINGS.instant, materialise: 0 };
const NEARBY: ViewRange = { near: 1, far: 1 };

/** A game whose server is a capture. It is the ordinary game in all else, and sends nothing. */
export class Replay {
  readonly game: Game;
  readonly recording: Recording;
  /** Whether the data files are of another world, so that none of them is used. */
  readonly lacksWorld: boolean;
  /** Rises each time that it goes back to the start, as a seek backwards does. */
  rewinds = 0;
  /** A viewer gives it, to keep the tunnel up until there is something to see. */
  isDrawable = (): boolean => true;
  readonly #input: Input = { sample: () => NO_CONTROLS, isDrawable: () => this.isDrawable() };
  readonly #playback: Playback;
  readonly #standIns: StandIns;
  /** Unlike `time`, it never goes back. */
  #clock: Seconds = 0;
  #goal: Seconds | undefined;
  #hasSkipped = false;

  /** Rejects with a CaptureError if there is nothing to watch. */
  static async open(capture: Capture, assets: Assets, view = NEARBY): Promise<Replay> {
    const recording = recordingOf(capture);
    return new Replay(recording, assets, view, await areOfAnotherWorld(assets, recording.setups));
  }

  private constructor(recording: Recording, assets: Assets, view: ViewRange, lacksWorld: boolean) {
    this.recording = recording;
    this.lacksWorld = lacksWorld;
    this.#playback = new Playback(recording);
    this.#standIns = new StandIns(assets, lacksWorld);
    this.game = createGame({
      link: this.#playback,
      assets: this.#standIns.assets,
      clock: () => this.#clock,
      settings: { view, transit: TIMING },
    });
    this.game.objects.allowsVoid = true;
    this.#playback.cue(this.game);
  }

  get time(): Seconds {
    return this.#playback.time;
  }

  /** The time that a seek is making for. */
  get goal(): Seconds | undefined {
    return this.#goal;
  }

  get hasEnded(): boolean {
    return this.time >= this.recording.duration;
  }

  /** The calls to `advance` that follow make their way there. */
  seek(time: Seconds): void {
    this.#goal = clamp(time || 0, 0, this.recording.duration);
    if (this.#goal >= this.time) return;
    this.rewinds++;
    this.game.leaveWorld();
    this.#playback.cue(this.game);
  }

  /** Plays `dt` more, or goes on with a seek. Like `tick` it never waits, and zero is a pause. */
  advance(dt: Seconds): void {
    if (this.#goal !== undefined) {
      this.#pursue(this.#goal);
      return;
    }
    const ticks = clamp(Math.round(dt / FRAME) || 1, 1, MOST_TICKS);
    for (let count = 0; count < ticks; count++) this.#tick(dt > 0 ? Math.min(dt / ticks, SKIP) : 0);
  }

  /** Without a window: finishes any seek, then plays every frame. Loading takes none of its time. */
  async playTo(time = this.recording.duration): Promise<void> {
    const end = Math.min(time, this.recording.duration);
    const { objects, world } = this.game;
    const isLoading = (): boolean => objects.awaited > 0 || world.backlog > 0;
    while (this.#goal !== undefined || this.time < end || isLoading()) {
      this.advance(isLoading() ? 0 : Math.min(FRAME, end - this.time));
      await Promise.all(this.#standIns.loads);
    }
  }

  /** Time stands still in portal space until the destination has loaded, so nothing is missed. */
  get #isHeld(): boolean {
    const { player, travel } = this.game;
    return player !== undefined && destinationOf(travel.transit) !== undefined;
  }

  #tick(wanted: Seconds, moves = true): void {
    const end = this.#isHeld ? this.time : Math.min(this.time + wanted, this.recording.duration);
    const dt = end - this.time;
    this.#playback.time = end;
    this.#clock += dt;
    tick(this.game, this.#input, moves ? dt : 0);
  }

  #pursue(goal: Seconds): void {
    const { objects } = this.game;
    const { effects } = objects;
    objects.effects = undefined;
    for (let count = 0; count < MOST_TICKS && this.#goal !== undefined; count++) {
      if (!this.#stepTowards(goal)) break;
    }
    objects.effects = effects;
  }

  /** False if loads must finish first. */
  #stepTowards(goal: Seconds): boolean {
    const left = goal - this.time;
    if (left > RUN_UP + SKIP) {
      this.#hasSkipped = true;
      this.#tick(SKIP, false);
    } else if (this.#hasSkipped) {
      this.#tick(0);
      if (this.game.objects.awaited > 0) return false;
      this.#dropStaleOrders();
    } else {
      this.#tick(Math.min(left, FRAME));
      if (left <= FRAME && !this.#isHeld) this.#goal = undefined;
    }
    return !this.#isHeld;
  }

  /** Nothing moved during the skip, so move-tos and swings that ended long ago are still waiting. */
  #dropStaleOrders(): void {
    this.#hasSkipped = false;
    for (const { motion } of this.game.objects.all) {
      const mover = motion?.mover;
      if (mover?.moveTo || mover?.stuckTo) mover.act(standing(mover.activity.stance));
      mover?.settle();
    }
  }
}
