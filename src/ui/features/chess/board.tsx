import type { ComponentChild } from "preact";
import { useState } from "preact/hooks";
import { FILES, nameOfSquare } from "../../../game/features/chess/notation.ts";
import {
  afterMove,
  fileOf,
  legalMoves,
  type PieceKind,
  rankOf,
  SIDE,
  type Square,
} from "../../../game/features/chess/rules.ts";
import type { Match } from "../../../game/features/chess/state.ts";
import { useAttempt } from "../../kit/attempt.ts";
import { useGame } from "../../kit/context.ts";
import { roveFocus } from "../../kit/roving.ts";

/** The solid figures, for both sides. The mark after the pawn keeps it from being drawn as an emoji. */
const FIGURES: Readonly<Record<PieceKind, string>> = {
  pawn: "♟\ufe0e",
  knight: "♞",
  bishop: "♝",
  rook: "♜",
  queen: "♛",
  king: "♚",
};

/** In reading order. Each player's own pieces are at the foot. */
const FROM_WHITE = Array.from(
  { length: SIDE * SIDE },
  (_, place) => (SIDE - 1 - rankOf(place)) * SIDE + fileOf(place),
);
const SQUARES = { white: FROM_WHITE, black: FROM_WHITE.toReversed() };
const KING_PAWNS = { white: 12, black: 52 };

/** A piece is chosen and then its square, each by a click, or by the arrows and Enter. */
export function Chessboard({ match }: { readonly match: Match }): ComponentChild {
  const { chess } = useGame("chess");
  const attempt = useAttempt();
  const { board, colour, sentMove, lastMove, standing } = match;
  const [cursor, setCursor] = useState(KING_PAWNS[colour]);
  const [choice, setChoice] = useState<{ square: Square; moveCount: number }>();
  const chosen =
    chess.isMyTurn && choice?.moveCount === match.moves.length ? choice.square : undefined;
  const targets =
    chosen === undefined ? [] : legalMoves(board).filter(({ from }) => from === chosen);
  const { pieces } = sentMove ? afterMove(board, sentMove) : board;
  const latest = sentMove ?? lastMove;

  function press(square: Square, { detail }: MouseEvent): void {
    if (detail > 1) return;
    const isOwn = board.pieces[square]?.colour === colour;
    setChoice(isOwn && square !== chosen ? { square, moveCount: match.moves.length } : undefined);
    if (!isOwn && chosen !== undefined)
      void attempt(() => chess.move({ from: chosen, to: square }));
  }

  function steer(event: KeyboardEvent): void {
    if (event.key === "Escape" && chosen !== undefined) {
      event.preventDefault();
      setChoice(undefined);
    } else {
      roveFocus(event);
    }
  }

  function drawn(square: Square, place: number): ComponentChild {
    const piece = pieces[square];
    const isTarget = targets.some(({ to }) => to === square);
    const isKingToMove = piece?.kind === "king" && piece.colour === board.turn && !sentMove;
    const marks = [
      (fileOf(square) + rankOf(square)) % 2 === 0 && "dark",
      isTarget && "reachable",
      (square === latest?.from || square === latest?.to) && "latest",
      isKingToMove && standing.startsWith("check") && "checked",
    ];
    const words = [nameOfSquare(square), piece && `${piece.colour} ${piece.kind}`];
    return (
      <button
        key={square}
        type="button"
        class={marks.filter(Boolean).join(" ")}
        aria-label={[...words, isTarget && "can be reached"].filter(Boolean).join(", ")}
        aria-pressed={square === chosen}
        tabIndex={square === cursor ? 0 : -1}
        onFocus={() => setCursor(square)}
        onClick={(event) => press(square, event)}
      >
        {fileOf(place) === 0 && <small class="rank">{rankOf(square) + 1}</small>}
        {rankOf(place) === SIDE - 1 && <small class="file">{FILES[fileOf(square)]}</small>}
        {piece && <span class={piece.colour}>{FIGURES[piece.kind]}</span>}
      </button>
    );
  }

  return (
    <div class="chessboard" role="toolbar" aria-label="Chessboard" onKeyDown={steer}>
      {SQUARES[colour].map(drawn)}
    </div>
  );
}
