// What a script sees: plain copies, which stay as they were when taken.

import type { Game } from "../game/game.ts";
import { thingsNear } from "../game/objects/deferred-steps.ts";
import type { GameObject } from "../game/objects/game-object.ts";
import { isSameName } from "../game/text/sendable.ts";
import { isDead, kindOf, nameOf, type ObjectKind, radiusOf } from "../game/things.ts";
import { distanceBetween, type Place, placeOf } from "../geometry/position.ts";
import { headingOf } from "../geometry/quaternion.ts";
import { STATE } from "../motion/commands.ts";
import { ObjectFlag } from "../protocol/messages/constants/objects.ts";
import { StringId } from "../protocol/messages/constants/properties.ts";
import { ACE_SAYS } from "../protocol/messages/wording/ace-wording.ts";
import { filterOn, keyOf, nameOrPattern } from "./calls/arguments.ts";
import { flag, number, oneOf, text } from "./calls/checks.ts";
import { OBJECT_CLASSES, type ObjectClass, objectClassOf } from "./object-class.ts";

/** Anything that has an object's id: what a bot has seen or carries, or another bot. */
export interface Identified {
  readonly id: number;
}

export interface SeenObject extends Identified {
  /** As the server gives it, such as "Sword". */
  readonly name: string;
  /** As a player reads it, such as "Iron Sword". */
  readonly fullName: string;
  readonly position: Place;
  readonly kind: ObjectKind;
  /** The server's number for this sort of object. */
  readonly classId: number;
  /** Metres from the bot. */
  readonly distance: number;
  /** A creature lies dead for a moment before its corpse replaces it. */
  readonly dead: boolean;
  readonly objectClass: ObjectClass;
  /** In degrees clockwise from north. */
  readonly heading: number;
  /** Of its body, in metres. It is 0 until its model has loaded. */
  readonly radius: number;
  readonly attackable: boolean;
  /** From 0 to 1, as the server last said. It says so only of what is selected or appraised. */
  readonly health: number | undefined;
  /** What a creature last went for, turned to or struck at. */
  readonly targetId: number | undefined;
  /** Whether a door or a chest stands open. */
  readonly open: boolean;
  /** Undefined until it has been appraised, tried or unlocked. */
  readonly locked: boolean | undefined;
  /** Whether the bot has looked inside it. */
  readonly opened: boolean;
  /** Of a corpse that has been appraised: the killer's name. */
  readonly killedBy: string | undefined;
  /** Likewise: whether a rare came with it. */
  readonly holdsRare: boolean;
}

const KINDS: Record<ObjectKind, true> = {
  player: true,
  monster: true,
  npc: true,
  vendor: true,
  corpse: true,
  container: true,
  door: true,
  portal: true,
  lifestone: true,
  fixture: true,
  item: true,
};

export const objectFilter = filterOn<SeenObject>({
  id: number,
  fullName: nameOrPattern,
  kind: keyOf(KINDS),
  classId: number,
  distance: number,
  dead: flag,
  objectClass: oneOf(OBJECT_CLASSES),
  heading: number,
  radius: number,
  attackable: flag,
  health: number,
  targetId: number,
  open: flag,
  locked: flag,
  opened: flag,
  killedBy: text,
  holdsRare: flag,
});

/** Each field that is given must be equal, but a name may be in any case, or a pattern. */
type Fields<View> = Partial<Omit<View, NameField | "position">> & {
  readonly [Field in "name" | (NameField & keyof View)]?: string | RegExp;
};

type NameField = "name" | "fullName";

export type Filter<View> = Fields<View> | ((view: View) => boolean);

function nameMatches(name: string, wanted: string | RegExp): boolean {
  return typeof wanted === "string" ? isSameName(name, wanted) : name.search(wanted) >= 0;
}

export function matching<View extends { name: string }>(
  views: View[],
  filter: Filter<View> = {} as Filter<View>,
): View[] {
  if (typeof filter === "function") return views.filter(filter);
  if (views.length === 0) return views;
  const wanted = Object.entries(filter);
  return views.filter((view) =>
    wanted.every(([key, value]) => {
      const own = view[key as keyof View];
      if (key !== "name" && key !== "fullName") return own === value;
      return value === undefined || nameMatches(own as string, value as string | RegExp);
    }),
  );
}

/** Undefined for the bot itself, and for what is not out in the world. */
export function seenObject(
  { player, observations }: Game,
  object: GameObject,
  position = object.position,
): SeenObject | undefined {
  const { id, weenie } = object;
  if (!position || !player || id === player.object.id) return undefined;
  const { health, isLocked, wasOpened = false, appraisal } = observations.of(object);
  const dead = isDead(object);
  const account = appraisal?.strings?.get(StringId.longDescription);
  return {
    id,
    name: weenie.name,
    fullName: nameOf(weenie),
    position: placeOf(position),
    kind: kindOf(weenie),
    classId: weenie.classId,
    distance: distanceBetween(player.position, position),
    dead,
    objectClass: objectClassOf(weenie),
    heading: headingOf(position.orientation),
    radius: radiusOf(object),
    attackable: (weenie.flags & ObjectFlag.attackable) !== 0,
    health: dead ? 0 : health,
    targetId: dead ? undefined : object.targetId,
    open: object.motion?.mover.activity.state === STATE.on,
    locked: isLocked,
    opened: wasOpened,
    killedBy: account && ACE_SAYS.killedBy.exec(account)?.[1],
    holdsRare: ACE_SAYS.holdsRare.test(account ?? ""),
  };
}

export interface LookOptions {
  /** In metres. */
  readonly within?: number | undefined;
  /** Takes positions as they are, and so has nothing simulated at every tick for being looked at. */
  readonly glance?: boolean | undefined;
}

/** Only what could match has its position read, and so is simulated: waiting for one thing in a crowd is cheap. */
export function seenObjects(
  game: Game,
  filter: Filter<SeenObject> = {},
  { within = Infinity, glance = false }: LookOptions = {},
): SeenObject[] {
  const isNear = ({ lastPosition }: GameObject): boolean =>
    !!lastPosition &&
    !!game.player &&
    distanceBetween(game.player.position, lastPosition) <= within;
  const { id, name, kind }: Fields<SeenObject> = typeof filter === "function" ? {} : filter;
  const around = (): readonly GameObject[] =>
    glance && kind && kind !== "player" ? thingsNear(game, within) : game.objects.all;
  const among = id === undefined ? around() : [game.objects.get(id) ?? []].flat();
  const candidates = among.filter(
    (object) =>
      !object.absence &&
      (kind === undefined || kindOf(object.weenie) === kind) &&
      (name === undefined || nameMatches(object.weenie.name, name)) &&
      (within === Infinity || isNear(object)),
  );
  const seen = (object: GameObject): SeenObject | undefined =>
    glance
      ? object.lastPosition && seenObject(game, object, object.lastPosition)
      : seenObject(game, object);
  return matching(
    candidates.flatMap((object) => seen(object) ?? []),
    filter,
  );
}
