import { type ContextOf, feature } from "../../feature.ts";
import { character } from "../character/feature.ts";
import { join, move, offerDraw, pass, resign, show } from "./commands.ts";
import { slash } from "./slash.ts";
import { Chess } from "./state.ts";
import {
  hearDrawOffer,
  hearEnded,
  hearJoined,
  hearJudged,
  hearOpponent,
  hearStarted,
} from "./tidings.ts";

declare module "../../events.ts" {
  interface GameEvents {
    /** A game of chess has begun, changed or ended. */
    chess: undefined;
  }
}

const needs = [character];
export type Context = ContextOf<typeof needs, { chess: Chess }>;

/** A game at one of the world's chessboards. The server tells of moves, and the board is kept here. */
export const chess = feature({
  name: "chess",
  needs,
  state: () => new Chess(),
  hears: {
    ChessJoined: hearJoined,
    ChessStarted: hearStarted,
    ChessMoveJudged: hearJudged,
    ChessOpponentMoved: hearOpponent,
    ChessDrawOffered: hearDrawOffer,
    ChessEnded: hearEnded,
  },
  commands: { join, move, pass, offerDraw, resign, show },
  slash,
});
