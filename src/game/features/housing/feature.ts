import { feature } from "../../feature.ts";
import { slash } from "./slash.ts";

export const housing = feature({
  name: "housing",
  hears: {
    HouseGuests({ tell }, { guests }) {
      tell(`Guests: ${[...guests.values()].map(({ name }) => name).join(", ") || "none"}.`);
    },
    HousesForSale: ({ tell }, { total }) => tell(`${total} of those are for sale.`),
  },
  slash,
  helpTopic: "house",
});
