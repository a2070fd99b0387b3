import { describe, expect, test } from "vitest";
import { guest } from "../../src/node/sandbox/guests.ts";
import { SkillId, Training } from "../../src/protocol/messages/constants/character.ts";
import { ObjectFlag, PhysicsState } from "../../src/protocol/messages/constants/objects.ts";
import { CharacterErrorCode } from "../../src/protocol/messages/wording/login.ts";
import { eastOf, facts, fixture, NOWHERE, Practice, typesOf } from "./practice.ts";
import { choicesFor } from "./scripted-client.ts";

describe("logging in", () => {
  test("makes the account, and later needs its password in any letter case of its name", () => {
    const practice = new Practice();
    const first = practice.logIn("Ada");
    expect(first.take("CharacterList", "ServerName")).toMatchObject([
      { type: "CharacterList", account: "ada", characters: [] },
      { type: "ServerName" },
    ]);
    practice.create(first, "Ada");
    first.connection.close();

    expect(practice.logIn("ada", "guess").connection.state.message).toMatch(/password is wrong/);
    expect(practice.logIn("ADA").take("CharacterList")[0].characters).toMatchObject([
      { name: "Ada" },
    ]);
  });

  function compare(archive, lead) {
    const practice = new Practice();
    const client = practice.logIn("ada");
    expect(client.take("QueryDataVersions")).toHaveLength(1);
    const count = lead === undefined ? 0 : facts.dataVersions.get(archive) + lead;
    const archives = [{ archive, iterations: count ? [{ first: 1, count }] : [] }];
    client.send("DataVersions", { language: 1, archives, unkeyedArchives: [], flags: 0 });
    practice.run();
    return client.connection.state.message ?? typesOf(client.take()).join();
  }

  test.each([
    ["portal", 0, "DataUpToDate"],
    ["highres", undefined, "DataUpToDate"],
    ["portal", undefined, "Your data files are older than the server's."],
    ["cell", -1, "Your data files are older than the server's."],
    ["language", 1, "Your data files are newer than the server's."],
  ])("a %s archive %s iterations ahead: %s", (archive, lead, outcome) => {
    expect(compare(archive, lead)).toBe(outcome);
  });

  test("a server that closes says so", () => {
    const practice = new Practice();
    const client = practice.logIn("ada");
    practice.server.close();
    client.tick(1);
    expect(client.connection.state.message).toMatch(/shutting down/);
  });
});

describe("creating a character", () => {
  const { attributes, face, skills } = choicesFor("");
  const everySkill = skills.map((_, id) => (facts.skills.has(id) ? Training.trained : 0));

  test.each([
    ["a name in use", "bea", {}, "NameInUse"],
    ["a townsperson's name", fixture("creature").weenie.properties.name, {}, "NameBanned"],
    ["no name", " ", {}, "NameBanned"],
    ["an attribute under 10", "Ada", { attributes: { ...attributes, self: 9 } }, "Corrupt"],
    ["too many attribute points", "Ada", { attributes: { ...attributes, self: 99 } }, "Corrupt"],
    ["too many skills", "Ada", { skills: everySkill }, "Corrupt"],
    ["a skill that does not exist", "Ada", { skills: skills.with(0, Training.trained) }, "Corrupt"],
    ["a nose that does not exist", "Ada", { face: { ...face, nose: 9 } }, "Corrupt"],
    ["a heritage that does not exist", "Ada", { heritage: 9 }, "Corrupt"],
  ])("with %s is refused", (_, name, changes, type) => {
    const practice = new Practice();
    practice.create(practice.logIn("bea"), "Bea");
    expect(practice.create(practice.logIn("ada"), name, changes)).toEqual({ type });
  });

  test("with any number of skills but 55 ends the session", () => {
    const practice = new Practice();
    const client = practice.logIn("ada");
    practice.create(client, "Ada", { skills: skills.slice(1) });
    expect(client.connection.state.message).toMatch(/another version/);
  });
});

describe("deleting a character", () => {
  function deleted() {
    const practice = new Practice();
    const client = practice.logIn("ada");
    practice.create(client, "Ada");
    client.send("DeleteCharacter", { slot: 0 });
    practice.run();
    expect(client.take()).toMatchObject([
      { type: "CharacterDeleted" },
      { characters: [{ name: "Ada", secondsUntilDeleted: 3600 }] },
    ]);
    return { practice, client };
  }

  test("keeps it out of the world until it is restored", () => {
    const { practice, client } = deleted();
    practice.enter(client);
    expect(client.take()).toEqual([{ type: "CharacterError", code: CharacterErrorCode.notOwned }]);
    client.send("RestoreCharacter", { characterId: client.id, name: "", account: "" });
    practice.enter(client);
    expect(typesOf(client.take())).toContain("CreatePlayer");
  });

  test("refuses an empty slot", () => {
    const { practice, client } = deleted();
    client.send("DeleteCharacter", { slot: 5 });
    practice.run();
    expect(client.take()).toMatchObject([{ code: CharacterErrorCode.deleteFailed }]);
  });
});

test("a guest is offered the character that it last played, or else a name that is free", () => {
  const practice = new Practice();
  const offered = (number) => guest(number, practice.server.register).character;
  const client = practice.logIn(guest(0).account);
  expect([offered(0), offered(1)]).toEqual(["Aldith", "Brannoc"]);
  practice.create(client, "Aldith");
  practice.create(client, "Brannoc");
  practice.enter(client);
  expect([offered(0), offered(1)]).toEqual(["Brannoc", "Aldith Brannoc"]);
});

describe("entering the world", () => {
  test("describes the character as it was made, hidden until LoginComplete", () => {
    const practice = new Practice();
    const client = practice.logIn("ada");
    practice.create(client, "Ada");
    client.send("RequestEnterWorld");
    practice.enter(client);
    const [ready, description, created, self] = client.take(
      "ServerReady",
      "PlayerDescription",
      "CreatePlayer",
      "CreateObject",
    );
    expect([ready.type, created.objectId, self.objectId]).toEqual([
      "ServerReady",
      client.id,
      client.id,
    ]);
    expect(description.abilities.attributes).toMatchObject({
      quickness: { innate: 100 },
      health: { current: 50 },
      stamina: { current: 50 },
    });
    expect(description.abilities.skills.get(SkillId.run)).toMatchObject({ innate: 10, ranks: 0 });
    expect(description.abilities.skills.get(SkillId.jump)).toMatchObject({ innate: 0, ranks: 5 });
    expect(self.weenie.flags & ObjectFlag.player).toBeTruthy();
    expect(self.physics.state & PhysicsState.hidden).toBeTruthy();

    client.standAt(eastOf(self.physics.position, 1));
    client.act("LoginComplete");
    practice.run();
    const [shown, ...rest] = client.take();
    expect([shown.type, shown.state & PhysicsState.hidden, rest]).toEqual(["SetState", 0, []]);
  });

  test("with another account's character is refused", () => {
    const practice = new Practice();
    const thief = practice.logIn("thief");
    thief.id = practice.player("Ada").id;
    practice.enter(thief);
    expect(thief.take()).toEqual([{ type: "CharacterError", code: CharacterErrorCode.notOwned }]);
  });
});

describe("leaving the world", () => {
  test("returns to the character list, and the character to where it stood", () => {
    const practice = new Practice();
    const [ada, bea] = [practice.player("Ada"), practice.player("Bea")];
    const spot = eastOf(NOWHERE, 5);
    ada.standAt(spot);
    ada.send("LogOff", { characterId: ada.id });
    practice.run(7);
    expect(typesOf(ada.take()).slice(-3)).toEqual(["LoggedOff", "CharacterList", "ServerName"]);
    expect(typesOf(bea.take()).slice(-2)).toEqual(["UpdateMotion", "DeleteObject"]);

    practice.enter(ada);
    expect(bea.take("CreateObject")).toMatchObject([
      { objectId: ada.id, physics: { position: spot, sequences: { instance: 2 } } },
    ]);
  });

  test("happens at once when the client disconnects, whatever it had begun", () => {
    const practice = new Practice();
    const [ada, bea] = [practice.player("Ada"), practice.player("Bea")];
    ada.act("RecallToLifestone");
    practice.run();
    bea.take();
    ada.connection.close();
    practice.run();
    expect(bea.take()).toMatchObject([{ type: "DeleteObject", objectId: ada.id }]);
    practice.run(30);
    expect(bea.take()).toEqual([]);
  });
});

test("a name that was made with a space after it is in use all the same", () => {
  const practice = new Practice();
  const client = practice.logIn("ada");
  expect(practice.create(client, "Ada ").type).toBe("Accepted");
  expect(practice.create(client, "Ada ").type).toBe("NameInUse");
});
