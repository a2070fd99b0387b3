import type { Feature } from "../../feature.ts";
import { key } from "../../keys/actions.ts";

export const mainScreen = {
  keys: {
    Windows: {
      hideInterface: key("Hide the interface", ["NumpadMultiply"], ({ isBare }) => {
        isBare.value = !isBare.value;
      }),
    },
  },
  help: { Windows: { "Close, stop or deselect": "Escape" } },
} satisfies Feature;
