import type { Seconds } from "../../../geometry/scalar.ts";
import { ItemType } from "../../../protocol/messages/constants/objects.ts";
import type { WeenieDescription } from "../../../protocol/messages/structures/weenie-description.ts";
import { describeChessRefusal } from "../../../protocol/messages/wording/chess.ts";
import { MOVE_TO_PATIENCE } from "../../requests.ts";
import { objectFor, stopWalking } from "../../things.ts";
import { type Cancellable, GameError } from "../../waiting.ts";
import type { Context } from "./feature.ts";
import { nameOfSquare } from "./notation.ts";
import { afterMove, fileOf, isInCheck, type Move, rankOf, reachOf, type Square } from "./rules.ts";
import { amend, type Match } from "./state.ts";

/** ACE looks at a board every five seconds, and then the piece walks, and may have to fight. */
const PATIENCE: Seconds = 90;
const EITHER_TEAM = -1;

export function isChessboard({ itemType }: WeenieDescription): boolean {
  return (itemType & ItemType.gameBoard) !== 0;
}

function unfinished({ chess: { match }, requireWorld }: Context): Match {
  requireWorld();
  if (match && match.stage !== "over") return match;
  throw new GameError("You are not in a game of chess.");
}

function underWay(game: Context): Match {
  const match = unfinished(game);
  if (match.stage === "waiting") throw new GameError("You have no opponent yet.");
  return match;
}

/** Walks to the board, and settles once the character has a side. The first to come plays white. */
export function join(game: Context, boardId: number, { signal }: Cancellable = {}): Promise<void> {
  const { chess, requests } = game;
  return requests.inTurn({ signal }, async () => {
    const board = objectFor(game, boardId);
    if (!isChessboard(board.weenie)) throw new GameError(`${board.weenie.name} is no chessboard.`);
    if (chess.match && chess.match.stage !== "over") {
      chess.isShown = true;
      // ACE would give the character the other side as well.
      if (chess.match.boardId === boardId) return;
      throw new GameError("You are in a game of chess already.");
    }
    await requests.ask({
      purpose: "join the game of chess",
      action: { type: "JoinChess", boardId, team: EITHER_TEAM },
      subjects: [board],
      patience: MOVE_TO_PATIENCE,
      occupies: true,
      signal,
      judge: ({ type }) => (type === "ChessJoined" ? "done" : undefined),
      abandon: () => stopWalking(game),
    });
    if (chess.match?.stage === "over" || !chess.match) {
      throw new GameError(BOARD_TAKEN, { reason: "refused", isInChat: true });
    }
  });
}

export const BOARD_TAKEN = "Two others are playing at this board.";

function objectionTo({ board, colour, sentMove }: Match, move: Move): string | undefined {
  if (sentMove) return "Your last move has not been made yet.";
  if (board.turn !== colour) return "It is not your turn.";
  const piece = board.pieces[move.from];
  if (piece?.colour !== colour) return `You have no piece on ${nameOfSquare(move.from)}.`;
  if (!reachOf(board, move.from).includes(move.to)) {
    return `That ${piece.kind} cannot go to ${nameOfSquare(move.to)}.`;
  }
  return isInCheck(afterMove(board, move), colour) ? "Your king would be in check." : undefined;
}

const onWire = (square: Square) => ({ x: fileOf(square), y: rankOf(square) });

/** Settles when the piece has got there. A cancel ends the wait, and not the move. */
export async function move(
  game: Context,
  wanted: Move,
  { signal }: Cancellable = {},
): Promise<void> {
  signal?.throwIfAborted();
  const objection = objectionTo(underWay(game), wanted);
  if (objection) throw new GameError(objection);
  amend(game, { sentMove: wanted });
  let result: number | undefined;
  await game.requests.ask({
    purpose: "move the piece",
    action: { type: "MoveChessPiece", from: onWire(wanted.from), to: onWire(wanted.to) },
    patience: PATIENCE,
    signal,
    judge(message) {
      if (message.type === "ChessMoveJudged") result = message.result;
      return result !== undefined || game.chess.match?.stage === "over" ? "done" : undefined;
    },
  });
  if (result === undefined) throw new GameError("The game is over.", { reason: "interrupted" });
  if (result > 0) return;
  const refusal = { reason: "refused", code: result, isInChat: true } as const;
  throw new GameError(describeChessRefusal(result), refusal);
}

/** ACE takes the message, and leaves the turn where it is. */
export function pass(game: Context): void {
  underWay(game);
  if (!game.chess.isMyTurn) throw new GameError("It is not your turn.");
  game.act({ type: "PassChessTurn" });
}

/** The game is drawn once both offer it. An offer stands until it is withdrawn. */
export function offerDraw(game: Context, on = true): void {
  underWay(game);
  game.act({ type: "OfferChessDraw", on });
  amend(game, { offersDraw: on });
}

/** Before there is an opponent, it costs nothing. */
export async function resign(game: Context, { signal }: Cancellable = {}): Promise<void> {
  unfinished(game);
  await game.requests.ask({
    purpose: "leave the game of chess",
    action: { type: "QuitChess" },
    patience: PATIENCE,
    signal,
    review: () => (game.chess.match?.stage === "over" ? "done" : undefined),
  });
}

export function show(game: Context, isShown = true): void {
  game.chess.isShown = isShown;
}
