import { SkillId, Training } from "../../src/protocol/messages/constants/character.ts";
import { PROFESSIONS } from "../../src/sandbox/content/tables/professions.ts";

const NO_SEQUENCES = { instance: 0, serverControl: 0, teleport: 0, forcePosition: 0 };

export function choicesFor(name, changes = {}) {
  const skills = Array(55).fill(Training.inactive);
  skills[SkillId.run] = Training.specialised;
  skills[SkillId.jump] = Training.trained;
  const garment = { style: 0, colour: 2 };
  return {
    heritage: 1,
    gender: 1,
    face: { eyes: 0, nose: 0, mouth: 0, hairColour: 1, eyeColour: 1, hairStyle: 0 },
    clothes: {
      headgear: { style: -1, colour: 0 },
      shirt: garment,
      trousers: garment,
      footwear: garment,
    },
    shades: { skin: 0.5, hair: 1, headgear: 0, shirt: 0, trousers: 0.9, footwear: 0 },
    template: 0,
    attributes: PROFESSIONS[0].attributes,
    slot: 0,
    classId: 1,
    skills,
    name,
    startArea: 0,
    isAdmin: false,
    isEnvoy: false,
    ...changes,
  };
}

/** Sends exactly the messages that a test names, with no game behind them. */
export class ScriptedClient {
  /** Its character's, once it has one. */
  id = 0;
  /** The last description of each object that it has been sent, by id. */
  described = new Map();
  #heard = [];
  #actions = 0;

  constructor(connection, account) {
    this.connection = connection;
    this.account = account;
  }

  tick(now) {
    this.connection.advance(now);
    for (const message of this.connection.drain()) {
      if (message.type === "CreateObject") this.described.set(message.objectId, message);
      this.#heard.push(message.event ?? message);
    }
    this.connection.flush();
  }

  /** The messages since the last call, with events unwrapped; only of the types given, if any are. */
  take(...types) {
    return this.#heard.splice(0).filter(({ type }) => types.length === 0 || types.includes(type));
  }

  /** Of the newest object that has been described by that name. */
  idOf(name) {
    return [...this.described.values()].findLast(({ weenie }) => weenie.name === name)?.objectId;
  }

  send(type, fields = {}) {
    this.connection.send({ type, account: this.account, ...fields });
  }

  act(type, fields = {}) {
    const action = { type, sequences: NO_SEQUENCES, ...fields };
    this.connection.send({ type: "GameAction", sequence: ++this.#actions, action });
  }

  say(text) {
    this.act("Talk", { text });
  }

  standAt(position, onGround = true) {
    this.act("AutonomousPosition", { position, onGround });
  }

  hold(controls, position, standingJump = false) {
    const motion = { actions: [], ...controls };
    this.act("MoveToState", { motion, position, footing: { onGround: true, standingJump } });
  }
}
