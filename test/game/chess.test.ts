import { describe, expect, test } from "vitest";
import { Bot } from "../../src/bot/bot.ts";
import { describeMove, fenOf, parseMove } from "../../src/game/features/chess/notation.ts";
import { afterMove, FIRST_BOARD, legalMoves } from "../../src/game/features/chess/rules.ts";
import { say } from "../../src/game/slash/say.ts";
import { useRigs } from "./rig.ts";
import { event } from "./server-words.ts";

const KINDS = { p: "pawn", n: "knight", b: "bishop", r: "rook", q: "queen", k: "king" };

function boardOf(placing, castlingRooks = []) {
  const letters = placing
    .split("/")
    .reverse()
    .join("")
    .replace(/\d/g, (n) => ".".repeat(n));
  const pieces = [...letters].map((letter) => {
    const kind = KINDS[letter.toLowerCase()];
    return kind && { kind, colour: letter < "a" ? "white" : "black" };
  });
  return { pieces, turn: "white", castlingRooks };
}

describe("the rules", () => {
  const count = (board, depth) =>
    legalMoves(board).reduce(
      (n, move) => n + (depth > 1 ? count(afterMove(board, move), depth - 1) : 1),
      0,
    );

  // The counts that chess programmers call perft, for positions in which no pawn is promoted yet.
  test.each([
    [FIRST_BOARD, 2, 400],
    [boardOf("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R", [0, 7, 56, 63]), 2, 2039],
    [boardOf("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8"), 3, 2812],
  ])("give the known number of games %#", (board, depth, games) => {
    expect(count(board, depth)).toBe(games);
  });

  test("a game is written down, with a capture in passing, castling and a promotion", () => {
    let board = FIRST_BOARD;
    const typed = "e2e4 g8f6 e4e5 d7d5 E5-D6 h8g8 Ng1-f3 b8c6 f1b5 a7a6 e1g1 a6b5 d6c7 h7h6 c7d8";
    const written = typed.split(" ").map((text) => {
      const [before, move] = [board, parseMove(text)];
      board = afterMove(board, move);
      return describeMove(before, move);
    });
    expect([written[4], written[10], written[14]]).toEqual(["e5xd6", "O-O", "c7xd8=Q+"]);
    expect(fenOf(board, 8)).toBe("r1bQkbr1/1p2ppp1/2n2n1p/1p6/8/5N2/PPPP1PPP/RNBQ1RK1 b q - 0 8");
  });
});

describe("a match", () => {
  const newRig = useRigs();
  const boardId = 0x7a7b5000;
  const onWire = (square) => ({ x: square % 8, y: square >> 3 });

  async function seated(team) {
    const rig = await newRig().enter();
    const bot = new Bot({ game: rig.game });
    /** Answers the pings too, as a server would. */
    async function hear(type, fields) {
      await rig.step();
      const pings = rig.link.sent.filter(({ action }) => action?.type === "Ping" && !action.isDone);
      for (const { action } of pings) action.isDone = true;
      rig.hear(...pings.map(() => event({ type: "Pong" })), event({ type, boardId, ...fields }));
      await rig.step();
      await rig.step();
    }
    function opponentPlays(text) {
      const { from, to } = parseMove(text);
      const move = { type: "Move", playerId: 0, from: onWire(from), to: onWire(to) };
      return hear("ChessOpponentMoved", { team: 1 - team, move });
    }
    const play = (text) =>
      Promise.all([bot.chess.move(text), hear("ChessMoveJudged", { result: 1 })]);
    const said = () => rig.take().filter(({ type }) => type.includes("Chess"));
    await hear("ChessJoined", { team });
    await hear("ChessStarted", { team: 0 });
    return { rig, bot, hear, opponentPlays, play, said };
  }

  test("sends no move that the rules forbid, and concedes a checkmate", async () => {
    const { rig, bot, hear, opponentPlays, play, said } = await seated(0);
    await expect(bot.chess.move("e2e5")).rejects.toThrow("That pawn cannot go to e5.");
    await expect(bot.chess.move("e7e5")).rejects.toThrow("You have no piece on e7.");
    await expect(bot.chess.move("castle")).rejects.toThrow(/such as e2e4/);
    await play("f2f3");
    expect(said()).toEqual([{ type: "MoveChessPiece", from: { x: 5, y: 1 }, to: { x: 5, y: 2 } }]);
    await expect(bot.chess.move("g2g4")).rejects.toThrow("It is not your turn.");
    await opponentPlays("e7e5");
    await play("g2g4");
    await opponentPlays("d8h4");
    expect(bot.chess.current).toMatchObject({ standing: "checkmate", isMyTurn: false });
    await expect(bot.chess.move("a2a3")).rejects.toThrow("Your king would be in check.");
    expect(said().at(-1)).toEqual({ type: "QuitChess" });
    await hear("ChessEnded", { winner: 1 });
    await hear("ChessEnded", { boardId: 0, winner: -2 });
    expect(bot.chess.current.outcome).toBe("lost");
    expect(rig.heard.chat.slice(-3).map(({ text }) => text)).toEqual([
      "Your opponent plays Qd8-h4#.",
      "Checkmate.",
      "You have lost the game of chess.",
    ]);
  });

  test("takes back a move that the server refuses, and keeps one that was only cancelled", async () => {
    const { bot, hear } = await seated(0);
    const refused = expect(bot.chess.move("e2e4")).rejects.toMatchObject({ code: -107 });
    await expect(bot.chess.move("d2d4")).rejects.toThrow(/has not been made yet/);
    await hear("ChessMoveJudged", { result: -107 });
    await refused;
    expect(bot.chess.legalMoves).toHaveLength(20);

    const stopper = new AbortController();
    const cancelled = expect(bot.chess.move("d2d4", { signal: stopper.signal })).rejects.toThrow();
    stopper.abort();
    await hear("ChessMoveJudged", { result: 1 });
    await cancelled;
    expect(bot.chess.current.moves).toEqual(["d2-d4"]);
  });

  test("follows offers of a draw, passes, and moves that make no sense", async () => {
    const { rig, bot, hear, opponentPlays, said } = await seated(1);
    await opponentPlays("e4e5");
    expect(rig.heard.warning).toEqual([expect.stringMatching(/does not fit/)]);
    await hear("ChessOpponentMoved", { team: 0, move: { type: "Pass", playerId: 0 } });
    await hear("ChessDrawOffered", { team: 0, on: true });
    expect(bot.chess.current).toMatchObject({ isMyTurn: true, opponentOffersDraw: true });
    say(rig.game, "/chess pass");
    say(rig.game, "/chess draw");
    await hear("ChessEnded", { winner: -1 });
    expect(said()).toEqual([{ type: "PassChessTurn" }, { type: "OfferChessDraw", on: true }]);
    expect(bot.chess.current.outcome).toBe("drawn");
  });
});
