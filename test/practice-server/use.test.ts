import { describe, expect, test } from "vitest";
import { distanceBetween } from "../../src/geometry/position.ts";
import { commandIndex, STATE } from "../../src/motion/commands.ts";
import { PhysicsState } from "../../src/protocol/messages/constants/objects.ts";
import { Code } from "../../src/sandbox/server/rules/codes.ts";
import { eastOf, fixture, Practice, typesOf } from "./practice.ts";

function approach(type, metres) {
  const practice = new Practice();
  const target = fixture(type);
  const spot = eastOf(target.position, metres);
  const ada = practice.player("Ada", spot);
  const use = () => ada.act("Use", { objectId: target.id });
  return { practice, target, spot, ada, use };
}

describe("a distant object", () => {
  test("has the player sent walking, and is used on arrival", () => {
    const { practice, target, ada, use } = approach("creature", 20);
    use();
    practice.run(5);
    expect(ada.take()).toMatchObject([
      {
        autonomous: false,
        sequences: { serverControl: 1 },
        movement: {
          type: "MoveToObject",
          targetId: target.id,
          parameters: { distanceToObject: 3 },
        },
      },
    ]);
    ada.standAt(eastOf(target.position, 3));
    practice.run(10);
    expect(new Set(typesOf(ada.take("HearTell", "UseDone")))).toEqual(
      new Set(["HearTell", "UseDone"]),
    );
  });

  test.each([
    ["touches a control", (ada, spot) => ada.hold({}, spot), 0.5],
    ["never gets there", () => undefined, 15.5],
  ])("is given up if the player %s", (_, act, seconds) => {
    const { practice, target, spot, ada, use } = approach("creature", 20);
    use();
    act(ada, spot);
    practice.run(seconds);
    expect(ada.take("UseDone")).toHaveLength(1);
    ada.standAt(eastOf(target.position, 1));
    practice.run(5);
    expect(ada.take("HearTell", "UseDone")).toEqual([]);
  });

  test("that is a portal is walked right into, and takes the player once", () => {
    const { practice, target, ada, use } = approach("portal", 6);
    use();
    practice.run();
    expect(ada.take()[0].movement).toMatchObject({ type: "MoveToPosition" });
    ada.standAt(target.position);
    practice.run(16);
    expect(typesOf(ada.take("PlayerTeleport", "UseDone"))).toEqual(["PlayerTeleport", "UseDone"]);
  });
});

test("a portal within reach is faced, and then takes the player", () => {
  const { practice, ada, use } = approach("portal", 1);
  use();
  practice.run(3);
  expect(ada.take("UpdateMotion", "PlayerTeleport")).toMatchObject([
    { movement: { type: "TurnToObject" } },
    { type: "PlayerTeleport" },
  ]);
});

test("a use of nothing, or by a busy player, is answered", () => {
  const { practice, ada, use } = approach("door", 1);
  ada.act("Use", { objectId: 1 });
  ada.act("RecallToLifestone");
  use();
  practice.run();
  expect(ada.take("UseDone").map(({ code }) => code)).toEqual([Code.none, Code.busy]);
});

describe("a door", () => {
  const WORDS = new Map([
    [commandIndex(STATE.on), "opens"],
    [commandIndex(STATE.off), "closes"],
  ]);
  const passage = (state) => (state & PhysicsState.ethereal ? "passable" : "solid");
  const story = (client, { id }) =>
    client
      .take()
      .filter(({ objectId }) => objectId === id)
      .map(({ movement, state }) => WORDS.get(movement?.state.forward) ?? passage(state));

  test("opens, and closes by itself after 30 s", () => {
    const { practice, target, ada, use } = approach("door", 1);
    use();
    practice.run(29);
    expect(story(ada, target)).toEqual(["opens", "passable"]);
    practice.run(6);
    expect(story(ada, target)).toEqual(["closes", "solid"]);
  });

  test("ignores a use while it swings, and starts its 30 s again when reopened", () => {
    const { practice, target, ada, use } = approach("door", 1);
    for (const uses of [2, 1, 1]) {
      for (let count = 0; count < uses; count++) use();
      practice.run(10);
    }
    practice.run(15);
    expect(story(ada, target)).toEqual([
      "opens",
      "passable",
      "closes",
      "solid",
      "opens",
      "passable",
    ]);
  });

  test("is shown open to a newcomer", () => {
    const { practice, target, use } = approach("door", 1);
    use();
    practice.run(3);
    const bea = practice.logIn("Bea");
    practice.create(bea, "Bea");
    practice.enter(bea);
    const { physics } = bea.take("CreateObject").find(({ objectId }) => objectId === target.id);
    expect(passage(physics.state)).toBe("passable");
    expect(WORDS.get(physics.motion.movement.state.forward)).toBe("opens");
  });
});

describe("a lifestone", () => {
  test("makes the spot where the player stood the end of a recall", () => {
    const { practice, target, spot, ada, use } = approach("lifestone", 2);
    use();
    practice.run(10);
    expect(ada.take("SystemChat", "UseDone")).toMatchObject([
      { text: target.weenie.properties.useMessage },
      { code: Code.none },
    ]);
    practice.teleport(ada, eastOf(spot, 2000));
    ada.act("RecallToLifestone");
    practice.run(20);
    const { report } = ada.take("UpdatePosition").at(-1);
    expect(distanceBetween(report.position, spot)).toBeLessThan(0.02);
  });

  test("does nothing for one who walks off", () => {
    const { practice, spot, ada, use } = approach("lifestone", 2);
    use();
    ada.standAt(eastOf(spot, 0, 9));
    practice.run(10);
    expect(ada.take("SystemChat", "WeenieError")).toMatchObject([{ code: Code.movedTooFar }]);
  });
});
