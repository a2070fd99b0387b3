// What the server says of a match.
import { describeChessRefusal } from "../../../protocol/messages/wording/chess.ts";
import type { IncomingOf } from "../../incoming.ts";
import { BOARD_TAKEN, offerDraw } from "./commands.ts";
import type { Context } from "./feature.ts";
import { describeMove } from "./notation.ts";
import {
  afterMove,
  COLOURS,
  FIRST_BOARD,
  type Move,
  opponentOf,
  squareAt,
  standingOf,
} from "./rules.ts";
import { amend, type Match, type Outcome } from "./state.ts";

const DRAWN = -1;
const ENDINGS: Readonly<Record<Outcome, string>> = {
  won: "You have won the game of chess.",
  lost: "You have lost the game of chess.",
  drawn: "The game of chess is a draw.",
  "called off": "The game of chess was called off.",
};

/** A board of 0 stands for whichever the character is at. */
function matchAt({ chess: { match } }: Context, boardId: number): Match | undefined {
  return match?.stage !== "over" && [0, match?.boardId].includes(boardId) ? match : undefined;
}

export function hearJoined(game: Context, { boardId, team }: IncomingOf<"ChessJoined">): void {
  const colour = COLOURS[team];
  if (!colour) {
    game.tell(BOARD_TAKEN);
    return;
  }
  // One who uses a board twice gets both sides from ACE, and can move only the first.
  if (matchAt(game, boardId)) return;
  const start = { board: FIRST_BOARD, standing: "free", moves: [], stage: "waiting" } as const;
  game.chess.match = { boardId, colour, ...start, offersDraw: false, opponentOffersDraw: false };
  game.chess.isShown = true;
  game.tell(`You play ${colour} in a game of chess.`);
  amend(game, {});
}

export function hearStarted(game: Context, { boardId, team }: IncomingOf<"ChessStarted">): void {
  const match = matchAt(game, boardId);
  if (!match) return;
  const turn = COLOURS[team] ?? "white";
  game.chess.isShown = true;
  game.tell(
    `The game begins. ${turn === match.colour ? "You move" : "Your opponent moves"} first.`,
  );
  amend(game, { stage: "playing", board: { ...match.board, turn } });
}

/** Gives it in words. Without a move, the turn is passed. */
function play(game: Context, { board: before, moves }: Match, move: Move | undefined): string {
  const passedOn = { ...before, turn: opponentOf(before.turn), passed: undefined };
  const board = move ? afterMove(before, move) : passedOn;
  const words = move ? describeMove(before, move) : "pass";
  const standing = standingOf(board);
  amend(game, { board, standing, moves: [...moves, words], lastMove: move, sentMove: undefined });
  return words;
}

/** ACE ends no game between two players by itself, so the client says what the rules say. */
function concludeIfOver(game: Context): void {
  const { standing, board, colour } = game.chess.match as Match;
  if (standing === "stalemate") {
    game.tell("Stalemate.");
    offerDraw(game);
  } else if (standing === "checkmate") {
    game.tell("Checkmate.");
    if (board.turn === colour) game.act({ type: "QuitChess" });
  }
}

export function hearJudged(
  game: Context,
  { boardId, result }: IncomingOf<"ChessMoveJudged">,
): void {
  const match = matchAt(game, boardId);
  if (!match) return;
  if (result > 0) {
    play(game, match, match.sentMove);
    concludeIfOver(game);
  } else {
    game.tell(describeChessRefusal(result));
    amend(game, { sentMove: undefined });
  }
}

export function hearOpponent(game: Context, message: IncomingOf<"ChessOpponentMoved">): void {
  const { boardId, move } = message;
  const match = matchAt(game, boardId);
  if (!match) return;
  const opponent = game.objects.get(move.playerId)?.weenie.name ?? match.opponent;
  const who = opponent ?? "Your opponent";
  amend(game, { opponent });
  if (move.type === "Move") {
    const [from, to] = [move.from, move.to].map(({ x, y }) => squareAt(x, y));
    if (from === undefined || to === undefined || !match.board.pieces[from]) {
      game.warn("The server told of a chess move that does not fit the board.");
      return;
    }
    game.tell(`${who} plays ${play(game, match, { from, to })}.`);
    concludeIfOver(game);
  } else if (move.type === "Pass") {
    play(game, match, undefined);
    game.tell(`${who} passes.`);
  } else if (move.type === "Resign") {
    game.tell(`${who} resigns.`);
  } else if (move.type === "Stalemate") {
    hearDrawOffer(game, { boardId, on: true });
  }
}

export function hearDrawOffer(
  game: Context,
  { boardId, on }: { boardId: number; on: boolean },
): void {
  const match = matchAt(game, boardId);
  if (!match || match.opponentOffersDraw === on) return;
  const who = match.opponent ?? "Your opponent";
  game.tell(on ? `${who} offers a draw.` : `${who} no longer offers a draw.`);
  amend(game, { opponentOffersDraw: on });
}

function outcomeFor({ colour }: Match, winner: number): Outcome {
  if (COLOURS[winner]) return COLOURS[winner] === colour ? "won" : "lost";
  return winner === DRAWN ? "drawn" : "called off";
}

export function hearEnded(game: Context, { boardId, winner }: IncomingOf<"ChessEnded">): void {
  const match = matchAt(game, boardId);
  if (!match) return;
  const outcome = outcomeFor(match, winner);
  game.tell(ENDINGS[outcome]);
  amend(game, { stage: "over", outcome, sentMove: undefined });
}
