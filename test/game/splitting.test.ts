import { expect, test } from "vitest";
import { Slot } from "../../src/protocol/messages/constants/items.ts";
import { ItemType } from "../../src/protocol/messages/constants/objects.ts";
import { useRigs } from "./rig.ts";
import { create, event, PLAYER_ID } from "./server-words.ts";

const newRig = useRigs();
const [STACK, PART, PACK, OTHER] = [0x80000001, 0x80000002, 0x80000003, 0x80000004];
const ARROWS = { name: "Arrow", classId: 7, itemType: 0, validSlots: Slot.ammunition };

function arrows(id, stackSize) {
  const weenie = { ...ARROWS, stackSize, maximumStackSize: 100, containerId: PLAYER_ID };
  return create(id, undefined, { weenie });
}

const pack = create(PACK, undefined, {
  weenie: { itemType: ItemType.container, itemCapacity: 24, containerId: PLAYER_ID },
});
const pong = event({ type: "Pong" });
const shrunk = { type: "SetStackSize", sequence: 1, objectId: STACK, size: 7, value: 7 };

test.for([
  ["into a pack", (game) => game.inventory.put(STACK, PACK, { amount: 3 })],
  ["onto the ground", (game) => game.inventory.drop(STACK, { amount: 3 })],
  ["into a slot", (game) => game.inventory.equip(STACK, { amount: 3 })],
])("a split %s ends when both stacks are known, in either order", async ([, split]) => {
  for (const [first, second] of [
    [shrunk, arrows(PART, 3)],
    [arrows(PART, 3), shrunk],
  ]) {
    const rig = await newRig().enter();
    rig.hear(arrows(STACK, 10), pack);
    await rig.step();
    let hasEnded = false;
    const ending = split(rig.game).then(() => (hasEnded = true));
    rig.hear(pong, pong, first, create(OTHER, rig.position));
    await rig.run(0.5);
    expect(hasEnded).toBe(false);
    rig.hear(second);
    await rig.step();
    await ending;
  }
});
