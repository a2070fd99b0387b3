import { ItemType, PhysicsState } from "../../protocol/messages/constants/objects.ts";
import { portal } from "../content/objects/fixtures.ts";
import { MARKETPLACE, type Placement } from "../content/objects/instances.ts";
import type { Weenie } from "../content/objects/weenie.ts";
import { spots } from "../content/places.ts";
import { ZONE_SETUP } from "../content/tables/ids.ts";

const FIRST_RECALL_CLASS = 100_500;
const ARENA_SPOTS = [1, 2, 3, 4, 5];
const STAMINA = 0x100;
const RESPOND_WITH_EMOTE = 0x800;

/**
 * ACE takes these recalls' destinations from portals with these class names, which stand nowhere.
 * Without them it sends players to cells of retail's world.
 */
export const recallPortals: readonly Weenie[] = [
  "portalmarketplace",
  ...ARENA_SPOTS.map((spot) => `portalpkarenanew${spot}`),
  ...ARENA_SPOTS.map((spot) => `portalpklarenanew${spot}`),
].map((className, index) =>
  portal({
    classId: FIRST_RECALL_CLASS + index,
    className,
    name: "Marketplace",
    destination: MARKETPLACE,
  }),
);

/**
 * ACE forbids a new character to recall until an emote says otherwise, as one does at the end of
 * retail's tutorial. This harmless hazard, which no client is told of, lies where characters start,
 * and does so a second after their first step.
 */
export const recallPermit: Placement = {
  position: spots.town,
  weenie: {
    classId: 100_003,
    className: "sandbox-recall-permit",
    type: "hotspot",
    properties: {
      name: "Recall Permit",
      setup: ZONE_SETUP,
      itemType: ItemType.miscellaneous,
      physicsState: PhysicsState.ethereal | PhysicsState.reportCollisions,
      stuck: true,
      serverOnly: true,
      hot: true,
      damage: 0,
      damageType: STAMINA,
      activationResponse: RESPOND_WITH_EMOTE,
    },
    emotes: {
      // It goes off every second, and clearing a flag is announced to everyone near.
      activation: [
        {
          type: "ifFlag",
          flag: "recallsDisabled",
          actions: [{ type: "clearFlag", flag: "recallsDisabled" }],
        },
      ],
    },
  },
};
