import { beside } from "../game/rig.ts";
import { teleloc } from "../scenarios/rig/whereabouts.ts";

/** Sets a board up where the bot stands, runs `play` with the bot at its edge, and clears it away. */
export async function atBoard(bot, spot, play) {
  async function goTo(where) {
    bot.say(teleloc(where));
    await bot.waitForEvent("arrived");
  }
  await goTo(spot);
  // ACE's @create refuses a chessboard.
  bot.say("@createinst chessboard");
  const board = await bot.waitForObject(
    ({ name, distance }) => /chess/i.test(name) && distance < 3,
  );
  const edge = beside(spot, 5.5, 0);
  try {
    await goTo(edge);
    await play(board, edge);
  } finally {
    await bot.appraise(board);
    bot.say("@removeinst");
    await bot.waitFor(() => bot.objects({ id: board.id }).length === 0);
  }
}
