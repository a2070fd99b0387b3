import { describe, expect, it } from "vitest";
import { canJump, jumpCost, jumpHeight, runRate } from "../../src/motion/athletics.ts";
import ace from "./ace-athletics.json";

const athlete = (skill, burden, more = {}) => ({
  runSkill: skill,
  jumpSkill: skill,
  burden,
  stamina: 100,
  fightingPlayers: false,
  ...more,
});

function expectClose(ours, theirs) {
  const errors = ours.flat(2).map((value, at) => Math.abs(value / theirs.flat(2)[at] - 1));
  expect(errors).toHaveLength(theirs.flat(2).length);
  expect(Math.max(...errors)).toBeLessThan(1e-6);
}

describe("over a grid of skill, burden and power", () => {
  const { skills, burdens, powers } = ace;

  it("has ACE's run rates", () => {
    const ours = skills.map((skill) => burdens.map((burden) => runRate(athlete(skill, burden))));
    expectClose(ours, ace.runRate);
  });

  it("has ACE's jump heights", () => {
    const ours = skills.map((skill) =>
      burdens.map((burden) => powers.map((power) => jumpHeight(athlete(skill, burden), power))),
    );
    expectClose(ours, ace.jumpHeight);
  });

  it("has ACE's jump costs, to the point", () => {
    const ours = burdens.map((burden) =>
      powers.map((power) => jumpCost(athlete(0, burden), power)),
    );
    expect(ours).toEqual(ace.jumpCost);
    const fighting = athlete(0, 0, { fightingPlayers: true });
    expect(powers.map((power) => jumpCost(fighting, power))).toEqual(ace.jumpCostFightingPlayers);
  });
});

it("leaves an exhausted character no faster or springier than an unskilled one", () => {
  const exhausted = athlete(300, 0, { stamina: 0 });
  expect(runRate(exhausted)).toBe(1);
  expect(jumpHeight(exhausted, 1)).toBe(0.35);
});

it("allows no jump under a double load", () => {
  expect([1.99, 2].map((burden) => canJump(athlete(100, burden)))).toEqual([true, false]);
});
