import type { ActionOf } from "../../../protocol/messages/message.ts";
import { SKILL } from "../../content/tables/skills.ts";
import { isTrained } from "../character/being.ts";
import type { Item } from "../character/item.ts";
import { appraiseEntity, appraiseItem } from "../descriptions/appraisal.ts";
import { Creature } from "../realm/creature.ts";
import { Container, Dropped, type Entity } from "../realm/entity.ts";
import { Player } from "../realm/player.ts";
import type { Chain, Realm } from "../realm/realm.ts";
import { Code } from "./codes.ts";
import { Door } from "./doors.ts";
import { eat, heal, readScroll } from "./items/consumables.ts";
import { useContainer } from "./items/containers.ts";
import { findInPacks, findOwned, isBeingTraded, itemsOnOffer } from "./items/packs.ts";
import { serve } from "./items/vendors.ts";
import { locate } from "./items/whereabouts.ts";
import { openBook } from "./items/writing.ts";
import { bindToLifestone } from "./lifestones.ts";
import { approach, busyWith, finishUse } from "./move-to.ts";
import { enterPortal } from "./portals.ts";
import { react } from "./reactions.ts";

function* useCarried(realm: Realm, player: Player, item: Item): Chain {
  const { type } = item.weenie;
  if (type === "book") openBook(realm, player, item.id);
  else if (isBeingTraded(player, item)) player.sendCode(Code.beingTraded);
  else if (type === "food") yield* busyWith(player, eat(player, item));
  else if (type === "scroll") yield* busyWith(player, readScroll(realm, player, item));
  else if (!item.isPack) player.notify(`The ${item.name} does nothing by itself.`);
}

function* activate(realm: Realm, player: Player, target: Entity): Chain {
  const { type, emotes } = target.kind.weenie;
  if (target instanceof Door) target.use(realm, player);
  if (target instanceof Container) useContainer(realm, player, target);
  if (target instanceof Dropped && type === "book") openBook(realm, player, target.id);
  else if (target instanceof Dropped) player.notify(`Pick up the ${target.name} first.`);
  if (type === "portal") enterPortal(realm, player, target);
  if (type === "lifestone") yield* bindToLifestone(realm, player, target);
  if (type === "vendor" && target instanceof Creature)
    realm.play(player, serve(realm, player, target));
  realm.play(player, react(realm, target, player, emotes?.use));
}

export function* use(realm: Realm, player: Player, { objectId }: ActionOf<"Use">): Chain {
  const item = findOwned(player, objectId);
  const target = realm.findKnown(player, objectId);
  player.moveTo = undefined;
  if ((item || target) && player.activity !== "idle") return finishUse(player, Code.busy);
  if (item) yield* useCarried(realm, player, item);
  else if (target && (yield* approach(realm, player, target)))
    yield* activate(realm, player, target);
  finishUse(player);
}

/** These two give a weenie error, or zero. */
function* applyTool(realm: Realm, player: Player, tool: Item, target: Entity): Chain<number> {
  if (!player.isFree) return Code.busy;
  if (findInPacks(player, tool.id) !== tool) return Code.notOwned;
  if (isBeingTraded(player, tool)) return Code.beingTraded;
  if (tool.weenie.type === "key") {
    return target instanceof Door ? target.unlock(player, tool) : Code.hasNoLock;
  }
  if (!isTrained(player.character, SKILL.healing)) return Code.untrainedInHealing;
  if (!(target instanceof Player) || !target.isAlive) return Code.cannotHealThat;
  yield* busyWith(player, heal(realm, player, tool, target));
  return Code.none;
}

function* bringTool(realm: Realm, player: Player, action: ActionOf<"UseOn">): Chain<number> {
  const tool = findInPacks(player, action.objectId);
  const target = realm.findKnown(player, action.targetId);
  if (!player.isFree) return Code.busy;
  if (!tool) return Code.notOwned;
  if (!tool.properties.targetType || !target) {
    player.notify(`That is no job for the ${tool.name}.`);
    return Code.none;
  }
  const isThere = yield* approach(realm, player, target);
  return isThere ? yield* applyTool(realm, player, tool, target) : Code.none;
}

export function* useOn(realm: Realm, player: Player, action: ActionOf<"UseOn">): Chain {
  finishUse(player, yield* bringTool(realm, player, action));
}

/** What others hold, sell or offer can be examined too. */
function findOnShow(player: Player, id: number): Item | undefined {
  const creatures = [...player.known.keys()].filter((entity) => entity instanceof Creature);
  const shown = creatures.flatMap(({ equipment, contents }) => [...equipment, ...contents]);
  return [...itemsOnOffer(player), ...shown].find((item) => item.id === id);
}

export function appraise(realm: Realm, player: Player, { objectId }: ActionOf<"Appraise">): void {
  if (objectId === 0) return;
  const entity = realm.findKnown(player, objectId);
  const item =
    locate(realm, player, objectId)?.item ?? (entity ? undefined : findOnShow(player, objectId));
  const appraisal = item ? appraiseItem(item) : entity && appraiseEntity(entity);
  player.sendEvent({ type: "Appraisal", objectId, appraisal: appraisal ?? { succeeded: false } });
}
