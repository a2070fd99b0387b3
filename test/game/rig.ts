import { phaseOf } from "../../src/game/core.ts";
import { createGame } from "../../src/game/game.ts";
import { tick } from "../../src/game/tick.ts";
import { TRANSIT_TIMINGS } from "../../src/game/transit/transit.ts";
import { copyPosition, settleOutdoors } from "../../src/geometry/position.ts";
import { NO_CONTROLS } from "../../src/motion/pilot.ts";
import { decodeClientMessage, encodeClientMessage } from "../../src/protocol/messages/client.ts";
import { messageName } from "../../src/protocol/messages/message.ts";
import { decodeServerMessage, encodeServerMessage } from "../../src/protocol/messages/server.ts";
import { spots } from "../../src/sandbox/content/places.ts";
import { sandboxAssets as assets } from "../support/sandbox-assets.ts";
import { withField } from "./level-field.ts";
import { characterList, create, moved, PLAYER_ID } from "./server-words.ts";

export const FRAME = 1 / 30;

/** A spot outdoors, so many metres east and north of another. */
export function beside(position, east, north) {
  const shifted = copyPosition(position);
  shifted.origin.x += east;
  shifted.origin.y += north;
  settleOutdoors(shifted);
  return shifted;
}

/** Stands in for a connection. Whole messages cross it as bytes, both ways. */
class ScriptedLink {
  state = { kind: "connected" };
  serverTime = 0;
  sent = [];
  inbox = [];
  advance() {}
  flush() {}
  drain = () => this.inbox.splice(0);
  /** Spoils it, as reading the next into it would, so that whatever has kept a part goes wrong. */
  recycle({ type, report, sequences }) {
    if (type !== "UpdatePosition") return;
    const { position } = report;
    for (const part of [position.origin, position.orientation, sequences]) {
      for (const name in part) part[name] = Number.NaN;
    }
    position.cell = 0;
  }
  send = (message) => this.sent.push(decodeClientMessage(encodeClientMessage(message)));
  close() {
    if (this.state.kind !== "closed") this.state = { kind: "closed", cause: "closed", message: "" };
  }
}

/** A game on a fake clock, with a scripted server and the sandbox's real records. */
export class Rig {
  now = 0;
  controls = NO_CONTROLS;
  isDrawable = true;
  onFault = undefined;
  link = new ScriptedLink();
  heard = { chat: [], warning: [], portalSound: [], arrived: [], disconnected: [] };
  /** Decides each load's fate: `{delay, fails}`, given "landblock" or "model", the id and any scope. */
  fate = () => ({});
  #reading = [];
  #due = [];
  #teleports = 0;

  constructor(
    assets,
    { view = { near: 1, far: 1 }, transit = TRANSIT_TIMINGS.quick, patches } = {},
  ) {
    const through = (kind, load) => (id, scope) =>
      this.#load(this.fate(kind, id, scope), () => load(id, scope));
    const library = {
      landblock: through("landblock", (id, scope) => assets.library.landblock(id, scope)),
      terrain: through("terrain", (id) => assets.library.terrain(id)),
      model: through("model", (id) => assets.library.model(id)),
    };
    const motions = { load: through("motions", (source) => assets.motions.load(source)) };
    const options = { link: this.link, clock: () => this.now, settings: { view, transit } };
    this.game = createGame({ ...options, patches, assets: { ...assets, library, motions } });
    for (const [name, list] of Object.entries(this.heard)) {
      this.game.events.on(name, (detail) => list.push(detail));
    }
  }

  get phase() {
    return phaseOf(this.game);
  }

  get position() {
    return this.game.player.position;
  }

  hear(...messages) {
    this.link.inbox.push(...messages.map((each) => decodeServerMessage(encodeServerMessage(each))));
  }

  /** What the client has sent since the last call. */
  take() {
    return this.link.sent.splice(0).map((message) => message.action ?? message);
  }

  takeNames() {
    return this.link.sent.splice(0).map(messageName);
  }

  async step(dt = FRAME, elapsed = dt) {
    this.now += elapsed;
    for (const load of this.#due.filter(({ at }) => at <= this.now)) load.start();
    this.#due = this.#due.filter(({ at }) => at > this.now);
    await this.#finishReading();
    const input = { sample: () => this.controls, isDrawable: () => this.isDrawable };
    tick(this.game, input, dt, this.onFault);
  }

  async run(seconds) {
    for (let frames = Math.round(seconds / FRAME); frames > 0; frames--) await this.step();
  }

  async runUntil(isDone, seconds = 15) {
    for (const deadline = this.now + seconds; !isDone(); await this.step()) {
      if (this.now > deadline) throw new Error(`Still waiting after ${seconds} s: ${isDone}`);
    }
  }

  async reachCharacterList() {
    this.hear(characterList(), { type: "DataUpToDate" });
    await this.step();
  }

  async enter(position = spots.town) {
    await this.reachCharacterList();
    this.game.session.enter(PLAYER_ID);
    this.hear({ type: "CreatePlayer", objectId: PLAYER_ID }, create(PLAYER_ID, position));
    await this.runUntil(() => this.phase === "world");
    await this.run(0.5);
    this.take();
    return this;
  }

  /** As `style` does it: ACE announces the new sequence, retail the old, or else says nothing. */
  teleport(position, style = "ace") {
    const teleport = ++this.#teleports & 0xffff;
    const announced = style === "ace" ? teleport : (teleport - 1) & 0xffff;
    if (style !== "silent")
      this.hear({ type: "PlayerTeleport", sequences: { teleport: announced } });
    this.hear(moved(PLAYER_ID, position, { teleport, position: teleport }));
  }

  #load({ delay = 0, fails = false }, load) {
    return new Promise((resolve, reject) => {
      const start = () => {
        if (fails) return reject(new Error("the worker crashed"));
        this.#reading.push(load().then(resolve, reject));
      };
      this.#due.push({ at: this.now + delay, start });
    });
  }

  // Files take real time to read, and no test should depend on how much.
  async #finishReading() {
    await Promise.all(this.#reading.splice(0));
    for (let turn = 0; turn < 8; turn++) await undefined;
  }
}

/** Call at the top of a test file. Gives a function that makes rigs. */
export function useRigs() {
  return (options) => new Rig(options?.assets ?? withField(assets), options);
}
