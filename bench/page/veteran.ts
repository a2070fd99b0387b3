import { decodeServerMessage, encodeServerMessage } from "../../src/protocol/messages/server.ts";
import { veteranMessages } from "../../test/game/veteran.ts";
import { eachFrame, playing } from "./stopwatches.ts";

/** As if the server had sent them. It knows nothing of it, and refuses every cast. */
export async function becomeVeteran(): Promise<void> {
  const { link, assets, playerId } = playing().game;
  const news = veteranMessages(assets.tables, playerId).map(encodeServerMessage);
  const drain = link.drain.bind(link);
  link.drain = () => [...drain(), ...news.splice(0).map(decodeServerMessage)];
  await eachFrame(() => news.length === 0);
}

/** Milliseconds for what a click or a key sets off: scripts, drawing the components, and layout. */
async function costOf(act: () => unknown): Promise<number> {
  await eachFrame(() => true);
  const start = performance.now();
  act();
  // A list draws, measures its rows, and draws again, each in a microtask.
  for (let turn = 0; turn < 20; turn++) await undefined;
  document.body.getBoundingClientRect();
  return performance.now() - start;
}

function find<Found extends HTMLElement>(selector: string): Found {
  const found = document.querySelector<Found>(selector);
  if (!found) throw new Error(`The page has no ${selector}.`);
  return found;
}

export function timeClick(selector: string): Promise<number> {
  return costOf(() => find(selector).click());
}

export function timeTyping(selector: string, text: string): Promise<number> {
  return costOf(() => {
    const box = find<HTMLInputElement>(selector);
    box.value = text;
    box.dispatchEvent(new Event("input"));
  });
}

/** Drags the spellbook from end to end, and gives the frames until the last rows have their icons. */
export async function flingSpellbook(): Promise<number> {
  const list = find('[role="listbox"][aria-label="Spells"]');
  const STEPS = 60;
  let step = 0;
  await eachFrame(() => {
    list.scrollTop = (list.scrollHeight * ++step) / STEPS;
    return step > STEPS;
  });
  const isPainted = (canvas: HTMLCanvasElement): boolean =>
    canvas.getContext("2d", { willReadFrequently: true })?.getImageData(16, 16, 1, 1).data[3] !== 0;
  let frames = 0;
  await eachFrame(() => ++frames > 0 && [...list.querySelectorAll("canvas")].every(isPainted));
  return frames;
}
