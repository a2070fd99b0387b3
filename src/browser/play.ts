import { GameEffects } from "../game/effects/game-effects.ts";
import { type Game, phaseOf } from "../game/game.ts";
import type { GameObject } from "../game/objects/game-object.ts";
import { tick } from "../game/tick.ts";
import { use } from "../game/use.ts";
import { distanceBetween, type Position, position } from "../geometry/position.ts";
import type { Seconds } from "../geometry/scalar.ts";
import type { Camera, Scene } from "../render/scene.ts";
import { ChaseCamera } from "./cameras/chase-camera.ts";
import { FlyCamera } from "./cameras/fly-camera.ts";
import type { Command } from "./input/bindings.ts";
import type { Devices } from "./input/devices.ts";
import { Steering } from "./input/steering.ts";
import type { Mutable, Viewpoint } from "./viewpoint.ts";

/** A game, as the player at the keyboard sees and steers it. */
export class Play implements Viewpoint {
  readonly game: Game;
  readonly scene: Mutable<Scene>;
  readonly effects: GameEffects;
  readonly #devices: Devices;
  readonly #chase = new ChaseCamera();
  readonly #steering: Steering;
  #fly: FlyCamera | undefined;
  #selected: GameObject | undefined;
  #tracksTarget = false;

  constructor(game: Game, devices: Devices) {
    this.game = game;
    this.#devices = devices;
    this.effects = new GameEffects(game);
    this.#steering = new Steering(devices, this.#chase);
    this.scene = { world: game.world, actors: [], time: 0, tunnel: 1, lantern: position() };
  }

  get camera(): Camera {
    return this.#fly ?? this.#chase;
  }

  get position(): Position | undefined {
    return this.game.player?.position;
  }

  /** Undefined again once it has left the world. */
  get selected(): GameObject | undefined {
    const selected = this.#selected;
    return selected?.position && this.game.objects.get(selected.id) === selected
      ? selected
      : undefined;
  }

  advance(dt: Seconds): void {
    const { game } = this;
    // A jump whose key was taken away, and not let go of, is not made.
    if (this.#devices.keyboard.wasInterrupted) game.player?.pilot?.cancelJump();
    tick(game, this.#steering, dt);
    if (phaseOf(game) !== "world") this.#letGo();
    this.#aimCamera(game.steps.delta);
    this.scene.actors = this.effects.performers;
    this.scene.sky = this.effects.sky.performers;
    this.scene.time = game.link.serverTime;
    this.scene.tunnel = game.travel.fade;
  }

  obey(command: Command): void {
    const { selected } = this;
    if (command === "use" && selected) this.#use(selected);
    if (command === "selectNearest") this.#selected = this.#nextNearest();
    if (command === "deselect") this.#selected = undefined;
    if (command === "trackTarget") this.#tracksTarget = !this.#tracksTarget;
    if (command === "resetCamera") this.#chase.reset();
    if (command === "fly") this.#setFlying(this.#fly === undefined);
  }

  click(id: number | undefined, isDouble: boolean): void {
    const object = id === undefined ? undefined : this.game.objects.get(id);
    this.#selected = object === this.game.player?.object ? undefined : object;
    if (isDouble) this.obey("use");
  }

  close(): void {
    this.game.close();
  }

  #use({ id }: GameObject): void {
    // The server's refusal reaches the chat log by itself.
    use(this.game, id).catch(() => undefined);
  }

  /** The nearest object or, if one is selected, the next beyond it. */
  #nextNearest(): GameObject | undefined {
    const { objects, player } = this.game;
    if (!player) return undefined;
    const away = (object: GameObject): number =>
      distanceBetween(player.position, object.position as Position);
    const nearby = objects.all
      .filter((object) => object !== player.object && this.effects.of(object)?.opacity)
      .sort((a, b) => away(a) - away(b));
    return nearby[(nearby.indexOf(this.selected as GameObject) + 1) % nearby.length];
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
    this.#chase.target = this.#tracksTarget ? this.effects.of(this.selected)?.position : undefined;
    this.#chase.control(this.#devices, dt);
    // Behind the tunnel it already looks at the far end, so that what it will see loads first.
    const isAhead = player && travel.transit.kind === "tunnel";
    this.#chase.follow(space, isAhead ? player.whereabouts : actor.position, dt);
    actor.veil = this.#chase.playerOpacity;
  }
}
