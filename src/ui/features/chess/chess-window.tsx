import type { ComponentChild } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Match, recordOf } from "../../../game/features/chess/state.ts";
import { useAttempt } from "../../kit/attempt.ts";
import { useGame, useInterface } from "../../kit/context.ts";
import { GuardedButton } from "../../kit/guarded-button.tsx";
import { once } from "../../kit/once.ts";
import { Window } from "../../kit/window.tsx";
import { Chessboard } from "./board.tsx";

const PLACEMENT = { x: 0.5, y: 0.16, width: 35, height: 28.4 };
const OUTCOMES = {
  won: "You have won.",
  lost: "You have lost.",
  drawn: "It is a draw.",
  "called off": "The game was called off.",
};

function statusOf({ stage, outcome, standing, sentMove, board, colour }: Match): string {
  const verdict = {
    free: "",
    check: "Check. ",
    checkmate: "Checkmate. ",
    stalemate: "Stalemate. ",
  };
  if (outcome) return (standing === "check" ? "" : verdict[standing]) + OUTCOMES[outcome];
  if (stage === "waiting") return "Waiting for an opponent…";
  if (sentMove) return "Your piece is on its way…";
  if (standing.endsWith("mate")) return verdict[standing];
  return verdict[standing] + (board.turn === colour ? "Your move." : "Your opponent's move.");
}

function Moves({ moves }: Pick<Match, "moves">): ComponentChild {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => list.current?.scrollTo(0, list.current.scrollHeight), [moves]);
  const pairs = Array.from({ length: Math.ceil(moves.length / 2) }, (_, pair) => 2 * pair);
  return (
    <ol ref={list} class="list grow chess-moves" aria-label="Moves">
      {pairs.map((first) => (
        <li key={first}>
          <span class="aside">{first / 2 + 1}</span>
          <span>{moves[first]}</span>
          <span>{moves[first + 1]}</span>
        </li>
      ))}
    </ol>
  );
}

function Actions({ match }: { readonly match: Match }): ComponentChild {
  const attempt = useAttempt();
  const { stage, offersDraw, opponentOffersDraw, boardId } = match;
  const resign = (): Promise<boolean> => attempt(({ chess }) => chess.resign());
  if (stage !== "playing") {
    const isOver = stage === "over";
    const act = isOver ? () => attempt(({ chess }) => chess.join(boardId)) : resign;
    return (
      <button key={stage} type="button" {...once(act)}>
        {isOver ? "Play again" : "Leave the board"}
      </button>
    );
  }
  const offer = opponentOffersDraw ? "Accept the draw" : "Offer a draw";
  return (
    <>
      <button
        type="button"
        class={opponentOffersDraw && !offersDraw ? "primary" : undefined}
        {...once(() => attempt(({ chess }) => chess.offerDraw(!offersDraw)))}
      >
        {offersDraw ? "Withdraw the draw" : offer}
      </button>
      <GuardedButton verb="Resign" question="Give up the game of chess?" onConfirm={resign} />
    </>
  );
}

export function ChessWindow(): ComponentChild {
  const { page } = useInterface();
  const game = useGame("chess");
  const { match, isShown } = game.chess;
  if (!match || !isShown) return null;

  function close(): void {
    game.chess.show(false);
    if (match?.stage !== "over") page.notify("The game goes on. /chess shows the board again.");
  }

  const title = match.opponent ? `Chess with ${match.opponent}` : "Chess";
  return (
    <Window id="chess" title={title} placement={PLACEMENT} onClose={close}>
      <div class="chess grow">
        <Chessboard key={match.colour} match={match} />
        <div class="stack grow">
          <p role="status">{statusOf(match)}</p>
          <Moves moves={match.moves} />
          <Actions match={match} />
        </div>
      </div>
      <Footnote isOver={match.stage === "over"} />
    </Window>
  );
}

function Footnote({ isOver }: { readonly isOver: boolean }): ComponentChild {
  const { rank, won, lost } = recordOf(useGame("character"));
  return (
    <p class="row spread aside">
      <span>{!isOver && "Walking 40 m from the board gives the game up."}</span>
      <span>{`Rank ${rank}: ${won} won, ${lost} lost`}</span>
    </p>
  );
}
