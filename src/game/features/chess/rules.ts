// Chess, as far as a client needs it. A server sends only moves, and ACE lets a king be left in check.

export const COLOURS = ["white", "black"] as const;
export type Colour = (typeof COLOURS)[number];
export type PieceKind = "pawn" | "knight" | "bishop" | "rook" | "queen" | "king";

export interface Piece {
  readonly colour: Colour;
  readonly kind: PieceKind;
}

/** From 0 for a1, along each rank, to 63 for h8. */
export type Square = number;

export interface Move {
  readonly from: Square;
  readonly to: Square;
}

export interface Board {
  readonly pieces: readonly (Piece | undefined)[];
  readonly turn: Colour;
  /** The squares of the rooks that may still castle. */
  readonly castlingRooks: readonly Square[];
  /** The square that a pawn has just passed over. */
  readonly passed?: Square | undefined;
}

export const SIDE = 8;
const KING_FILE = 4;
const BACK_RANK = [
  "rook",
  "knight",
  "bishop",
  "queen",
  "king",
  "bishop",
  "knight",
  "rook",
] as const;

type Step = readonly [files: number, ranks: number];

/** A step, and the same turned to each of the other three sides. */
const allRound = ([x, y]: Step): Step[] => [
  [x, y],
  [y, -x],
  [-x, -y],
  [-y, x],
];
const STRAIGHT = allRound([1, 0]);
const DIAGONAL = allRound([1, 1]);
const STEPS: Readonly<Record<Exclude<PieceKind, "pawn">, Step[]>> = {
  knight: [...allRound([1, 2]), ...allRound([2, 1])],
  bishop: DIAGONAL,
  rook: STRAIGHT,
  queen: [...STRAIGHT, ...DIAGONAL],
  king: [...STRAIGHT, ...DIAGONAL],
};

export const fileOf = (square: Square): number => square % SIDE;
export const rankOf = (square: Square): number => Math.floor(square / SIDE);
export const opponentOf = (colour: Colour): Colour => (colour === "white" ? "black" : "white");
const forwardOf = (colour: Colour): number => (colour === "white" ? 1 : -1);

/** Undefined if it is off the board. */
export function squareAt(file: number, rank: number): Square | undefined {
  return file >= 0 && file < SIDE && rank >= 0 && rank < SIDE ? rank * SIDE + file : undefined;
}

function stepped(square: Square, [files, ranks]: Step): Square | undefined {
  return squareAt(fileOf(square) + files, rankOf(square) + ranks);
}

function firstPieceOn(square: Square): Piece | undefined {
  const rank = rankOf(square);
  const colour = rank < SIDE / 2 ? "white" : "black";
  if (rank === 0 || rank === 7) return { colour, kind: BACK_RANK[fileOf(square)] };
  return rank === 1 || rank === 6 ? { colour, kind: "pawn" } : undefined;
}

export const FIRST_BOARD: Board = {
  pieces: Array.from({ length: SIDE * SIDE }, (_, square) => firstPieceOn(square)),
  turn: "white",
  castlingRooks: [0, 7, 56, 63],
};

function attackedFrom({ pieces }: Board, from: Square, { colour, kind }: Piece): Square[] {
  if (kind === "pawn")
    return [-1, 1].flatMap((side) => stepped(from, [side, forwardOf(colour)]) ?? []);
  const squares: Square[] = [];
  for (const step of STEPS[kind]) {
    for (let to = stepped(from, step); to !== undefined; to = stepped(to, step)) {
      squares.push(to);
      if (pieces[to] || kind === "knight" || kind === "king") break;
    }
  }
  return squares;
}

function isAttacked(board: Board, square: Square, by: Colour): boolean {
  return board.pieces.some(
    (piece, from) => piece?.colour === by && attackedFrom(board, from, piece).includes(square),
  );
}

export function isInCheck(board: Board, colour = board.turn): boolean {
  const king = board.pieces.findIndex((piece) => piece?.kind === "king" && piece.colour === colour);
  return isAttacked(board, king, opponentOf(colour));
}

function pawnAdvances({ pieces }: Board, from: Square, colour: Colour): Square[] {
  const one = stepped(from, [0, forwardOf(colour)]);
  if (one === undefined || pieces[one]) return [];
  const two = one + SIDE * forwardOf(colour);
  return rankOf(from) === (colour === "white" ? 1 : 6) && !pieces[two] ? [one, two] : [one];
}

function castlings(board: Board, king: Square, colour: Colour): Square[] {
  const rooks = board.castlingRooks.filter((rook) => rankOf(rook) === rankOf(king));
  return rooks.flatMap((rook) => {
    const way = Math.sign(rook - king);
    const between = board.pieces.slice(Math.min(king, rook) + 1, Math.max(king, rook));
    if (board.pieces[rook]?.colour !== colour || between.some(Boolean)) return [];
    const isSafe = [king, king + way].every((each) => !isAttacked(board, each, opponentOf(colour)));
    return isSafe ? king + 2 * way : [];
  });
}

/** Where the piece could go, were its own king of no concern. */
export function reachOf(board: Board, from: Square): Square[] {
  const piece = board.pieces[from];
  if (!piece) return [];
  const { colour, kind } = piece;
  const attacks = attackedFrom(board, from, piece).filter((to) => {
    const victim = board.pieces[to];
    if (victim) return victim.colour !== colour && victim.kind !== "king";
    return kind !== "pawn" || to === board.passed;
  });
  if (kind === "pawn") return [...pawnAdvances(board, from, colour), ...attacks];
  return kind === "king" ? [...attacks, ...castlings(board, from, colour)] : attacks;
}

export function legalMoves(board: Board): Move[] {
  return board.pieces
    .flatMap((piece, from) =>
      piece?.colour === board.turn ? reachOf(board, from).map((to) => ({ from, to })) : [],
    )
    .filter((move) => !isInCheck(afterMove(board, move), board.turn));
}

export function isCastling({ pieces }: Board, { from, to }: Move): boolean {
  return pieces[from]?.kind === "king" && fileOf(from) === KING_FILE && Math.abs(to - from) === 2;
}

export function isPromotion({ pieces }: Board, { from, to }: Move): boolean {
  return pieces[from]?.kind === "pawn" && rankOf(to) % (SIDE - 1) === 0;
}

/** Legal or not, since the server is the judge. A pawn always becomes a queen: the game has no way to choose. */
export function afterMove(board: Board, move: Move): Board {
  const { from, to } = move;
  const piece = board.pieces[from];
  if (!piece) return board;
  const { colour, kind } = piece;
  const pieces = board.pieces
    .with(from, undefined)
    .with(to, isPromotion(board, move) ? { colour, kind: "queen" } : piece);
  if (kind === "pawn" && to === board.passed) pieces[to - SIDE * forwardOf(colour)] = undefined;
  if (isCastling(board, move)) {
    const rook = to > from ? from + 3 : from - 4;
    [pieces[(from + to) / 2], pieces[rook]] = [pieces[rook], undefined];
  }
  const isKingsOwn = (rook: Square): boolean =>
    kind === "king" && board.pieces[rook]?.colour === colour;
  const castlingRooks = board.castlingRooks.filter(
    (rook) => rook !== from && rook !== to && !isKingsOwn(rook),
  );
  const passed = kind === "pawn" && Math.abs(to - from) === 2 * SIDE ? (from + to) / 2 : undefined;
  return { pieces, turn: opponentOf(colour), castlingRooks, passed };
}

/** How the side that is to move stands. */
export type Standing = "free" | "check" | "checkmate" | "stalemate";

export function standingOf(board: Board): Standing {
  const canMove = legalMoves(board).length > 0;
  if (isInCheck(board)) return canMove ? "check" : "checkmate";
  return canMove ? "free" : "stalemate";
}
