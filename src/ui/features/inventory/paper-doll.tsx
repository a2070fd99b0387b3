import type { ComponentChild } from "preact";
import { useMemo } from "preact/hooks";
import { isSecondWeapon, MAIN_HAND } from "../../../game/features/inventory/equipping.ts";
import { objectFor } from "../../../game/things.ts";
import { Slot } from "../../../protocol/messages/constants/items.ts";
import { handle } from "../../items/gestures.ts";
import { ItemSlot } from "../../items/item-slot.tsx";
import { useGame, useInterface } from "../../kit/context.ts";
import { type DropZone, dropZone } from "../../kit/dragging.ts";
import { Portrait } from "../../kit/portrait.tsx";
import { chooseByArrows, useKeptFocus } from "../../kit/roving.ts";
import type { Page } from "../../page.ts";

/** Its outline is strokes in a square of 24. */
type Place = readonly [name: string, slots: number, outline: string];

const BRACELET = "M4 12a8 5 0 1 0 16 0a8 5 0 1 0-16 0M5 13.5c2-4 12-4 14 0";
const RING = "M6.5 15a5.5 5.5 0 1 0 11 0a5.5 5.5 0 1 0-11 0M12 9.5L9 6l3-2.5L15 6z";
const SIGIL = "M12 3l8 4.5v9L12 21l-8-4.5v-9z";

const GARMENTS: readonly Place[] = [
  ["Head", Slot.head, "M5 20v-9a7 7 0 0 1 14 0v9l-5-2v-5h-4v5zM12 4v6"],
  ["Cloak", Slot.cloak, "M9 4h6l5 16c-5 1-11 1-16 0zM9 4l3 4 3-4M12 8v12"],
  ["Chest", Slot.chestArmour, "M8 4c1 3 7 3 8 0l4 2-2 6v6l-6 2-6-2v-6L4 6zM12 7v13"],
  ["Upper arms", Slot.upperArmArmour, "M4 11c0-9 16-9 16 0zM5 11l1 4h12l1-4M7 15l1 4h8l1-4"],
  ["Abdomen", Slot.abdomenArmour, "M5 6h14v4H5zM5 10l-2 9h7l2-5 2 5h7l-2-9"],
  ["Lower arms", Slot.lowerArmArmour, "M7 4h10l-2 16H9zM7.5 9h9M8.5 15h7"],
  ["Upper legs", Slot.upperLegArmour, "M4 5h7l-1 14H6zM13 5h7l-2 14h-4z"],
  ["Hands", Slot.hands, "M9 21v-3l-5-6 2-1 3 2V5l8-1 1 9-2 5v3zM12 5v6M15 4.5V11"],
  ["Lower legs", Slot.lowerLegArmour, "M4 6l3-3 3 3-1 15H6zM14 6l3-3 3 3-2 15h-3z"],
  ["Feet", Slot.feet, "M7 4h7v9l6 3v4H6zM7 8h7"],
  ["Shirt", Slot.chest, "M9 4L3 8l2 4 2-1v9h10v-9l2 1 2-4-6-4c-1 3-5 3-6 0z"],
  ["Trousers", Slot.upperLegs, "M7 3h10l2 18h-5l-2-11-2 11H5zM7 6h10"],
];

const ACCESSORIES: readonly Place[] = [
  ["Neck", Slot.neck, "M5 3c0 14 14 14 14 0M12 14l-3 3.5 3 3.5 3-3.5z"],
  ["Trinket", Slot.trinket, "M8 5h8l4 5-8 10-8-10zM4 10h16"],
  ["Right wrist", Slot.rightWrist, BRACELET],
  ["Left wrist", Slot.leftWrist, BRACELET],
  ["Right finger", Slot.rightFinger, RING],
  ["Left finger", Slot.leftFinger, RING],
  ["Blue sigil", Slot.blueSigil, `${SIGIL}M12 9v6`],
  ["Yellow sigil", Slot.yellowSigil, `${SIGIL}M10.5 9v6M13.5 9v6`],
  ["Red sigil", Slot.redSigil, `${SIGIL}M9 9v6M12 9v6M15 9v6`],
  ["Ammunition", Slot.ammunition, "M4 20L20 4M15 4h5v5M4 16h4v4M6 14h4v4"],
  ["Weapon", MAIN_HAND, "M20 4v3L10 17l-3-3L17 4zM5 12l7 7M8.5 15.5L4 20"],
  ["Off hand", Slot.shield, "M12 3l8 3c0 8-3 12-8 15-5-3-8-7-8-15zM12 3v18"],
];

/** Something dropped on the wrong place goes on where it does fit. */
function wearing(page: Page, slots = 0): DropZone {
  return dropZone(["item"], ({ id }) =>
    handle(page, id, (game, options) => {
      const { validSlots = 0 } = objectFor(game, id).weenie;
      const slot = validSlots & slots || isSecondWeapon(validSlots, slots) ? slots : undefined;
      return game.inventory.equip(id, { ...options, slot });
    }),
  );
}

function Places({ label, places }: { label: string; places: readonly Place[] }): ComponentChild {
  const { page } = useInterface();
  const { inventory } = useGame("inventory");
  const group = useKeptFocus();
  return (
    <div
      ref={group}
      class="doll-places"
      role="toolbar"
      aria-label={label}
      onKeyDown={chooseByArrows}
    >
      {places.map(([name, slots, outline], index) => {
        const item = inventory.wornOn(slots);
        const zone = wearing(page, slots);
        return item ? (
          <ItemSlot key={name} item={item} place={name} zone={zone} isTabStop={index === 0} />
        ) : (
          <button
            key={name}
            type="button"
            class="slot vacant"
            aria-label={`${name}: empty`}
            data-tip={name}
            tabIndex={index === 0 ? 0 : -1}
            {...zone}
          >
            <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">
              <path d={outline} />
            </svg>
          </button>
        );
      })}
    </div>
  );
}

const ALL_PLACES = [...GARMENTS, ...ACCESSORIES].reduce((all, [, slots]) => all | slots, 0);

function Likeness(): ComponentChild {
  // A change of clothes is seen a little after the item has moved, and raises no revision.
  const object = useGame("inventory", "seconds").player?.object;
  const likeness = useMemo(() => {
    const { setup = 0, motionTable = 0 } = object?.physics ?? {};
    const { appearance, children: held } = object ?? {};
    return appearance && { setup, motionTable, scale: 1, appearance, held };
  }, [object?.appearance, object?.children]);
  return <Portrait likeness={likeness} framing="body" isStill />;
}

export function PaperDoll(): ComponentChild {
  const { page } = useInterface();
  const { inventory } = useGame("inventory");
  const unplaced = inventory.worn.filter(({ id }) => !(inventory.slotsOf(id) & ALL_PLACES));
  return (
    <div class="doll">
      <Places label="Armour and clothes" places={GARMENTS} />
      <div class="doll-figure" {...wearing(page)}>
        <Likeness />
        <div class="row">
          {unplaced.map((item) => (
            <ItemSlot key={item.id} item={item} place="Worn" isTabStop />
          ))}
        </div>
      </div>
      <Places label="Jewellery and weapons" places={ACCESSORIES} />
    </div>
  );
}
