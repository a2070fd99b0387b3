import { type Command, commandAt, STATE } from "../../../motion/commands.ts";
import { REFUSALS } from "../../../motion/pilot.ts";
import { ChatType } from "../../../protocol/messages/constants/chat.ts";
import { GameError } from "../../waiting.ts";
import type { Context } from "./feature.ts";

/** The pose table names motions. These are runs of them: a first index, then a name for each. */
const RUNS: readonly (readonly [first: number, names: string])[] = [
  [0x003, "Ready"],
  [0x012, "Crouch Sitting Sleeping"],
  [0x04c, "Cheer"],
  [
    0x079,
    "ShakeFist Beckon BeSeeingYou BlowKiss BowDeep ClapHands Cry Laugh MimeEat MimeDrink Nod",
  ],
  [0x084, "Point ShakeHead Shrug Wave Akimbo HeartyLaugh Salute ScratchHead SmackHead TapFoot"],
  [0x08e, "WaveHigh WaveLow YawnStretch Cringe Kneel Plead Shiver Shoo Slouch Spit Surrender"],
  [0x099, "Woah Winded YMCA"],
  [0x0ca, "Pray Mock Teapot"],
  [0x0ea, "ShakeFistState PrayState BowDeepState ClapHandsState CrossArmsState ShiverState"],
  [0x0f0, "PointState WaveState AkimboState SaluteState ScratchHeadState TapFootState LeanState"],
  [0x0f7, "KneelState PleadState ATOYOT SlouchState SurrenderState WoahState WindedState"],
  [0x118, "SnowAngelState WarmHands CurtseyState AFKState MeditateState"],
  [0x135, "Helper"],
  [0x13d, "SitState SitCrossleggedState SitBackState PointLeftState PointRightState"],
  [0x142, "TalktotheHandState PointDownState DrudgeDanceState PossumState ReadState ThinkerState"],
  [0x148, "HaveASeatState AtEaseState NudgeLeft NudgeRight PointLeft PointRight PointDown Knock"],
  [0x150, "ScanHorizon DrudgeDance HaveASeat"],
];

const MOTIONS: ReadonlyMap<string, Command> = new Map(
  RUNS.flatMap(([first, names]) =>
    names
      .toLowerCase()
      .split(" ")
      .map((name, offset) => [name, commandAt(first + offset) ?? STATE.ready] as const),
  ),
);

function lookUp<T>(table: ReadonlyMap<string, T>, name: string): T | undefined {
  return [...table].find(([key]) => key.toLowerCase() === name.toLowerCase())?.[1];
}

/** What can be typed between asterisks. */
export function poseNames({ assets }: Context): string[] {
  const { poses } = assets.tables.poses;
  return [...(poses.size > 0 ? poses : MOTIONS).keys()].map((name) => name.toLowerCase()).sort();
}

function motionNameOf({ assets }: Context, typed: string): string {
  return (lookUp(assets.tables.poses.poses, typed.trim()) ?? typed.trim()).toLowerCase();
}

export function isPose(game: Context, typed: string): boolean {
  return MOTIONS.has(motionNameOf(game, typed));
}

const FEMALE = 2;

/** Plays a gesture or takes up a posture, and tells those around if the files have words for it. */
export function strikePose(game: Context, typed: string): void {
  game.requireWorld();
  const name = motionNameOf(game, typed);
  const motion = MOTIONS.get(name);
  if (motion === undefined) throw new GameError(`There is no pose called "${typed}".`);
  const refusal = game.player?.pilot ? game.player.pilot.emote(motion) : "unable";
  if (refusal) throw new GameError(REFUSALS[refusal]);
  const words = lookUp(game.assets.tables.poses.emotes, name);
  if (!words) return;
  const possessive = game.character.integer("gender") === FEMALE ? "her" : "his";
  game.act({ type: "SoulEmote", text: words.toOthers.replaceAll("%p", possessive) });
  game.tell(`You ${words.toSelf}`, ChatType.emote);
}
