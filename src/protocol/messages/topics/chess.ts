import { bool32, i32, u32 } from "../../../codec/numbers.ts";
import { struct } from "../../../codec/struct.ts";
import { type Cases, variant } from "../../../codec/variant.ts";

const square = struct({ x: i32, y: i32 });

const move = variant(u32, {
  Invalid: [0, { playerId: u32 }],
  Pass: [1, { playerId: u32 }],
  Resign: [2, { playerId: u32 }],
  Stalemate: [3, { playerId: u32 }],
  Place: [4, { playerId: u32, to: square }],
  Move: [5, { playerId: u32, from: square, to: square }],
  Select: [6, { playerId: u32, pieceId: u32 }],
});

/** A team of -1 is neither. */
const side = { boardId: u32, team: i32 };

export const chessEvents = {
  ChessJoined: [0x0281, side],
  ChessStarted: [0x0282, side],
  ChessMoveJudged: [0x0283, { boardId: u32, result: i32 }],
  ChessOpponentMoved: [0x0284, { ...side, move }],
  ChessDrawOffered: [0x0285, { ...side, on: bool32 }],
  ChessEnded: [0x028c, { boardId: u32, winner: i32 }],
} satisfies Cases;

export const chessActions = {
  JoinChess: [0x0269, side],
  QuitChess: [0x026a, {}],
  MoveChessPiece: [0x026b, { from: square, to: square }],
  PassChessTurn: [0x026d, {}],
  OfferChessDraw: [0x026e, { on: bool32 }],
} satisfies Cases;
