// A new character on a real ACE: it runs into a portal, jumps, opens a door, binds to a lifestone,
// recalls, dies and logs out. Nothing here reads the sandbox, which has changed since.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { distanceBetween } from "../../src/geometry/position.ts";
import { verifyCapture } from "../../src/protocol/capture/inspect.ts";
import { messageName, readCapture } from "../../src/protocol/index.ts";
import { PhysicsState } from "../../src/protocol/messages/constants/objects.ts";
import { capturedMessages } from "../support/captured-messages.ts";

const path = join(import.meta.dirname, "recordings/ace-journey.pcap");
const { all, changed } = capturedMessages(path);
const [{ characterId: playerId }] = all("EnterWorld");
const about = (id, type) => all(type).filter(({ objectId }) => objectId === id);
const named = (name) => all("CreateObject").find(({ weenie }) => weenie.name === name);

test("every checksum is good, and only the size of a table encodes to other bytes", () => {
  const file = readFileSync(path);
  expect(verifyCapture(readCapture(file))).toMatchObject({ badChecksums: 0, failed: [] });
  expect(changed.map(({ message }) => messageName(message))).toEqual(["PlayerDescription"]);
  expect(file.includes("open sesame")).toBe(false);
});

test("the character is made as it was asked for", () => {
  const [{ character }] = all("CreateCharacter");
  const [{ verdict }] = all("CharacterVerdict");
  expect(verdict).toMatchObject({ type: "Accepted", character: { id: playerId } });
  const [{ abilities }] = all("PlayerDescription");
  for (const [name, innate] of Object.entries(character.attributes)) {
    expect(abilities.attributes[name]).toMatchObject({ innate });
  }
  expect(named("+Corwin").objectId).toBe(playerId);
});

test("ACE echoes each position that was reported", () => {
  const echoes = about(playerId, "UpdatePosition").map(({ report }) => report.position);
  expect(all("AutonomousPosition").length).toBeGreaterThan(3);
  for (const { position } of all("AutonomousPosition")) {
    expect(echoes.some((echo) => distanceBetween(echo, position) < 0.01)).toBe(true);
  }
});

test("ACE reads a jump's velocity from retail's form", () => {
  const [{ velocity }] = all("Jump");
  expect(velocity.z).toBeGreaterThan(2);
  expect(about(playerId, "UpdateVector")[0].velocity.z).toBeCloseTo(velocity.z, 3);
});

test("teleports count up, and each arrival is announced once", () => {
  expect(all("PlayerTeleport").map(({ sequences }) => sequences.teleport)).toEqual([1, 2, 3, 4, 5]);
  expect(all("LoginComplete")).toHaveLength(6);
});

test("a door that is used turns ethereal", () => {
  const [{ objectId }] = all("Use");
  expect(about(objectId, "CreateObject")[0].physics.state & PhysicsState.ethereal).toBe(0);
  expect(about(objectId, "SetState")[0].state & PhysicsState.ethereal).not.toBe(0);
});

test("a death leaves a corpse and vitae", () => {
  expect(named("Corpse of +Corwin")).toBeDefined();
  expect(all("SetEnchantment")).toMatchObject([{ enchantment: { spellId: 666 } }]);
});
