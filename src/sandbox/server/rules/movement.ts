import { isIndoors, landblockOf, landblocksApart } from "../../../geometry/cell-id.ts";
import { distanceBetween, type Position } from "../../../geometry/position.ts";
import { rotate } from "../../../geometry/quaternion.ts";
import { clamp, type Seconds } from "../../../geometry/scalar.ts";
import { addScaled, UP } from "../../../geometry/vector.ts";
import { jumpCost } from "../../../motion/athletics.ts";
import { GRAVITY } from "../../../physics/step.ts";
import type { ActionOf } from "../../../protocol/messages/message.ts";
import { fitnessOf } from "../character/character.ts";
import { interpreted, LEAPING } from "../descriptions/motions.ts";
import type { Player } from "../realm/player.ts";
import type { Realm } from "../realm/realm.ts";
import { closeIfLeftBehind } from "./items/containers.ts";
import { runRateOf } from "./move-to.ts";
import { enterPortalOnTheWay } from "./portals.ts";
import { changeVital } from "./vitals.ts";

const LONGEST_STRIDE = 50;
const HIGHEST_CLIMB = 10;
/** How long after a jump a player may be higher than that. */
const JUMP_ALLOWANCE: Seconds = 1;
/** Others hear of a position that comes with a change of controls at most this often. */
const SIGHTING_INTERVAL: Seconds = 1;

/** As on ACE, walls and speed are the client's affair; only the absurd is refused. */
function isBelievable(from: Position, to: Position): boolean {
  const distance = distanceBetween(from, to);
  const apart = landblocksApart(landblockOf(from.cell), landblockOf(to.cell));
  if (!Number.isFinite(distance) || (apart > 1 && distance > LONGEST_STRIDE)) return false;
  return apart === 0 || !isIndoors(from.cell) || !isIndoors(to.cell);
}

function isFlying({ lastFooting, position, leap }: Player, to: Position, now: Seconds): boolean {
  return (
    leap !== undefined &&
    now - leap.at > JUMP_ALLOWANCE &&
    landblockOf(position.cell) === landblockOf(to.cell) &&
    to.origin.z - lastFooting.origin.z > HIGHEST_CLIMB
  );
}

function forceBack(realm: Realm, player: Player): void {
  player.stamps.next("forcePosition");
  player.standAt(player.lastFooting);
  realm.move(player, player.lastFooting);
  player.broadcast(player.positionUpdate());
}

function hang(player: Player, now: Seconds): void {
  const { leap } = player;
  player.onGround = false;
  player.velocity = leap && addScaled(leap.velocity, UP, -GRAVITY * (now - leap.at));
}

interface Report {
  readonly position: Position;
  readonly onGround: boolean;
}

function acceptPosition(realm: Realm, player: Player, report: Report, isNews: boolean): void {
  const from = player.position;
  if (player.inPortalSpace || !isBelievable(from, report.position)) return;
  if (report.onGround) player.standAt(report.position);
  else hang(player, realm.now);
  if (isFlying(player, report.position, realm.now)) {
    forceBack(realm, player);
    return;
  }
  realm.move(player, report.position);
  if (isNews) {
    player.last.sighting = realm.now;
    player.broadcast(player.positionUpdate());
  } else {
    player.send(player.positionUpdate());
  }
  closeIfLeftBehind(realm, player);
  for (const hunter of realm.hunters) hunter.notice(player);
  enterPortalOnTheWay(realm, player, from);
}

export function reportPosition(realm: Realm, player: Player, report: Report): void {
  acceptPosition(realm, player, report, true);
}

export function reportControls(
  realm: Realm,
  player: Player,
  { motion, position, footing }: ActionOf<"MoveToState">,
): void {
  player.moveTo = undefined;
  const rate = runRateOf(player);
  const actions = motion.actions.map((action) => ({ ...action, sequence: player.nextAction() }));
  player.movement = interpreted({ ...motion, actions: [] }, rate, false);
  player.echo(interpreted({ ...motion, actions }, rate, footing.standingJump));
  const isNews = realm.now - player.last.sighting >= SIGHTING_INTERVAL;
  acceptPosition(realm, player, { position, onGround: footing.onGround }, isNews);
}

export function jump(realm: Realm, player: Player, { power, velocity }: ActionOf<"Jump">): void {
  const { character } = player;
  player.moveTo = undefined;
  player.leap = { at: realm.now, velocity: rotate(player.position.orientation, velocity) };
  const cost = jumpCost(fitnessOf(character), clamp(power || 0, 0, 1));
  changeVital(player, "stamina", -cost);
  player.echo(LEAPING);
  player.setVelocity(player.leap.velocity);
}
