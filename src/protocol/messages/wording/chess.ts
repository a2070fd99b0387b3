const REFUSALS: ReadonlyMap<number, string> = new Map([
  [-2, "You are not playing at this board."],
  [-3, "It is not your turn."],
  [-100, "That piece does not move that way."],
  [-101, "That piece does not move so far."],
  [-102, "There is no piece on that square."],
  [-103, "That piece is your opponent's."],
  [-104, "That square is off the board."],
  [-105, "One of your own pieces is on that square."],
  [-106, "Your king would be in check."],
  [-107, "Another piece is in the way."],
  [-108, "A king in check may not castle."],
  [-109, "A king may not castle across a square that is attacked."],
  [-110, "The king or the rook has moved already."],
  [-111, "The server has lost track of the board."],
]);

/** For the `result` of a ChessMoveJudged that is not above zero. */
export function describeChessRefusal(result: number): string {
  return REFUSALS.get(result) ?? "The server does not allow that move.";
}
