import { describe, expect, test } from "vitest";
import { cellIn, cellNumber, landblockOf } from "../../src/geometry/cell-id.ts";
import { positionAt } from "../../src/geometry/position.ts";
import { places } from "../../src/sandbox/content/places.ts";
import { eastOf, facts, NOWHERE, Practice, typesOf } from "./practice.ts";

const created = (client) => client.take("CreateObject").map(({ objectId }) => objectId);

describe("outdoors", () => {
  test("two players meet at 112.5 m, and then stay known for a landblock around", () => {
    const practice = new Practice();
    const [ada, bea] = [practice.player("Ada"), practice.player("Bea", eastOf(NOWHERE, 170))];
    const step = (metres) => {
      bea.standAt(eastOf(NOWHERE, metres));
      practice.run();
    };
    step(120);
    expect([created(ada), created(bea)]).toEqual([[], []]);
    step(100);
    expect([created(ada), created(bea)]).toEqual([[bea.id], [ada.id]]);
    step(250);
    practice.run(40);
    ada.take();
    step(251);
    expect(typesOf(ada.take())).toEqual(["UpdatePosition"]);
  });

  test.each([
    [20, [0], [0]],
    [26, [0, 1], [1]],
    [31, [1], [1]],
  ])("after %i s apart, who stayed is told afresh %j times, and who left %j", (apart, ...times) => {
    const counts = [new Set(), new Set()];
    for (let sinceHeartbeat = 0; sinceHeartbeat < 5; sinceHeartbeat++) {
      const practice = new Practice();
      const [ada, bea] = [practice.player("Ada"), practice.player("Bea")];
      practice.run(sinceHeartbeat);
      practice.teleport(bea, eastOf(NOWHERE, 2000));
      practice.run(apart);
      practice.teleport(bea, NOWHERE);
      for (const [index, client] of [ada, bea].entries())
        counts[index].add(client.take("CreateObject", "DeleteObject").length);
    }
    expect(counts).toEqual(times.map((each) => new Set(each)));
  });

  test("one who has been forgotten is no longer followed", () => {
    const practice = new Practice();
    const [ada, bea] = [practice.player("Ada"), practice.player("Bea")];
    practice.teleport(bea, eastOf(NOWHERE, 2000));
    practice.run(31);
    ada.take();
    bea.standAt(eastOf(NOWHERE, 2001));
    practice.run();
    expect(ada.take()).toEqual([]);
  });

  test("what is at a teleport's end comes a second later", () => {
    const practice = new Practice();
    const [ada, bea] = [practice.player("Ada"), practice.player("Bea", eastOf(NOWHERE, 2000))];
    bea.say("@teleto ada");
    practice.run(0.9);
    expect([created(ada), created(bea)]).toEqual([[bea.id], []]);
    practice.run(0.3);
    expect(created(bea)).toEqual([ada.id]);
  });
});

test("in a dungeon, a player sees into the cells of the visible list and no others", () => {
  const entrance = positionAt(places.dungeon);
  const landblock = landblockOf(entrance.cell);
  const { visibleCells } = facts.rooms.get(entrance.cell);
  const seen = cellIn(landblock, [...visibleCells][0]);
  const hidden = [...facts.rooms.keys()].findLast(
    (cell) => landblockOf(cell) === landblock && !visibleCells.has(cellNumber(cell)),
  );
  const practice = new Practice();
  const [ada, bea] = [practice.player("Ada", entrance), practice.player("Bea")];
  practice.run(31);
  practice.teleport(bea, { ...entrance, cell: hidden });
  expect(created(ada)).toEqual([]);
  bea.standAt({ ...entrance, cell: seen });
  practice.run();
  expect(created(ada)).toEqual([bea.id]);
});

test("a question about an object gets its appearance alone, and one about nothing gets nothing", () => {
  const practice = new Practice();
  const [ada, bea] = [practice.player("Ada"), practice.player("Bea")];
  ada.send("RequestObject", { objectId: 0x1234 });
  ada.send("RequestObject", { objectId: bea.id });
  practice.run();
  expect(ada.take()).toMatchObject([{ type: "UpdateAppearance", objectId: bea.id }]);
});
