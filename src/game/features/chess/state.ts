import type { Context } from "./feature.ts";
import type { Board, Colour, Move, Standing } from "./rules.ts";

export type Outcome = "won" | "lost" | "drawn" | "called off";

export interface Match {
  /** Of the chessboard in the world. */
  readonly boardId: number;
  readonly colour: Colour;
  /** It is "waiting" until there is an opponent. */
  readonly stage: "waiting" | "playing" | "over";
  readonly outcome?: Outcome;
  readonly board: Board;
  readonly standing: Standing;
  /** In long algebraic notation. */
  readonly moves: readonly string[];
  readonly lastMove?: Move | undefined;
  /** Ours, until the server has judged it. It does that once the piece has walked there. */
  readonly sentMove?: Move | undefined;
  /** Known from the opponent's first move, unless that is the server's own player. */
  readonly opponent?: string | undefined;
  readonly offersDraw: boolean;
  readonly opponentOffersDraw: boolean;
}

export class Chess {
  /** It stays after its end, until the next. */
  match: Match | undefined;
  /** Whether the page shows the board. */
  isShown = false;

  get isMyTurn(): boolean {
    const { match } = this;
    if (match?.stage !== "playing" || match.sentMove) return false;
    return match.board.turn === match.colour && ["free", "check"].includes(match.standing);
  }
}

export function amend(game: Context, change: Partial<Match>): void {
  const { chess, events } = game;
  if (chess.match) chess.match = { ...chess.match, ...change };
  events.post("chess", undefined);
}

export interface ChessRecord {
  readonly rank: number;
  readonly played: number;
  readonly won: number;
  readonly lost: number;
}

/** Among a character's integer properties. */
const RECORD_IDS = { rank: 181, played: 182, won: 183, lost: 184 };
const FIRST_RANK = 1400;

export function recordOf({ character }: Pick<Context, "character">): ChessRecord {
  const read = (name: keyof ChessRecord, otherwise = 0): number =>
    character.properties.integers.get(RECORD_IDS[name]) ?? otherwise;
  return {
    rank: read("rank", FIRST_RANK),
    played: read("played"),
    won: read("won"),
    lost: read("lost"),
  };
}
