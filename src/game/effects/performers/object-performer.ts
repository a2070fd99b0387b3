import type { PhysicsScriptTable } from "../../../dat/records/effects/physics-script.ts";
import { combine, type Frame, frame } from "../../../geometry/frame.ts";
import type { Position } from "../../../geometry/position.ts";
import { copyVector, type Vec3 } from "../../../geometry/vector.ts";
import { isPresent } from "../../../motion/adrift.ts";
import type { Mover } from "../../../motion/mover.ts";
import { Pose } from "../../../motion/pose.ts";
import { setEthereal } from "../../../physics/ethereal.ts";
import type { Space } from "../../../physics/space.ts";
import { EffectType } from "../../../protocol/messages/constants/effects.ts";
import { PhysicsState } from "../../../protocol/messages/constants/objects.ts";
import type { Appearance } from "../../../protocol/messages/structures/appearance.ts";
import { framesAt } from "../../../world/model.ts";
import type { Attachment, EffectMessage, GameObject } from "../../objects/game-object.ts";
import { scriptFor } from "../library.ts";
import type { Pending } from "../record-cache.ts";
import type { Setting } from "../setting.ts";
import { Performer, reachOf } from "./performer.ts";

/** What a performer needs to know of the game round it. */
export interface Company {
  readonly space: Space;
  of(object: GameObject | undefined): ObjectPerformer | undefined;
  isInPortal(object: GameObject): boolean;
}

const grip = frame();

/** A game object as it looks and sounds, in the world or in a hand. */
export class ObjectPerformer extends Performer {
  readonly id: number;
  position: Position;
  /** Fades it and what it holds, as when the camera comes too close. */
  veil = 1;
  readonly #object: GameObject;
  readonly #mover: Mover;
  readonly #company: Company;
  readonly #pose: Pose;
  readonly #table: Pending<PhysicsScriptTable>;
  readonly #inHand = frame();
  #holder: ObjectPerformer | undefined;
  #attachment: Attachment | undefined;
  /** Undefined if its holder has no such place, and then retail does not show it. */
  #location: { part: number; frame: Frame } | undefined;
  #placement: number;
  #serverAppearance: Appearance;
  #isHidden = false;
  #isLightOn: boolean;

  constructor(setting: Setting, company: Company, object: GameObject, mover: Mover) {
    super(setting, mover.body.model);
    const { model } = this;
    this.id = object.id;
    this.#object = object;
    this.#mover = mover;
    this.#company = company;
    this.#placement = object.placement;
    this.#pose = new Pose(mover, framesAt(model, object.placement));
    this.position = this.#pose.position;
    this.scale = mover.body.scale;
    this.appearance = object.appearance;
    this.#serverAppearance = object.appearance;
    this.soundTable = object.physics.soundTable || model.defaultSoundTable;
    this.#table = setting.library.tables.get(
      object.physics.scriptTable || model.defaultScriptTable,
    );
    this.#isLightOn = (object.serverState & PhysicsState.lightingOn) !== 0;
    mover.onHook = this.run;
    this.scripts.play(model.defaultScript);
  }

  step(): void {
    if (this.emitters.length > 0) this.refresh();
    this.stepParticles();
    this.stepScripts();
  }

  /** Catches up with its object, without advancing time. */
  refresh(): void {
    const object = this.#object;
    this.#takePlace();
    this.#followPortal();
    if (object.appearance !== this.#serverAppearance) {
      this.#serverAppearance = object.appearance;
      this.appearance = object.appearance;
    }
    if (object.placement !== this.#placement) {
      this.#placement = object.placement;
      this.#pose.rest(framesAt(this.model, object.placement));
    }
    const isShown = this.isPresent && this.isDrawn && object.isShown;
    const { translucency = 0 } = object.physics;
    this.opacity = isShown ? (1 - translucency) * (this.#holder ?? this).veil : 0;
    this.isLit = this.#isLightOn && this.isPresent && !this.#isHidden;
  }

  override root(): Frame {
    const holder = this.#holder;
    const location = this.#location;
    if (!holder || !location) return this.position;
    // As in retail, the holder's scale moves its hand, but not the grip within the hand.
    return combine(holder.frameOf(location.part, grip), location.frame, this.#inHand);
  }

  hear(message: EffectMessage): void {
    this.refresh();
    if (message.type === "PlaySound") this.playSound(message.sound, message.volume);
    else if (message.type === "PlayScript") this.scripts.play(message.script);
    else this.scripts.playEffect(this.#table, message.effect, message.intensity);
  }

  /** A change of state overrules what hooks have done to the same thing. */
  noticeState(before: number): void {
    const state = this.#object.serverState;
    const changed = state ^ before;
    if (changed & PhysicsState.noDraw) this.isDrawn = true;
    if (changed & PhysicsState.lightingOn)
      this.#isLightOn = (state & PhysicsState.lightingOn) !== 0;
    this.#followPortal();
  }

  override playDefaultScript(part?: number): void {
    const { physics, children } = this.#object;
    if (part !== undefined) {
      const held = children.map((child) => this.#company.of(child));
      held.find((each) => each && each.#location?.part === part)?.playDefaultScript();
    } else if (physics.defaultScript) {
      const intensity = physics.defaultScriptIntensity ?? 0;
      this.scripts.playEffect(this.#table, physics.defaultScript, intensity);
    }
  }

  override setLight(isOn: boolean): void {
    this.#isLightOn = isOn;
  }

  /** An animation's hook has been obeyed already, for bots too. A script's has not. */
  override setEthereal(ethereal: boolean): void {
    setEthereal(this.#company.space, this.#mover.body, ethereal);
  }

  setSpin(omega: Vec3): void {
    copyVector(omega, this.#mover.body.spin);
  }

  override dismiss(): void {
    super.dismiss();
    this.#mover.onHook = undefined;
    this.isPresent = false;
    this.opacity = 0;
  }

  protected arrange(): Float32Array {
    this.#pose.arrange(this.setting.clock);
    return this.#pose.parts;
  }

  #takePlace(): void {
    const { parent, attachment } = this.#object;
    const holder = this.#company.of(parent);
    if (holder !== this.#holder || attachment !== this.#attachment) {
      this.#holder = holder;
      this.#attachment = attachment;
      this.#location = attachment && holder?.model.holdingLocations.get(attachment.location);
      this.position = this.#pose.position;
      this.reach = reachOf(this.model) + (holder ? (holder.reach * holder.scale) / this.scale : 0);
    }
    if (holder) {
      holder.refresh();
      this.position = holder.position;
      this.isPresent = holder.isPresent && !holder.#isHidden && this.#location !== undefined;
    } else {
      this.#pose.place(this.setting.clock);
      this.isPresent = isPresent(this.#mover.body);
    }
  }

  /** Retail's scripts for these dissolve it into bubbles, and make it whole again. */
  #followPortal(): void {
    const isHidden = this.#company.isInPortal(this.#object);
    if (isHidden === this.#isHidden) return;
    this.#isHidden = isHidden;
    // It may have faded on its way in, and files with no script to bring it back must not leave it so.
    const isRestored = scriptFor(this.#table.value, EffectType.unhide, 1) !== 0;
    if (!isRestored && this.finishes.length > 0) this.refinish("translucency", undefined);
    this.scripts.playEffect(this.#table, isHidden ? EffectType.hidden : EffectType.unhide, 1);
  }
}
