import { isChessboard } from "../../../game/features/chess/commands.ts";
import type { Feature } from "../../feature.ts";
import { ChessWindow } from "./chess-window.tsx";
import "./chess.css";

export const chess = {
  hud: { windows: [ChessWindow] },
  items: {
    use: ({ game, object }) =>
      isChessboard(object.weenie) && object.position ? () => game.chess.join(object.id) : undefined,
  },
} satisfies Feature;
