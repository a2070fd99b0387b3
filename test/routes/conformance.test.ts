import { readdir } from "node:fs/promises";
import { expect, test } from "vitest";
import { inMetres } from "../../src/bot/routes/locate.ts";
import { readRoute } from "../../src/node/index.ts";
import { conformancePath, describeConformance } from "../support/conformance.ts";

const read = (name) => readRoute(conformancePath("routes", name));

describeConformance("routes made with VirindiTank", () => {
  test("every one is read", async () => {
    const names = (await readdir(conformancePath("routes"))).filter((name) =>
      name.endsWith(".nav"),
    );
    const routes = await Promise.all(names.map(read));
    expect(routes.length).toBeGreaterThan(0);
    for (const { nodes } of routes) expect(nodes.length).toBeGreaterThan(0);
  });

  test("a portal has its name, class and place", async () => {
    const { type, nodes } = await read("TowNetworkToHebianTo.nav");
    expect([type, nodes.length]).toEqual(["once", 22]);
    expect(nodes[8]).toMatchObject({ type: "use", name: "Portal to Hebian-To", objectClass: 14 });
    // Only the right origin and scale put it on its corridor's axis, at a whole ten metres.
    expect(inMetres(nodes[8].at).x).toBeCloseTo(130, 3);
  });

  test("a recall names its spell", async () => {
    expect((await read("RecallGraveyard.nav")).nodes).toMatchObject([
      { type: "recall", spellId: 4128 },
    ]);
  });
});
