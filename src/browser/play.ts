import { phaseOf } from "../game/core.ts";
import { GameEffects } from "../game/effects/game-effects.ts";
import type { Game } from "../game/game.ts";
import { type Input, tick } from "../game/tick.ts";
import { lacksSurroundings } from "../game/transit/surroundings.ts";
import { destinationOf } from "../game/transit/transit.ts";
import { type Position, position } from "../geometry/position.ts";
import type { Seconds } from "../geometry/scalar.ts";
import type { Actor, Camera, Scene } from "../render/scene.ts";
import type { Action } from "../ui/features/list.ts";
import { ChaseCamera } from "./cameras/chase-camera.ts";
import { FlyCamera } from "./cameras/fly-camera.ts";
import { Destinations } from "./destinations.ts";
import { reportFault } from "./faults.ts";
import type { Devices } from "./input/devices.ts";
import { Steering } from "./input/steering.ts";
import { withAutopilot } from "./plugins/autopilot.ts";
import type { Mutable, Viewpoint } from "./viewpoint.ts";

/** A game, as the player at the keyboard sees and steers it. */
export class Play implements Viewpoint {
  readonly game: Game;
  readonly scene: Mutable<Scene>;
  readonly effects: GameEffects;
  readonly #devices: Devices;
  readonly #chase: ChaseCamera;
  readonly #steering: Steering;
  readonly #destinations: Destinations;
  readonly #input: Input;
  readonly #onFault: (error: unknown) => void;
  #fly: FlyCamera | undefined;
  #wasComplete = false;

  constructor(game: Game, devices: Devices, chase = new ChaseCamera()) {
    this.#chase = chase;
    this.game = game;
    this.#devices = devices;
    this.effects = new GameEffects(game);
    this.#steering = new Steering(devices, this.#chase);
    this.#destinations = new Destinations(game);
    const pilot = withAutopilot(game, this.#steering);
    this.#input = {
      sample: () => pilot.sample(),
      // A frame from before the landing may have been of the place that was left.
      isDrawable: () => this.#wasComplete && game.travel.transit.kind === "drawing",
      awaitsPicture: () =>
        game.travel.transit.kind === "fadingOut" || (game.travel.fade === 1 && !this.#wasComplete),
    };
    this.#onFault = (error) => reportFault(error, game.warn);
    this.scene = { world: game.world, actors: [], time: 0, tunnel: 1, lantern: position() };
  }

  get camera(): Camera {
    return this.#fly ?? this.#chase;
  }

  get position(): Position | undefined {
    return this.game.player?.position;
  }

  get awaitsDestination(): boolean {
    const { travel, world, patching } = this.game;
    const destination = destinationOf(travel.transit);
    // One that comes from the server may take minutes, and no work of ours is in its way.
    return !!destination && world.statusOf(destination.cell) === "loading" && !patching.isFetching;
  }

  /** The selection as it is drawn, if it is another than the player and stands in the world. */
  get selected(): Actor | undefined {
    const { object } = this.game.selection;
    const isAfield = object?.position && object !== this.game.player?.object;
    return isAfield ? this.effects.of(object) : undefined;
  }

  advance(dt: Seconds): void {
    const { game } = this;
    // A jump whose key was taken away, and not let go of, is not made.
    if (this.#devices.keyboard.wasInterrupted) game.player?.pilot?.cancelJump();
    tick(game, this.#input, dt, this.#onFault);
    if (phaseOf(game) !== "world") this.#letGo();
    this.#aimCamera(game.steps.delta);
    this.scene.actors = this.effects.performers;
    this.scene.sky = this.effects.sky.performers;
    this.scene.time = game.link.serverTime;
    this.scene.isAlwaysDay = game.options.isOn("alwaysDay");
    this.scene.tunnel = game.travel.fade;
    this.scene.isLacking = this.scene.tunnel === 1 && lacksSurroundings(game);
    this.#destinations.advance();
    this.scene.expected = this.#destinations.expected;
  }

  setFieldOfView(degrees: number): void {
    this.#chase.fieldOfView = degrees;
  }

  noteDrawn(isComplete: boolean): void {
    this.#wasComplete = isComplete;
  }

  obey(action: Action): void {
    if (action === "firstPerson") this.#chase.enterHead();
    if (action === "resetCamera") this.#chase.reset();
    if (action === "fly") this.#setFlying(this.#fly === undefined);
  }

  /** The game goes on, with nobody at its keys. */
  close(): void {
    this.game.player?.pilot?.cancelJump();
    this.#letGo();
    this.effects.detach();
  }

  #setFlying(isFlying: boolean): void {
    this.#devices.mouse.end();
    this.#devices.keyboard.autorun = false;
    this.#steering.isSuspended = isFlying;
    this.#fly = isFlying ? new FlyCamera() : undefined;
    this.#fly?.jumpTo(this.#chase.position);
  }

  /** Nothing that the player was doing carries on through portal space. */
  #letGo(): void {
    this.#setFlying(false);
    this.#chase.swing = 0;
    this.#chase.leadsBody = false;
  }

  #aimCamera(dt: Seconds): void {
    const { space, player, travel } = this.game;
    const actor = this.effects.of(player?.object);
    if (!actor) return;
    this.scene.lantern = this.#fly?.position ?? actor.position;
    this.effects.viewer = this.#fly?.position;
    if (this.#fly) {
      actor.veil = 1;
      this.#fly.fly(this.#devices, space, dt);
      return;
    }
    this.#chase.target = this.game.options.isOn("trackTarget")
      ? this.selected?.position
      : undefined;
    this.#chase.control(this.#devices, dt);
    // Behind the tunnel it already looks at the far end, so that what it will see loads first.
    const isAhead = player && travel.transit.kind === "tunnel";
    this.#chase.follow(space, isAhead ? player.whereabouts : actor.position, dt);
    actor.veil = this.#chase.playerOpacity;
  }
}
