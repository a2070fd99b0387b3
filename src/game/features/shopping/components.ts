import { askingFirst, command, type Outcome, type SlashCommand } from "../../slash/command.ts";
import { GameError } from "../../waiting.ts";
import { buy } from "./commands.ts";
import type { Context } from "./feature.ts";
import { askingPrice } from "./prices.ts";
import type { Order, Vendor } from "./state.ts";

/** In the order of a component's `role`, which starts at 1. */
const KINDS = ["scarab", "herb", "powder", "potion", "talisman", "taper", "pea"];

const USAGE = `Write it as: /fillcomps [${KINDS.join("|")}] [most to spend], or /fillcomps clear`;

function kindOf({ assets: { tables } }: Context, classId: number): string | undefined {
  const [id = 0] = [...tables.componentClasses].find(([, other]) => other === classId) ?? [];
  const { name = "", role = 0 } = tables.components.get(id) ?? {};
  // A pea may have the role of what it splits into.
  return name.endsWith(" Pea") ? "pea" : KINDS[role - 1];
}

function ordersWithin(
  game: Context,
  vendor: Vendor,
  kind: string | undefined,
  budget: number,
): Order[] {
  let left = budget;
  return game.shopping.componentOrders.flatMap(({ id, amount: short = 0 }) => {
    const weenie = vendor.wares.find((ware) => ware.id === id)?.weenie;
    if (!weenie || (kind && kindOf(game, weenie.classId) !== kind)) return [];
    let amount = short;
    while (askingPrice(vendor, weenie, amount) > left) amount--;
    left -= askingPrice(vendor, weenie, amount);
    return amount > 0 ? [{ id, amount }] : [];
  });
}

function fill(rest: string, game: Context): Outcome {
  const [matched, kind, limit] = /^(?:([a-z]+?)s?)? ?(\d[\d,]*)?$/.exec(rest.toLowerCase()) ?? [];
  if (matched === undefined || (kind && !KINDS.includes(kind))) throw new GameError(USAGE);
  const { shopping } = game;
  if (!shopping.vendor) throw new GameError("Open a vendor's shop first.");
  const budget = limit ? Number(limit.replaceAll(",", "")) : Infinity;
  const orders = ordersWithin(game, shopping.vendor, kind, budget);
  if (orders.length > 0) return buy(game, orders);
  const price = limit ? " for that price" : "";
  return `This vendor has no ${kind ?? "component"}s that you are short of${price}.`;
}

/** One at a time, since ACE ignores retail's message for all of them. */
function clear(_: string, { options }: Context): Outcome {
  for (const classId of [...options.wantedComponents.keys()]) options.wantComponents(classId, 0);
  return "You now keep no components in stock.";
}

export const slash: readonly SlashCommand<Context>[] = [
  command(
    "fillcomps [kind] [most to spend]",
    "buy the spell components that you are short of",
    fill,
  ),
  askingFirst(
    "Clear",
    "Forget how many of each component you keep in stock?",
    command("fillcomps clear", "set the numbers that you keep to zero", clear),
  ),
];
