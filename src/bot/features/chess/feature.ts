// For its events, which the package's type declarations would otherwise leave out.
import "../../../game/features/chess/feature.ts";
import { fenOf, nameOfMove, parseMove } from "../../../game/features/chess/notation.ts";
import { legalMoves } from "../../../game/features/chess/rules.ts";
import { type ChessRecord, type Match, recordOf } from "../../../game/features/chess/state.ts";
import type { Cancellable } from "../../../game/waiting.ts";
import { options, thing } from "../../calls/arguments.ts";
import { flag, optional, text } from "../../calls/checks.ts";
import { Calls, feature } from "../../feature.ts";
import type { Identified } from "../../views.ts";

type Told = "colour" | "stage" | "outcome" | "standing" | "moves" | "opponent";

export interface ChessMatch extends Pick<Match, Told | "offersDraw" | "opponentOffersDraw"> {
  readonly isMyTurn: boolean;
  /** The position, in Forsyth-Edwards notation. */
  readonly fen: string;
}

export class ChessCalls extends Calls {
  /** The game that is on, or else the last. */
  get current(): ChessMatch | undefined {
    const chess = this.gameIfAny?.chess;
    if (!chess?.match) return undefined;
    const { colour, stage, outcome, standing, moves, opponent, board } = chess.match;
    const { offersDraw, opponentOffersDraw } = chess.match;
    const fen = fenOf(board, Math.floor(moves.length / 2) + 1);
    const told = { colour, stage, outcome, standing, moves: [...moves], opponent };
    return { ...told, offersDraw, opponentOffersDraw, isMyTurn: chess.isMyTurn, fen };
  }

  /** Such as "e2e4". There are none unless it is the bot's turn. */
  get legalMoves(): string[] {
    const chess = this.gameIfAny?.chess;
    return chess?.match && chess.isMyTurn ? legalMoves(chess.match.board).map(nameOfMove) : [];
  }

  get record(): ChessRecord {
    return recordOf(this.game);
  }

  /** Walks to the board, and settles once the bot has a side. The game begins when both are taken. */
  async join(board: Identified, options: Cancellable = {}): Promise<void> {
    await this.game.chess.join(board.id, this.limit(options));
  }

  /** Takes two squares, such as "e2e4", or "e1g1" to castle. Settles when the piece has got there. */
  async move(move: string, options: Cancellable = {}): Promise<void> {
    await this.game.chess.move(parseMove(move), this.limit(options));
  }

  /** Also accepts the opponent's offer. With false, it withdraws the bot's own. */
  offerDraw(on = true): void {
    this.game.chess.offerDraw(on);
  }

  /** ACE leaves the turn where it is. */
  pass(): void {
    this.game.chess.pass();
  }

  async resign(options: Cancellable = {}): Promise<void> {
    await this.game.chess.resign(this.limit(options));
  }
}

export const chess = feature({
  calls: ChessCalls,
  group: "chess",
  checks: {
    join: { board: thing, options },
    move: { move: text, options },
    offerDraw: { on: optional(flag) },
    pass: {},
    resign: { options },
  },
  events: ["chess"],
});
