import { describe, expect } from "vitest";
import { isIndoors, landblockOf } from "../../src/geometry/cell-id.ts";
import { copyPosition } from "../../src/geometry/position.ts";
import { headingOf, turnBetween } from "../../src/geometry/quaternion.ts";
import { commandIndex, STATE } from "../../src/motion/commands.ts";
import { PhysicsState } from "../../src/protocol/messages/constants/objects.ts";
import { spots } from "../../src/sandbox/content/places.ts";
import { distance, scenario } from "./rig/scenario.ts";

const WAVE = 0x13000087;

/** The player, the server and any watcher have it in one place, once it has stopped. */
async function expectAgreement(player, watcher) {
  let served;
  // A position is reported once a second, and later on a busy machine.
  for (let tries = 0; tries < 8 && !(served && distance(served, player) < 0.05); tries++) {
    await player.wait(1.5);
    served = await player.serverPosition();
  }
  expect(served.cell).toBe(player.position.cell);
  expect(distance(served, player)).toBeLessThan(0.05);
  if (!watcher) return;
  const seen = await watcher.sees(player);
  await watcher.until(() => distance(seen, player) < 0.3, 10);
}

const runPast = (player, start, goal) =>
  player.hold({ forward: 1 }, () => distance(player, start) > distance(goal, start));

const motionsOf = (player, watcher) =>
  watcher
    .received("UpdateMotion")
    .filter(({ objectId }) => objectId === player.id)
    .map(({ movement }) => movement);

describe.concurrent("movement", { timeout: 120_000 }, () => {
  scenario("a run across a landblock border is seen by a second player", async ({ join }) => {
    const at = spots.beforeBorder;
    const [ann, bob] = await Promise.all([join({ at }), join({ at })]);
    const seen = await bob.sees(ann);
    ann.move({ forward: 1 });
    await bob.until(() => seen.motion.mover.activity.state === STATE.run);
    await ann.hold({ forward: 1 }, () => distance(ann, at) > 16);
    expect(landblockOf(ann.position.cell)).not.toBe(landblockOf(at.cell));
    await expectAgreement(ann, bob);
    expect(seen.position.cell).toBe(ann.position.cell);
    // The server works out the pace that it shows others from its own copy of the character.
    expect(seen.motion.mover.runRate).toBeCloseTo(ann.game.player.pilot.mover.runRate, 4);
  });

  scenario("walking, backing, sidestepping and turning are seen too", async ({ join }) => {
    const at = spots.wilderness;
    const [ann, bob] = await Promise.all([join({ at }), join({ at })]);
    const seen = await bob.sees(ann);
    for (const movement of [{ forward: 1, walk: true }, { strafe: 1 }, { forward: -1 }]) {
      const before = ann.position;
      await ann.hold(movement, () => distance(ann, before) > 2);
      await expectAgreement(ann, bob);
    }
    const before = ann.heading;
    await ann.hold({ turn: 1 }, () => turnBetween(before, ann.heading) > 60);
    await expectAgreement(ann);
    await bob.until(
      () => Math.abs(turnBetween(headingOf(seen.position.orientation), ann.heading)) < 2,
    );
  });

  scenario("a doorway lets a runner in, and the far wall stops it", async ({ join }) => {
    const ann = await join({ at: spots.outsideCottage });
    await runPast(ann, spots.outsideCottage, spots.insideCottage);
    await ann.hold({ forward: 1 }, 3);
    expect(isIndoors(ann.position.cell)).toBe(true);
    expect(distance(ann, spots.insideCottage)).toBeLessThan(4);
    await expectAgreement(ann);
  });

  scenario("stairs are run down and up again", async ({ join }) => {
    const { stairHead, stairFoot } = spots;
    const [ann, bob] = await Promise.all([join({ at: stairHead }), join({ at: stairHead })]);
    const isLevelWith = ({ origin }) => Math.abs(ann.position.z - origin.z) < 0.05 && ann.onGround;
    await ann.hold({ forward: 1 }, () => isLevelWith(stairFoot));
    await expectAgreement(ann, bob);
    await ann.hold({ forward: -1 }, () => isLevelWith(stairHead));
    await expectAgreement(ann, bob);
  });

  scenario("a closed door blocks, and opens for everyone when used", async ({ join }) => {
    const [ann, bob] = await Promise.all([
      join({ at: spots.outsideInn }),
      join({ at: spots.besideLifestone }),
    ]);
    const isOpen = (door) => door.motion.mover.body.state & PhysicsState.ethereal;
    const door = await ann.sees("Door");
    // An earlier run may have left it open.
    await ann.until(() => !isOpen(door), 45);
    await ann.hold({ forward: 1 }, 2);
    expect(distance(ann, spots.outsideInn)).toBeLessThan(3);

    await ann.use(door);
    const seen = await bob.sees(door);
    await Promise.all([ann.until(() => isOpen(door)), bob.until(() => isOpen(seen))]);
    await runPast(ann, spots.outsideInn, spots.insideInn);
    expect(isIndoors(ann.position.cell)).toBe(true);
    await expectAgreement(ann);
  });

  scenario("the server has a player walk to what it uses from afar", async ({ join }) => {
    const [ann, bob] = await Promise.all([join(), join()]);
    const sign = await ann.sees("Signpost");
    expect(distance(ann, sign)).toBeGreaterThan(5);
    await Promise.all([ann.use(sign), ann.hears("The sign reads")]);
    expect(motionsOf(ann, ann).map(({ type }) => type)).toContain("MoveToObject");
    expect(distance(ann, sign)).toBeLessThan(3);
    await expectAgreement(ann, bob);
  });

  scenario("a wave and sitting down are seen by a second player", async ({ join }) => {
    const at = spots.beach;
    const [ann, bob] = await Promise.all([join({ at }), join({ at })]);
    const { mover } = (await bob.sees(ann)).motion;
    const { pilot } = ann.game.player;
    expect(pilot.emote(WAVE)).toBeUndefined();
    await bob.until(() => mover.lastAction !== undefined);
    const actions = motionsOf(ann, bob).flatMap(({ state }) => state?.actions ?? []);
    expect(actions).toMatchObject([{ command: commandIndex(WAVE) }]);
    expect(pilot.emote(STATE.sit)).toBeUndefined();
    await bob.until(() => mover.activity.state === STATE.sit);
    await ann.hold({ forward: -1 }, 0.5);
    await bob.until(() => mover.activity.state === STATE.ready);
  });

  // ACE logs this as "z-pos hacking". The test holds the body up, as no control could.
  scenario("a player that hangs high in the air is forced back", async ({ join }) => {
    const ann = await join({ at: spots.wilderness });
    await ann.hold({ forward: -1 }, 0.5);
    await ann.wait(1.5);
    const start = copyPosition(ann.game.player.position);
    const { sequences } = ann.game.player.object;
    const before = { ...sequences };

    await ann.hold({ jump: true }, 0.1);
    await ann.until(() => !ann.onGround);
    const jumpedAt = ann.game.now;
    await ann.until(() => {
      if (sequences.forcePosition !== before.forcePosition) return true;
      const { body } = ann.game.player.pilot.mover;
      body.position.origin.z = start.origin.z + 15;
      body.velocity.z = 0;
      // From the air only a change of controls reports a position, and ACE checks only a new one.
      body.position.origin.x += 0.01;
      ann.move({ turn: Math.floor((ann.game.now - jumpedAt) / 0.2) % 2 });
    });
    ann.move({});
    expect(distance(ann, start)).toBeLessThan(0.5);
    expect(sequences.teleport).toBe(before.teleport);
    await expectAgreement(ann);
    expect(ann.sent("AutonomousPosition").at(-1).sequences.forcePosition).toBe(
      sequences.forcePosition,
    );
  });
});

// By itself, since a tick that the others held up could pass over the whole of a jump.
describe("leaving the ground", { timeout: 120_000 }, () => {
  scenario("a jump costs stamina, and a second player sees it rise", async ({ join }) => {
    const at = spots.millHill;
    const [ann, bob] = await Promise.all([join({ at }), join({ at })]);
    const seen = await bob.sees(ann);
    const fitness = ann.game.facts.fitness();
    await ann.hold({ jump: true }, () => ann.game.player.pilot.jumpPower === 1);
    await Promise.all([
      ann.until(() => !ann.onGround),
      bob.until(() => seen.position.origin.z > at.origin.z + 0.3),
      ann.until(() => ann.game.facts.fitness().stamina < fitness.stamina),
    ]);
    const [{ velocity }] = ann.sent("Jump");
    const shown = bob.received("UpdateVector").find(({ objectId }) => objectId === ann.id);
    expect(shown.velocity.z).toBeCloseTo(velocity.z, 3);
    await ann.until(() => ann.onGround);
    await expectAgreement(ann, bob);
  });
});
