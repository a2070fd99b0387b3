import { GameError } from "../../waiting.ts";
import {
  afterMove,
  type Board,
  fileOf,
  isCastling,
  isPromotion,
  type Move,
  type PieceKind,
  rankOf,
  SIDE,
  type Square,
  standingOf,
} from "./rules.ts";

export const FILES = "abcdefgh";
const LETTERS: Readonly<Record<PieceKind, string>> = {
  pawn: "",
  knight: "N",
  bishop: "B",
  rook: "R",
  queen: "Q",
  king: "K",
};
const MARKS = { free: "", stalemate: "", check: "+", checkmate: "#" };

export function nameOfSquare(square: Square): string {
  return `${FILES[fileOf(square)]}${rankOf(square) + 1}`;
}

/** Such as "e2e4". */
export function nameOfMove({ from, to }: Move): string {
  return nameOfSquare(from) + nameOfSquare(to);
}

/** Takes "e2e4", "E2 E4" or "Ng1-f3". */
export function parseMove(text: string): Move {
  const pattern = /^[nbrqk]?([a-h])([1-8])\s*[-x]?\s*([a-h])([1-8])(?:=?q)?[+#]?$/;
  const parts = pattern.exec(text.trim().toLowerCase());
  if (!parts) throw new GameError("Write a move as its two squares, such as e2e4.");
  const squareOf = (at: number): Square =>
    FILES.indexOf(parts[at]) + SIDE * (Number(parts[at + 1]) - 1);
  return { from: squareOf(1), to: squareOf(3) };
}

/** In long algebraic notation, such as "Bf1xb5+". `board` is as it was before. */
export function describeMove(board: Board, move: Move): string {
  const next = afterMove(board, move);
  const mark = MARKS[standingOf(next)];
  if (isCastling(board, move)) return (move.to > move.from ? "O-O" : "O-O-O") + mark;
  const letter = LETTERS[board.pieces[move.from]?.kind ?? "pawn"];
  const [before, left] = [board, next].map(({ pieces }) => pieces.filter(Boolean).length);
  const squares = [move.from, move.to].map(nameOfSquare).join(left < before ? "x" : "-");
  return letter + squares + (isPromotion(board, move) ? "=Q" : "") + mark;
}

/** In Forsyth-Edwards notation, which chess engines read. The game has no fifty-move rule to count for. */
export function fenOf({ pieces, turn, castlingRooks, passed }: Board, moveNumber: number): string {
  const letters = pieces.map((piece) => {
    const letter = piece ? LETTERS[piece.kind] || "P" : "1";
    return piece?.colour === "black" ? letter.toLowerCase() : letter;
  });
  const ranks = Array.from({ length: SIDE }, (_, rank) =>
    letters.slice(rank * SIDE, (rank + 1) * SIDE).join(""),
  );
  const placing = ranks
    .reverse()
    .join("/")
    .replace(/1+/g, ({ length }) => String(length));
  const rights = [7, 0, 63, 56].map((rook, at) => (castlingRooks.includes(rook) ? "KQkq"[at] : ""));
  const target = passed === undefined ? "-" : nameOfSquare(passed);
  return `${placing} ${turn[0]} ${rights.join("") || "-"} ${target} 0 ${moveNumber}`;
}
