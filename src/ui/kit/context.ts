import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Game } from "../../game/game.ts";
import type { StateClass } from "../feature.ts";
import type { Props } from "../page.ts";
import type { Followed } from "./game-watch.ts";

export const InterfaceContext = createContext<Props | undefined>(undefined);

/** The page's state and commands, for a component at any depth. */
export function useInterface(): Props {
  const props = useContext(InterfaceContext);
  if (!props) throw new Error("This component belongs within the interface.");
  return props;
}

/**
 * The game. The component is drawn again whenever one of the named features changes.
 * A child whose props stay the same is not, so each component names what it reads itself.
 */
export function useGame(...names: Followed[]): Game {
  return useInterface().page.watch.follow(names);
}

export function usePageState<State extends object>(kind: StateClass<State>): State {
  return useInterface().page.stateOf(kind);
}
