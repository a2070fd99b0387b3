import { readFileSync } from "node:fs";
import { beforeAll, describe, expect, it } from "vitest";
import { MovementReports } from "../../src/game/movement-reports.ts";
import { copyPosition, positionAt } from "../../src/geometry/position.ts";
import { STANCE, STATE } from "../../src/motion/commands.ts";
import { noContact } from "../../src/physics/contact.ts";
import { decodeClientMessage, encodeClientMessage, readCapture } from "../../src/protocol/index.ts";
import { conformancePath, describeConformance } from "../support/conformance.ts";

const SEQUENCES = { instance: 1, serverControl: 2, teleport: 3, forcePosition: 4 };
const IDLE = { forward: 0, strafe: 0, turn: 0, walk: false, stance: STANCE.peace, edition: 0 };

/** Reports for a puppet, whose body and intent the test sets. Each call gives what was sent. */
function reporter() {
  const sent = [];
  const reports = new MovementReports((action) => sent.push(action));
  const position = positionAt({ cell: 0xa9b40019, x: 84, y: 7, z: 94 });
  const body = { position, footing: "standing", contact: noContact() };
  const pilot = { jumps: [], emotes: [], mover: { body, underOrders: false, rooted: false } };
  return {
    body,
    pilot,
    controls(now, intent, sequences = SEQUENCES) {
      pilot.intent = { ...IDLE, ...intent };
      reports.reportControls(now, pilot, sequences);
      return sent.splice(0);
    },
    position(now, sequences = SEQUENCES, isLossy = false) {
      reports.reportPosition(now, pilot, sequences, isLossy);
      return sent.splice(0);
    },
  };
}

describe("the controls", () => {
  it("are reported when they change, and only then", () => {
    const player = reporter();
    const counts = [1, 1, 0, 0].map((forward, at) => player.controls(at, { forward }).length);
    expect(counts).toEqual([1, 0, 1, 0]);
  });

  it("are not reported while the server is in charge, which would cancel its order", () => {
    const player = reporter();
    player.pilot.mover.underOrders = true;
    expect(player.controls(0, { forward: 1 })).toEqual([]);
  });

  it("report a mouse's turning twice a second, and its end", () => {
    const player = reporter();
    const turns = Array.from({ length: 120 }, (_, frame) => (frame < 70 ? (frame % 3) / 7 : 0));
    const sent = turns.flatMap((turn, frame) =>
      player.controls(frame / 60 + 1e-3 * frame, { turn }),
    );
    expect(sent.length).toBeGreaterThan(1);
    expect(sent.length).toBeLessThanOrEqual(4);
    expect(sent.some(({ motion }) => motion.turnSpeed > 0)).toBe(true);
    expect(sent.at(-1).motion.turn).toBeUndefined();
  });

  it("carry each emote once, as the player's own", () => {
    const player = reporter();
    player.pilot.emotes.push(0x13000087);
    const [{ motion }] = player.controls(0, {});
    expect(motion.actions).toEqual([{ command: 0x87, sequence: 1, autonomous: true, speed: 1 }]);
    expect(player.controls(1, { strafe: -1 })[0].motion).toMatchObject({
      sidestep: STATE.sidestepLeft,
      actions: [],
    });
  });
});

describe("the position", () => {
  it.each([
    [0.03, [1, 0]],
    [0.5, [0, 0]],
  ])(
    "that controls follow after %f s, and ACE may not pass on, is sent again: %j",
    (gap, counts) => {
      const player = reporter();
      player.position(10);
      player.controls(10 + gap, {});
      expect([12, 14].map((now) => player.position(now).length)).toEqual(counts);
    },
  );

  it.each([
    [true, [1, 6]],
    [false, []],
  ])("follows a change of controls twice only on a lossy link (%s)", (isLossy, expected) => {
    const player = reporter();
    player.position(0);
    player.controls(0, { forward: 1 });
    const frames = Array.from({ length: 25 }, (_, frame) => frame).filter((frame) => {
      player.body.position.origin.y += 0.1;
      return player.position(frame / 30, SEQUENCES, isLossy).length > 0;
    });
    expect(frames).toEqual(expected);
  });

  it("is not repeated by one who stands still, until the server forces one", () => {
    const player = reporter();
    expect([0, 5, 60].map((now) => player.position(now).length)).toEqual([1, 0, 0]);
    expect(player.position(61, { ...SEQUENCES, forcePosition: 5 })).toHaveLength(1);
  });

  it("waits for a second after the last report of either kind", () => {
    const player = reporter();
    player.position(0);
    player.body.position.origin.x++;
    player.controls(0.8, { forward: 1 });
    expect([1.2, 1.7, 1.9].map((now) => player.position(now).length)).toEqual([0, 0, 1]);
  });

  it("waits for a landing, and then tells of the new ground at once", () => {
    const player = reporter();
    player.position(0);
    player.body.footing = "airborne";
    player.body.contact.plane.offset = 3;
    expect(player.position(0.1)).toEqual([]);
    player.body.footing = "standing";
    expect(player.position(0.2)).toHaveLength(1);
  });
});

describeConformance("what the retail client sent in the academy", () => {
  const bytesOf = (action) => encodeClientMessage({ type: "GameAction", sequence: 0, action });
  const way = (command, positive) => (command ? Math.sign(Number(command === positive) - 0.5) : 0);
  const tally = { MoveToState: [], AutonomousPosition: [], Jump: [], unprompted: [] };
  /** The capture's clock is a little off the client's own. */
  const JITTER = 0.1;

  const replay = {
    MoveToState(player, now, { motion, footing, sequences }, edition) {
      player.body.footing = footing.onGround ? "standing" : "airborne";
      const intent = {
        forward: way(motion.forward, STATE.walk),
        turn: way(motion.turn, STATE.turnRight),
        walk: !motion.holdKey,
        stance: motion.stance ?? STANCE.peace,
        edition,
      };
      return player.controls(now, intent, sequences);
    },
    AutonomousPosition(player, now, { position, sequences }) {
      player.body.footing = "standing";
      // A capture has no planes, so a new height stands for new ground.
      player.body.contact.plane.offset = -position.origin.z;
      const onTime = player.position(now, sequences);
      return onTime.length > 0 ? onTime : player.position(now + JITTER / 4, sequences);
    },
    Jump(player, now, { power, velocity, position, sequences }) {
      player.pilot.jumps.push({ power, velocity, position });
      return player.controls(now, player.pilot.intent, sequences);
    },
  };

  beforeAll(() => {
    const file = readFileSync(conformancePath("captures", "retail-academy.pcap"));
    const player = reporter();
    let last = Infinity;
    let quoted = SEQUENCES;
    for (const [index, { time, direction, bytes }] of readCapture(file).messages.entries()) {
      const action = direction === "c2s" && decodeClientMessage(bytes).action;
      if (!replay[action?.type]) continue;
      if (time - JITTER > last) tally.unprompted.push(...player.position(time - JITTER, quoted));
      if (action.type === "AutonomousPosition" || last < time) last = time;
      quoted = action.sequences;
      copyPosition(action.position, player.body.position);
      const [ours] = replay[action.type](player, time, action, index);
      const same = ours !== undefined && Buffer.from(bytesOf(ours)).equals(bytesOf(action));
      tally[action.type].push({ action, same });
    }
  });

  const differing = (type) => tally[type].filter(({ same }) => !same).map(({ action }) => action);

  it("has our bytes for its controls, but for autorun's own hold key", () => {
    expect(tally.MoveToState).toHaveLength(1197);
    expect(differing("MoveToState").map(({ motion }) => motion.forwardHoldKey)).toEqual([2, 2, 2]);
  });

  it("has our bytes for its jumps", () => {
    expect(tally.Jump.map(({ same }) => same)).toEqual([true, true]);
  });

  it("has its positions when we send ours, but for three sent in portal space", () => {
    expect(tally.AutonomousPosition).toHaveLength(572);
    expect(differing("AutonomousPosition")).toHaveLength(3);
  });

  it("leaves out no position that we would send", () => {
    expect(tally.unprompted).toEqual([]);
  });
});
