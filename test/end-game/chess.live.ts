// @module-tag external
import { expect } from "vitest";
import { spots } from "../../src/sandbox/content/places.ts";
import { beside } from "../game/rig.ts";
import { scenario } from "../scenarios/rig/scenario.ts";
import { atBoard } from "./chessboard.ts";

const LAWN = spots.wilderness;
const SLOW = { timeout: 300_000 };

async function moveInTurn(player, move) {
  await player.until(() => player.chess.current.isMyTurn, 60);
  await player.chess.move(move);
}

scenario("two clients play to a checkmate, and then agree a draw", SLOW, async ({ join }) => {
  const [ann, bob, cy] = await Promise.all([join(), join(), join()]);
  await atBoard(ann, LAWN, async (board, edge) => {
    await Promise.all([bob.goTo(beside(edge, 0, 2)), cy.goTo(beside(edge, 0, -2))]);
    await Promise.all([ann.chess.join(board), ann.chess.join(board)]);
    expect(ann.chess.current).toMatchObject({ colour: "white", stage: "waiting" });
    await bob.chess.join(board);
    await expect(cy.chess.join(board)).rejects.toThrow(/Two others/);

    const moves = ["e2e4", "f7f5", "e4f5", "g7g5", "d1h5"];
    for (const [index, move] of moves.entries()) await moveInTurn([ann, bob][index % 2], move);
    await Promise.all([ann, bob].map((each) => each.until(() => each.chess.current.outcome)));
    const played = ["e2-e4", "f7-f5", "e4xf5", "g7-g5", "Qd1-h5#"];
    expect(ann.chess.current).toMatchObject({ outcome: "won", moves: played, opponent: bob.name });
    expect(bob.chess.current).toMatchObject({ outcome: "lost", fen: ann.chess.current.fen });
    await ann.until(() => ann.chess.record.rank > 1400);
    expect(ann.chess.record).toMatchObject({ played: 1, won: 1, lost: 0 });

    await bob.chess.join(board);
    await ann.chess.join(board);
    await bob.until(() => bob.chess.current.isMyTurn);
    bob.chess.pass();
    bob.chess.offerDraw();
    await ann.until(() => ann.chess.current.opponentOffersDraw);
    expect(bob.chess.current.isMyTurn).toBe(true);
    ann.chess.offerDraw();
    await bob.until(() => bob.chess.current.outcome === "drawn");
  });
});

scenario("a client plays against the server's own player", SLOW, async ({ join }) => {
  const ann = await join();
  await atBoard(ann, LAWN, async (board) => {
    await ann.chess.join(board);
    await ann.chess.resign();
    expect(ann.chess.current.outcome).toBe("called off");

    ann.say("@modifydouble chess_ai_start_time 1");
    await ann.hears(/successfully updated/i);
    await ann.chess.join(board).finally(() => ann.say("@modifydouble chess_ai_start_time -1"));

    for (const move of ["g1f3", "g2g3", "f1g2", "e1g1"]) await moveInTurn(ann, move);
    await ann.until(() => ann.chess.current.isMyTurn, 60);
    expect(ann.chess.current.moves).toHaveLength(8);
    expect(ann.chess.current.moves[6]).toBe("O-O");
    await ann.chess.resign();
    expect(ann.chess.current).toMatchObject({ outcome: "lost", opponent: undefined });
  });
});
