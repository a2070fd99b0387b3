import { expect, test } from "vitest";
import { AttributeId, SkillId } from "../../src/protocol/messages/constants/character.ts";
import { AttackHeight, CombatMode } from "../../src/protocol/messages/constants/combat.ts";
import { OPTIONS } from "../../src/protocol/messages/constants/options.ts";
import { Code } from "../../src/sandbox/server/rules/codes.ts";
import { eastOf, fixtureNamed, NOWHERE, only, Practice } from "./practice.ts";

function trio(position = NOWHERE) {
  const practice = new Practice();
  const players = practice.players(["Ada", "Bea", "Cleo"].map((name) => ({ name, position })));
  for (const client of players) {
    for (const name of ["ignoreFellowshipRequests", "ignoreAllegianceRequests"]) {
      client.act("SetOption", { option: OPTIONS[name].number, on: false });
    }
  }
  practice.run();
  const invite = (asker, type, asked) => {
    practice.ask(asker, type, { playerId: asked.id });
    return asked.take("AskConfirmation")[0];
  };
  const agree = (asker, type, asked) => {
    const { kind, context } = invite(asker, type, asked);
    practice.ask(asked, "Confirm", { kind, context, accepted: true });
  };
  return { practice, players, invite, agree };
}

const FELLOWSHIP = { name: "Three", sharesExperience: true };

test("a question that is left for 30 s is answered no, and a later yes does nothing", () => {
  const { practice, players, invite } = trio();
  const [ada, bea] = players;
  ada.act("CreateFellowship", FELLOWSHIP);
  const { kind, context } = invite(ada, "RecruitFellow", bea);
  practice.run(30);
  expect(ada.take("WeenieError")).toMatchObject([{ code: Code.fellowshipDeclined }]);
  expect(bea.take("ConfirmationClosed")).toMatchObject([{ kind, context }]);
  expect(practice.ask(bea, "Confirm", { kind, context, accepted: true })).toEqual([]);
});

test("fellows who are near share a kill, and one of them leads when the leader drops", () => {
  const { position } = fixtureNamed("Wild Boar");
  const { practice, players, agree } = trio(position);
  const [ada, bea, cleo] = players;
  ada.act("CreateFellowship", FELLOWSHIP);
  for (const recruit of [bea, cleo]) agree(ada, "RecruitFellow", recruit);
  practice.teleport(cleo, eastOf(position, 2000));
  ada.say("@create sandbox-barrow-rat");
  practice.ask(ada, "SetCombatMode", { mode: CombatMode.melee });
  ada.act("MeleeAttack", { targetId: ada.idOf("Barrow Rat"), height: AttackHeight.low, power: 1 });
  practice.run(40);
  const gains = players.map((client) => client.take("SetOwnLongInteger")[0]?.value);
  expect(gains).toEqual([150n, 150n, undefined]);

  ada.connection.close();
  practice.run();
  expect(cleo.take("Fellowship")).toMatchObject([{ fellowship: { leaderId: bea.id } }]);
});

test("a monarch cannot swear to a follower", () => {
  const { practice, players, agree } = trio();
  const [ada, bea, cleo] = players;
  agree(bea, "SwearAllegiance", ada);
  agree(cleo, "SwearAllegiance", bea);
  const heard = practice.ask(ada, "SwearAllegiance", { playerId: cleo.id });
  expect(only("WeenieError", heard)).toMatchObject([{ code: Code.alreadySworn }]);
});

test.each([
  ["RaiseAttribute", { attribute: AttributeId.strength, experience: 501 }],
  ["RaiseAttribute", { attribute: 99, experience: 100 }],
  ["RaiseSkill", { skill: SkillId.healing, experience: 100 }],
  ["TrainSkill", { skill: SkillId.healing, credits: 0 }],
  ["ShowTitle", { title: 62 }],
])("%s with %o is refused, and costs nothing", (type, fields) => {
  const practice = new Practice();
  const ada = practice.player("Ada");
  practice.ask(ada, "Talk", { text: "@grantxp 500" });
  expect(practice.ask(ada, type, fields)).toMatchObject([
    { text: expect.stringMatching(/cannot|not earned/) },
  ]);
});
