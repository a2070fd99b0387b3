import type { Seconds } from "../../../../geometry/scalar.ts";
import { STATE } from "../../../../motion/commands.ts";
import { EffectType } from "../../../../protocol/messages/constants/effects.ts";
import { corpse } from "../../../content/objects/people.ts";
import { type Item, insert } from "../../character/item.ts";
import { holding } from "../../descriptions/motions.ts";
import type { Creature } from "../../realm/creature.ts";
import { Container } from "../../realm/entity.ts";
import type { Player } from "../../realm/player.ts";
import type { Chain, Realm } from "../../realm/realm.ts";
import { isWithinReach } from "../../realm/shapes.ts";
import { timeToPlay } from "../durations.ts";
import { showContents } from "./packs.ts";

const CORPSE_LIFE: Seconds = 300;
const EMPTY_CORPSE_LIFE: Seconds = 15;
const TIME_TO_FADE: Seconds = 1;
const DECAY_INTERVAL: Seconds = 1;
const USUAL_TIME_TO_REFILL: Seconds = 120;

const isChest = ({ kind }: Container): boolean => kind.weenie.type === "chest";

/** What players have put in it. */
export function storedIn({ contents }: Container): Item[] {
  return contents.filter((item) => !item.isStock || item.contents.length > 0);
}

/** Replaces its stock, as far as what players have stored leaves room. */
export function fill(realm: Realm, container: Container, { goods } = container.kind.weenie): void {
  const { contents, properties } = container;
  contents.splice(0, contents.length, ...storedIn(container));
  container.disturbed = false;
  const room = Math.max(0, (properties.itemCapacity ?? 0) - contents.length);
  for (const item of realm.makeItems(goods).slice(0, room)) {
    item.isStock = true;
    insert(container, item);
  }
}

export function closeContainer(realm: Realm, player: Player): void {
  const container = player.viewing;
  if (!container) return;
  player.viewing = undefined;
  container.viewer = undefined;
  const announce = (): void => {
    if (player.viewing === container) return;
    player.sendEvent({ type: "ContainerClosed", containerId: container.id });
  };
  if (isChest(container)) {
    container.adopt(holding(STATE.off));
    realm.after(timeToPlay(container, STATE.off, STATE.on) / 2, player, announce);
  } else {
    announce();
  }
}

export function closeIfLeftBehind(realm: Realm, player: Player): void {
  if (player.viewing && !isWithinReach(player, player.viewing)) closeContainer(realm, player);
}

/** As on ACE, a chest shuts when it fills again. */
function* refill(realm: Realm, chest: Container): Chain {
  chest.disturbed = true;
  yield chest.properties.resetInterval ?? USUAL_TIME_TO_REFILL;
  if (chest.viewer) closeContainer(realm, chest.viewer);
  fill(realm, chest);
}

/** Opens it, or shuts it if this player has it open. */
export function useContainer(realm: Realm, player: Player, container: Container): void {
  const { viewer } = container;
  if (viewer && viewer !== player) {
    player.notify(`${viewer.name} is looking in the ${container.name}.`);
    return;
  }
  closeContainer(realm, player);
  if (viewer) return;
  player.viewing = container;
  container.viewer = player;
  if (isChest(container)) container.adopt(holding(STATE.on));
  if (isChest(container) && !container.disturbed) realm.play(container, refill(realm, container));
  showContents(realm, player, container);
  for (const item of container.contents) if (item.isPack) showContents(realm, player, item);
}

function* decay(realm: Realm, remains: Container): Chain {
  let left = CORPSE_LIFE;
  while (left > TIME_TO_FADE) {
    if (remains.contents.length === 0) left = Math.min(left, EMPTY_CORPSE_LIFE);
    left -= DECAY_INTERVAL;
    yield DECAY_INTERVAL;
  }
  remains.playEffect(EffectType.destroy);
  yield TIME_TO_FADE;
  if (remains.viewer) closeContainer(realm, remains.viewer);
  realm.remove(remains);
}

/** Anyone may loot it. */
export function leaveCorpse(realm: Realm, victim: Creature, killerName: string): void {
  const { setup, motionTable, scriptTable, scale } = victim.properties;
  const properties = {
    ...{ ...corpse.properties, setup, motionTable, scriptTable, scale },
    name: `Corpse of ${victim.name}`,
    longDescription: `Killed by ${killerName}.`,
  };
  const kind = { ...victim.kind, weenie: { ...corpse, properties } };
  const remains = new Container(realm.nextItemId(), kind, victim.position);
  remains.appearance = victim.appearance;
  remains.movement = holding(STATE.dead);
  fill(realm, remains, victim.kind.weenie);
  realm.add(remains);
  realm.play(remains, decay(realm, remains));
}
