import { CHAR_GEN_ID } from "../../../dat/records/tables/char-gen.ts";
import type { Seconds } from "../../../geometry/scalar.ts";
import { type ContextOf, feature } from "../../feature.ts";
import { command } from "../../slash/command.ts";
import { type Cancellable, GameError } from "../../waiting.ts";
import { character } from "../character/feature.ts";
import { type Looks, looksOf, type Sitter, type Style, styleOf } from "./styles.ts";

export interface Barber {
  /** How the character looked when it paid. The visit lasts until it is used, or a logout. */
  visit: Looks | undefined;
  /** Whether the page shows the choices. */
  isSeated: boolean;
}

declare module "../../events.ts" {
  interface GameEvents {
    /** A barber has been paid, and waits to be told a style. */
    barber: undefined;
  }
}

const needs = [character];
type Context = ContextOf<typeof needs, { barber: Barber }>;

/** The new looks travel apart from the answers to pings, and may be a little behind. */
const PATIENCE: Seconds = 2;

export const barber = feature({
  name: "barber",
  needs,
  state: (): Barber => ({ visit: undefined, isSeated: false }),
  hears: {
    StartBarber({ barber, events }, { type, ...looks }) {
      barber.visit = looks;
      barber.isSeated = true;
      events.post("barber", undefined);
    },
  },
  commands: { sitter, currentStyle, restyle, sit, leave },
  slash: [
    command<Context>("barber", "go back to a barber whom you have paid", (_, game) => sit(game)),
  ],
});

function visitOf({ barber }: Context): Looks {
  if (barber.visit) return barber.visit;
  throw new GameError("Pay a barber first.");
}

async function sitter({ assets: { records }, character }: Context): Promise<Sitter> {
  const { heritages } = await records.get("CharGen", CHAR_GEN_ID);
  const heritage = character.integer("heritage");
  const gender = heritages.get(heritage)?.genders.get(character.integer("gender"));
  if (gender) return { heritage, gender, records };
  throw new GameError("Your data files offer no looks for your heritage.");
}

async function currentStyle(game: Context): Promise<Style> {
  return styleOf(await sitter(game), visitOf(game));
}

function sit(game: Context): void {
  visitOf(game);
  game.barber.isSeated = true;
}

function leave({ barber, tell }: Context): void {
  barber.isSeated = false;
  tell("The barber will wait until you log out. Type /barber to choose your looks.");
}

/** Changes what is named, and keeps the rest. */
function restyle(game: Context, changes: Partial<Style>, options: Cancellable = {}): Promise<void> {
  const { barber, playerId, requests } = game;
  return requests.inTurn(options, async () => {
    const looks = await looksOf(await sitter(game), { ...(await currentStyle(game)), ...changes });
    let deadline = Infinity;
    await requests.ask({
      purpose: "change your looks",
      action: { type: "FinishBarber", ...looks },
      signal: options.signal,
      // Whatever ACE makes of it, the visit is over.
      begin: () => Object.assign(barber, { visit: undefined, isSeated: false }),
      judge(message) {
        if (message.type === "Pong") deadline = game.now + PATIENCE;
        return message.type === "UpdateAppearance" && message.objectId === playerId
          ? "done"
          : undefined;
      },
      review: () => (game.now > deadline ? "refused" : undefined),
    });
  });
}
