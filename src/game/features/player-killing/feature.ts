import type { Seconds } from "../../../geometry/scalar.ts";
import { FloatId, IntegerId } from "../../../protocol/messages/constants/properties.ts";
import { ACE_SAYS } from "../../../protocol/messages/wording/ace-wording.ts";
import type { Basics } from "../../basics.ts";
import { type ContextOf, eachOf, feature, withoutRevision } from "../../feature.ts";
import type { GameObject } from "../../objects/game-object.ts";
import { askingFirst, command } from "../../slash/command.ts";
import { isDead, kindOf } from "../../things.ts";
import { type Cancellable, GameError } from "../../waiting.ts";
import { fellowship } from "../fellowship/feature.ts";
import { selection } from "../selection/feature.ts";
import { hearBlow, hearSpell, noteFight } from "./fights.ts";
import { KILLER_TIMES, PlayerKilling } from "./state.ts";
import { canFight, type KillerStatus, killerStatusOf, STATUS_NAMES } from "./status.ts";

/** A player in view has died, by whatever hand. */
export interface PlayerDeath {
  readonly victimId: number;
  readonly killerId: number;
  /** The server's account of it. */
  readonly text: string;
}

declare module "../../events.ts" {
  interface GameEvents {
    /** The character's own has changed. */
    killerStatus: KillerStatus;
    playerDied: PlayerDeath;
  }
}

const FOUGHT_TOO_RECENTLY = 0x04cc;
const RESPITE_BEGUN = 0x04f2;
/** A server may have set a longer delay than the usual. */
const LONGEST_LOGOUT_DELAY: Seconds = 300;

const needs = [fellowship, selection];
export type Context = ContextOf<typeof needs, { playerKilling: PlayerKilling }>;

/** Fights between players: who can have one, and the timers that follow it. */
export const playerKilling = feature({
  name: "playerKilling",
  needs,
  state: (game: Basics) => new PlayerKilling(game),
  hears: {
    ...eachOf(["DamageDealt", "DamageTaken"], hearBlow),
    // Anyone's status. Their `weenie` has it, but the page must hear that it has changed.
    ...eachOf(["SetInteger", "SetOwnInteger"], (_, { key }) => key === IntegerId.killerStatus),
    SetOwnFloat: (game, { key }) => key === FloatId.lastPlayerFight && noteFight(game),
    SystemChat: (game, line) =>
      ACE_SAYS.delayedLogout.test(line.text) ? delayLogout(game) : hearSpell(game, line),
    WeenieError: (game, { code }) => hearCode(game, code),
    PlayerKilled: withoutRevision(({ events }, { victimId, killerId, text }) =>
      events.post("playerDied", { victimId, killerId, text }),
    ),
  },
  advance(game) {
    announceStatus(game);
    followLogout(game);
  },
  commands: { becomeLite, canFight: canFightWith, isHostile, hostiles },
  slash: [
    askingFirst(
      "Become one",
      "Become a lite player killer? Others of that kind can then attack you.",
      command<Context>("pklite|pkl", "become a lite player killer", (_, game) => becomeLite(game)),
    ),
    command<Context>("pkstatus", "show your player-killer status and timers", (_, game) =>
      describeStatus(game),
    ),
  ],
  facts: {
    isFightingPlayers: ({ playerKilling }) => playerKilling.secondsInFight > 0,
    logoutDelay: ({ playerKilling }) =>
      playerKilling.secondsUntilSafeLogout > 0 ? KILLER_TIMES.logoutDelay : 0,
  },
});

function hearCode(game: Context, code: number): boolean {
  const { playerKilling, now } = game;
  if (code === RESPITE_BEGUN) playerKilling.respiteEndsAt = now + KILLER_TIMES.respite;
  // There was a blow that the client did not see.
  else if (code === FOUGHT_TOO_RECENTLY && playerKilling.secondsInFight === 0) noteFight(game);
  else return false;
  return true;
}

function announceStatus({ playerKilling, player, events }: Context): void {
  const { status, announced } = playerKilling;
  if (!player || status === announced) return;
  playerKilling.announced = status;
  if (announced) events.post("killerStatus", status);
}

function delayLogout({ playerKilling, session, now }: Context): boolean {
  if (session.stage.kind !== "leaving") return false;
  playerKilling.leavesAt = now + KILLER_TIMES.logoutDelay;
  session.stage.deadline = now + LONGEST_LOGOUT_DELAY;
  return true;
}

/** The player watches the delay out in the world, where the character can still be killed. */
function followLogout({ playerKilling, session, travel, facts, now }: Context): void {
  if (session.stage.kind !== "leaving") return;
  const delay = facts.logoutDelay();
  if (delay > 0) playerKilling.leavesAt ??= now + delay;
  if (!playerKilling.secondsUntilLogout) travel.leaveWorld();
}

/** Whether it is another player, whom the server would let the character hurt. */
function canFightWith({ playerKilling, playerId }: Context, { id, weenie }: GameObject): boolean {
  if (id === playerId || kindOf(weenie) !== "player") return false;
  return canFight(playerKilling.status, killerStatusOf(weenie));
}

export function isOfOwnAllegiance({ player }: Basics, { id, weenie }: GameObject): boolean {
  const self = player?.object;
  return self !== undefined && (weenie.monarchId || id) === (self.weenie.monarchId || self.id);
}

/** The same, and of neither its fellowship nor its allegiance. */
function isHostile(game: Context, object: GameObject): boolean {
  return (
    canFightWith(game, object) &&
    !game.fellowship.has(object.id) &&
    !isOfOwnAllegiance(game, object)
  );
}

/** The living, as far as the radar shows, nearest first. */
function hostiles(game: Context): GameObject[] {
  return game.selection
    .candidates("player")
    .filter((each) => isHostile(game, each) && !isDead(each));
}

/** ACE first puts the weapon away and plays a gesture. */
const LITE_PATIENCE: Seconds = 20;

/** It lasts until the character dies to a player, or logs out. */
function becomeLite(game: Context, { signal }: Cancellable = {}): Promise<void> {
  const { playerKilling, requests } = game;
  return requests.inTurn({ signal }, () => {
    if (playerKilling.status === "lite")
      throw new GameError("You are a lite player killer already.");
    return requests.ask({
      purpose: "make you a lite player killer",
      action: { type: "BecomePlayerKillerLite" },
      patience: LITE_PATIENCE,
      occupies: true,
      signal,
      review({ complaint }) {
        if (playerKilling.status === "lite") return "done";
        return complaint ? "refused" : undefined;
      },
    });
  });
}

function describeStatus({ playerKilling }: Context): string {
  const timers = [
    ["No recall or portal works", playerKilling.secondsInFight],
    ["A logout is delayed", playerKilling.secondsUntilSafeLogout],
    ["You are spared", playerKilling.secondsOfRespite],
  ] as const;
  const running = timers.filter(([, seconds]) => seconds > 0);
  const lines = running.map(([what, seconds]) => `${what} for ${Math.ceil(seconds)} s more.`);
  return [`Your status: ${STATUS_NAMES[playerKilling.status]}.`, ...lines].join(" ");
}
