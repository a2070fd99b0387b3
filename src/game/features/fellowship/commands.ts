import type { GameAction } from "../../../protocol/messages/actions.ts";
import { otherPlayer, propose } from "../../proposals.ts";
import { sendableName } from "../../text/sendable.ts";
import { type Cancellable, GameError } from "../../waiting.ts";
import type { Context } from "./feature.ts";

export async function create(
  game: Context,
  typed: string,
  options: Cancellable & { sharesExperience?: boolean } = {},
): Promise<void> {
  const { sharesExperience = game.options.isOn("shareExperience") } = options;
  if (game.fellowship.current) throw new GameError("You are in a fellowship already.");
  const name = sendableName(typed, "A fellowship's name");
  const action = { type: "CreateFellowship", name, sharesExperience } as const;
  await ask(
    game,
    "form a fellowship",
    action,
    options,
    () => game.fellowship.current !== undefined,
  );
}

/** Settles when they have joined. */
export async function recruit(
  game: Context,
  playerId: number,
  { signal }: Cancellable = {},
): Promise<void> {
  const other = otherPlayer(game, playerId);
  requireOne(game);
  if (game.fellowship.has(playerId)) return;
  const action = { type: "RecruitFellow", playerId } as const;
  const request = { purpose: `recruit ${other.weenie.name}`, action, signal };
  await propose(game, other, request, () => game.fellowship.has(playerId));
}

export async function dismiss(
  game: Context,
  playerId: number,
  options: Cancellable = {},
): Promise<void> {
  requireLead(game, playerId);
  await ask(
    game,
    "dismiss them",
    { type: "DismissFellow", playerId },
    options,
    () => !game.fellowship.has(playerId),
  );
}

export async function promote(
  game: Context,
  playerId: number,
  options: Cancellable = {},
): Promise<void> {
  requireLead(game, playerId);
  const action = { type: "SetFellowshipLeader", playerId } as const;
  await ask(
    game,
    "change the leader",
    action,
    options,
    () => game.fellowship.current?.leaderId === playerId,
  );
}

export async function setOpen(
  game: Context,
  open: boolean,
  options: Cancellable = {},
): Promise<void> {
  requireLead(game);
  const action = { type: "SetFellowshipOpen", open } as const;
  await ask(
    game,
    "change who may recruit",
    action,
    options,
    () => game.fellowship.current?.open === open,
  );
}

export async function leave(game: Context, options: Cancellable = {}): Promise<void> {
  requireOne(game);
  const action = { type: "LeaveFellowship", disband: false } as const;
  await ask(game, "leave the fellowship", action, options, () => !game.fellowship.current);
}

export async function disband(game: Context, options: Cancellable = {}): Promise<void> {
  requireLead(game);
  const action = { type: "LeaveFellowship", disband: true } as const;
  await ask(game, "disband the fellowship", action, options, () => !game.fellowship.current);
}

function requireOne(game: Context): void {
  if (!game.fellowship.current) throw new GameError("You are not in a fellowship.");
}

function requireLead(game: Context, memberId = game.playerId): void {
  requireOne(game);
  const isLeader = game.fellowship.current?.leaderId === game.playerId;
  if (!isLeader) throw new GameError("Only the fellowship's leader can do that.");
  if (!game.fellowship.has(memberId)) throw new GameError("They are not in the fellowship.");
}

function ask(
  game: Context,
  purpose: string,
  action: GameAction,
  { signal }: Cancellable,
  hasWorked: () => boolean,
): Promise<void> {
  return game.requests.askAtOnce({ purpose, action, signal }, hasWorked);
}
