import { readdirSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { decode } from "../../src/codec/codec.ts";
import { SkillId, Training } from "../../src/protocol/messages/constants/character.ts";
import { ChatType } from "../../src/protocol/messages/constants/chat.ts";
import { ItemType, ObjectFlag } from "../../src/protocol/messages/constants/objects.ts";
import { KnownSettings } from "../../src/protocol/messages/structures/interface-settings.ts";
import { capturedMessages } from "../support/captured-messages.ts";
import { conformancePath, describeConformance } from "../support/conformance.ts";

const RETAIL = "retail-academy.pcap";
const ACE = "ace-enter-world.pcap";
const RETAIL_PLAYER = 0x5014_17ca;

const near = (value) => expect.closeTo(value, 2);

describeConformance("messages that other software sent", () => {
  const captures = new Map();

  beforeAll(() => {
    const files = readdirSync(conformancePath("captures")).filter((file) => file.endsWith(".pcap"));
    for (const file of files)
      captures.set(file, capturedMessages(conformancePath("captures", file)));
  });

  const all = (file, name) => captures.get(file).all(name);
  const first = (file, name) => all(file, name)[0];
  const created = (name) => all(RETAIL, "CreateObject").find(({ weenie }) => weenie.name === name);
  const changed = (file) => captures.get(file).changed;

  test("all of ACE's encode to the same bytes", () => {
    const files = [...captures.keys()].filter((file) => file !== RETAIL);
    expect(files).toHaveLength(4);
    expect(files.flatMap(changed)).toEqual([]);
  });

  test("over 99% of retail's do, and the rest only pack their record ids more tightly", () => {
    const rest = changed(RETAIL);
    expect(rest.length / captures.get(RETAIL).count).toBeLessThan(0.01);
    for (const { bytes, message, encoded, decode } of rest) {
      expect(["CreateObject", "UpdateAppearance"]).toContain(message.type);
      expect(encoded.length).toBeLessThanOrEqual(bytes.length);
      expect(decode(encoded)).toEqual(message);
    }
  });

  test("ACE's greeting and the client's data versions", () => {
    expect(first(ACE, "ServerName")).toMatchObject({ name: "ACEmulator", connectionLimit: 128 });
    const { characters, slots } = first(ACE, "CharacterList");
    expect(slots).toBe(11);
    expect(characters[0]).toEqual({
      id: 0x5000_0003,
      name: "+Pcap Player",
      secondsUntilDeleted: 0,
    });
    expect(first(ACE, "EnterWorld").characterId).toBe(0x5000_0003);
    const { archives } = first(ACE, "DataVersions");
    expect(archives).toContainEqual({ archive: "portal", iterations: [{ first: 1, count: 2072 }] });
    expect(archives).toContainEqual({ archive: "cell", iterations: [{ first: 1, count: 982 }] });
  });

  test("a character is refused for its name, then made as it was asked for", () => {
    const verdicts = all(RETAIL, "CharacterVerdict").map(({ verdict }) => verdict);
    expect(verdicts).toMatchObject([
      { type: "NameInUse" },
      { type: "Accepted", character: { id: RETAIL_PLAYER, name: "Playera" } },
    ]);
    const asked = all(RETAIL, "CreateCharacter")[1].character;
    const { properties, abilities } = first(RETAIL, "PlayerDescription");
    expect(properties.strings.get(1)).toBe(asked.name);
    for (const [name, innate] of Object.entries(asked.attributes)) {
      expect(abilities.attributes[name].innate, name).toBe(innate);
    }
    for (const [id, { training }] of abilities.skills) expect(training).toBe(asked.skills[id]);
    expect(abilities.skills.get(SkillId.run).training).toBe(Training.trained);
  });

  test("a door, with its body and its uses", () => {
    const { physics, weenie } = created("Door");
    expect(weenie).toMatchObject({ classId: 12705, icon: 0x0600_1317, useRadius: 2 });
    expect(weenie.flags & ObjectFlag.door).toBeTruthy();
    expect(physics).toMatchObject({
      setup: 0x0200_05da,
      position: { cell: 0x7303_01b4, origin: { x: near(15.05), y: near(-29.99) } },
      motion: { movement: { type: "State", stance: 0x3d, state: { forward: 0x0c } } },
    });
  });

  test("a carried coat, with its dyes", () => {
    const { appearance, physics, weenie } = created("Academy Coat");
    expect(physics.position).toBeUndefined();
    expect(weenie).toMatchObject({ itemType: ItemType.armour, containerId: RETAIL_PLAYER });
    expect(appearance.basePalette).toBe(0x0400_007e);
    expect(appearance.palettes[0]).toEqual({ palette: 0x0400_1085, start: 640, count: 96 });
  });

  test("every position has a rotation of unit length, whichever parts were left out", () => {
    const reports = all(RETAIL, "UpdatePosition").map(({ report }) => report);
    expect(reports).toHaveLength(1961);
    for (const { position } of reports) {
      expect(Math.hypot(...Object.values(position.orientation))).toBeCloseTo(1, 3);
    }
    expect(reports[0]).toMatchObject({
      onGround: true,
      position: { cell: 0x7303_01ad, orientation: { w: near(0.339), x: 0, y: 0, z: near(0.941) } },
    });
  });

  test("an order to walk up to someone", () => {
    const { movement } = all(RETAIL, "UpdateMotion").find(
      (update) => update.movement.type === "MoveToObject",
    );
    expect(movement).toMatchObject({
      targetId: created("Society Greeter").objectId,
      destination: { cell: 0x7303_01ad, x: near(9.836), y: near(-31.734) },
      parameters: { distanceToObject: near(0.6), walkRunThreshold: 15 },
    });
  });

  test("a jump holds a position, and the server echoes its rise", () => {
    const jump = first(RETAIL, "Jump");
    expect(jump).toMatchObject({ power: near(0.09), position: { cell: 0x7303_02e6 } });
    expect(first(RETAIL, "UpdateVector").velocity.z).toBe(jump.velocity.z);
  });

  test("the client's controls name whole motion commands", () => {
    const held = new Set(all(RETAIL, "MoveToState").map(({ motion }) => motion.forward));
    expect(held).toContain(0x4500_0005);
  });

  test("speech, and text in Windows-1252", () => {
    expect(first(RETAIL, "HearTell")).toMatchObject({
      sender: "Society Greeter",
      targetId: RETAIL_PLAYER,
      chatType: ChatType.tell,
    });
    expect(first(RETAIL, "Popup").text).toMatch(/^Welcome to Asheron’s Call/);
    expect(first(RETAIL, "RoomChat").chat.line.sender).toBe("xxxxxxxxxx");
  });

  test("a blow, a weapon's appraisal and a vendor's stock", () => {
    expect(first(RETAIL, "DamageDealt")).toMatchObject({
      defender: "Sparring Golem",
      damage: 8,
      fraction: near(8 / 35),
    });
    const { appraisal } = all(RETAIL, "Appraisal").find((each) => each.appraisal.weapon);
    expect(appraisal.weapon).toMatchObject({ damage: 14, variance: 0.5, speed: 15 });
    const [oil] = first(RETAIL, "Vendor").stock;
    expect(oil).toMatchObject({ supply: -1, weenie: { name: "Oil of Rendering" } });
    expect(first(RETAIL, "Buy").items).toEqual([{ amount: 1, objectId: oil.objectId }]);
  });

  test("the settings that the retail client saves", () => {
    const { spellBars, interfaceSettings } = first(RETAIL, "SaveOptions").options;
    expect(spellBars).toEqual([[35, 51, 49, 1511], [], [], [], [], [], [], []]);
    expect(decode(KnownSettings, interfaceSettings).settings[0].windows[1].settings).toEqual([
      { type: "Left", value: 0 },
      { type: "Top", value: 35 },
      { type: "Width", value: 250 },
      { type: "Height", value: 104 },
    ]);
  });
});
