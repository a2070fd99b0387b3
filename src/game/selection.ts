import { distanceBetween, type Position } from "../geometry/position.ts";
import { ItemType, ObjectFlag } from "../protocol/messages/constants/objects.ts";
import { ObjectId } from "../protocol/messages/constants/properties.ts";
import type { WeenieDescription } from "../protocol/messages/structures/weenie-description.ts";
import type { Game } from "./game.ts";
import type { News } from "./news.ts";
import type { GameObject } from "./objects/game-object.ts";
import { isDead, kindOf, type ObjectKind } from "./things.ts";

/** Metres: as far as the radar shows outdoors. */
const SELECTION_RANGE = 75;
const MAGICAL = 0x1;

/** Whether its icon has the glow of something that holds mana. */
export function isMagical({ iconEffects = 0 }: WeenieDescription): boolean {
  return (iconEffects & MAGICAL) !== 0;
}

/** The one object that the player has picked out, and what the server says of its state. */
export class Selection {
  id: number | undefined;
  previousId: number | undefined;
  /** From 0 to 1, for a creature, once the server has said. */
  health: number | undefined;
  /** From 0 to 1, for a magical item that the player carries. */
  mana: number | undefined;
  readonly #game: Game;
  /** The server goes on reporting this creature's health until it is told of another, or of none. */
  #isWatchingHealth = false;
  #wasAlive = false;
  /** What was selected before the player turned to the packs. */
  #afieldId: number | undefined;

  constructor(game: Game) {
    this.#game = game;
  }

  get object(): GameObject | undefined {
    return this.#find(this.id);
  }

  /** An unknown id, or none, clears it. */
  select(id: number | undefined): void {
    const { inventory, outbox, revisions } = this.#game;
    const object = this.#find(id);
    if (object?.id === this.id) return;
    this.previousId = this.id ?? this.previousId;
    this.id = object?.id;
    if (!object || object.position) this.#afieldId = object?.id;
    this.health = undefined;
    this.mana = undefined;
    this.#wasAlive = object !== undefined && this.#isLivingMonster(object);
    revisions.selection++;

    const creatureId = object && object.weenie.itemType & ItemType.creature ? object.id : 0;
    if (creatureId || this.#isWatchingHealth) {
      outbox.queue({ type: "QueryHealth", objectId: creatureId });
    }
    this.#isWatchingHealth = creatureId !== 0;
    if (object && isMagical(object.weenie) && inventory.has(object.id)) {
      outbox.queue({ type: "QueryItemMana", objectId: object.id });
    }
  }

  /** If a carried item is selected, goes back to the last choice in the world, or else to none. */
  leavePacks(isSuitable: (weenie: WeenieDescription) => boolean): void {
    if (this.id === undefined || !this.#game.inventory.has(this.id)) return;
    const last = this.candidates().find(({ id }) => id === this.#afieldId);
    this.select(last && isSuitable(last.weenie) ? last.id : undefined);
  }

  /** What can be picked out around the player, nearest first. Without kinds, all of it. */
  candidates(...kinds: ObjectKind[]): GameObject[] {
    const { objects, player } = this.#game;
    if (!player) return [];
    const rangeOf = ({ position }: GameObject): number =>
      distanceBetween(player.position, position as Position);
    return objects.all
      .filter((object) => object.position && object.isShown && object !== player.object)
      .filter(({ weenie }) => !(weenie.flags & ObjectFlag.hiddenFromInterface))
      .filter(({ weenie }) => kinds.length === 0 || kinds.includes(kindOf(weenie)))
      .filter((object) => !(isDead(object) && kindOf(object.weenie) === "monster"))
      .filter((object) => rangeOf(object) <= SELECTION_RANGE)
      .sort((a, b) => rangeOf(a) - rangeOf(b));
  }

  selectNearest(...kinds: ObjectKind[]): void {
    const [nearest] = this.candidates(...kinds);
    if (nearest) this.select(nearest.id);
  }

  hear(news: News): void {
    if (news.type === "SetOwnObjectId" && news.key === ObjectId.attacker) {
      if (this.id === undefined && this.#game.options.isOn("autoTarget")) this.select(news.value);
    } else if (news.type === "Health" && news.objectId === this.id) {
      this.health = news.fraction;
      this.#game.revisions.selection++;
    } else if (news.type === "ItemMana" && news.objectId === this.id) {
      this.mana = news.known ? news.fraction : undefined;
      this.#game.revisions.selection++;
    }
  }

  advance(): void {
    if (this.id === undefined) return;
    const { objects, options, combat } = this.#game;
    // One that has only left the server's view is still known, and has not died.
    const known = objects.get(this.id);
    const hasDied = this.#wasAlive && !(known && this.#isLivingMonster(known));
    if (this.object && !hasDied) return;
    this.select(undefined);
    if (hasDied && combat.mode !== "peace" && options.isOn("autoTarget")) {
      this.selectNearest("monster");
    }
  }

  #find(id: number | undefined): GameObject | undefined {
    const object = id === undefined ? undefined : this.#game.objects.get(id);
    return object?.root.absence ? undefined : object;
  }

  #isLivingMonster(object: GameObject): boolean {
    return !isDead(object) && kindOf(object.weenie) === "monster";
  }
}
