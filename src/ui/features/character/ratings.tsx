import type { ComponentChild } from "preact";
import { useEffect, useState } from "preact/hooks";
import { augmentationsOf } from "../../../game/features/character/augmentations.ts";
import { type Ratings, ratingsIn } from "../../../game/features/character/ratings.ts";
import { useGame } from "../../kit/context.ts";
import { Figures } from "../../kit/figures.tsx";

const LABELS: Readonly<Record<keyof Ratings, string>> = {
  damage: "Damage",
  damageResistance: "Damage resistance",
  criticalChance: "Critical chance",
  criticalResistance: "Critical resistance",
  criticalDamage: "Critical damage",
  criticalDamageResistance: "Critical damage resistance",
  healing: "Healing",
  vitality: "Vitality",
  netherResistance: "Nether resistance",
  damageOverTimeResistance: "Resistance to damage over time",
  drainResistance: "Drain resistance",
  playerKillerDamage: "Damage to players",
  playerKillerDamageResistance: "Resistance to players",
};

/** Milliseconds. A suit goes on piece by piece, and its spells come in a flurry. */
const SETTLING = 300;

/** Asks the server afresh whenever something that adds to them has changed. */
function useRatings(): Ratings | undefined {
  const game = useGame("character", "enchantments", "inventory");
  const { appraisal, character, enchantments, inventory, playerId } = game;
  const [ratings, setRatings] = useState<Ratings>();
  const gear = [...inventory.wornSlots].join();
  const bought = augmentationsOf(character).reduce((sum, { count }) => sum + count, 0);
  useEffect(() => {
    const asking = new AbortController();
    async function ask(): Promise<void> {
      setRatings(ratingsIn(await appraisal.appraise(playerId, { signal: asking.signal })));
    }
    // If it fails, the last figures stay until the next change.
    const timer = setTimeout(() => ask().catch(() => undefined), ratings ? SETTLING : 0);
    return () => {
      clearTimeout(timer);
      asking.abort();
    };
  }, [gear, bought, enchantments.all]);
  return ratings;
}

export function RatingFigures(): ComponentChild {
  const ratings = useRatings();
  if (!ratings) return null;
  const rows = (Object.keys(LABELS) as (keyof Ratings)[])
    .filter((name) => ratings[name] !== 0)
    .map((name) => [LABELS[name], ratings[name]] as const);
  return (
    <section aria-label="Ratings">
      <h4 class="divider">Ratings</h4>
      {rows.length > 0 ? <Figures rows={rows} /> : <p class="lore">You have none.</p>}
    </section>
  );
}
