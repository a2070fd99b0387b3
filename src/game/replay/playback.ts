import type { Seconds } from "../../geometry/scalar.ts";
import type { CapturedMessage } from "../../protocol/capture/capture.ts";
import { decodeClientMessage } from "../../protocol/messages/client.ts";
import { decodeServerMessage, type ServerMessage } from "../../protocol/messages/server.ts";
import type { Core } from "../core.ts";
import type { ServerLink } from "../server-link.ts";
import { introductions, isReport, Puppet, type Report } from "./puppet.ts";
import type { Recording } from "./recording.ts";

/** Speaks for the server of a recording, and hears nothing. */
export class Playback implements ServerLink {
  readonly state = { kind: "connected" } as const;
  /** How far into the recording it is. */
  time: Seconds = 0;
  readonly #recording: Recording;
  #stage: { game: Core; puppet: Puppet } | undefined;
  #next = 0;
  #connection = 0;
  #due: ServerMessage[] = [];

  constructor(recording: Recording) {
    this.#recording = recording;
  }

  /** Messages carry no time of day, so every replay begins at the same one. */
  get serverTime(): Seconds {
    return this.time;
  }

  /** Starts from the beginning. */
  cue(game: Core): void {
    this.#stage = { game, puppet: new Puppet(game) };
    this.time = 0;
    this.#next = 0;
    this.#connection = this.#recording.messages[0].connection;
  }

  advance(): void {
    const { messages, start } = this.#recording;
    while (this.#next < messages.length && messages[this.#next].time - start <= this.time) {
      const { connection } = messages[this.#next];
      if (connection !== this.#connection) {
        // The game must first hear the last of the one before.
        if (this.#due.length > 0) return;
        this.#changeTo(connection);
      }
      this.#play(messages[this.#next++]);
    }
  }

  drain(): readonly ServerMessage[] {
    return this.#due.length > 0 ? this.#due.splice(0) : this.#due;
  }

  send(): void {}
  flush(): void {}
  close(): void {}

  #changeTo(connection: number): void {
    this.#connection = connection;
    if (!this.#stage) return;
    this.#stage.game.leaveWorld();
    this.#stage.puppet = new Puppet(this.#stage.game);
  }

  #play({ direction, bytes }: CapturedMessage): void {
    if (!this.#stage) return;
    const { game, puppet } = this.#stage;
    try {
      if (direction === "s2c") {
        const message = decodeServerMessage(bytes);
        puppet.overhear(message);
        // It would end the session, and it was the captured client's files that were old.
        if (message.type !== "BeginPatch") this.#due.push(message);
        return;
      }
      const message = decodeClientMessage(bytes);
      if (message.type !== "GameAction" || !isReport(message.action)) return;
      this.#makeSureOfPlayer(game, message.action);
      puppet.follow(message.action);
    } catch (error) {
      game.warn(error);
    }
  }

  #makeSureOfPlayer({ player, objects }: Core, report: Report): void {
    if (player || this.#due.some(({ type }) => type === "CreatePlayer")) return;
    const playerId = this.#recording.playerIds.get(this.#connection) as number;
    const bystander = objects.get(playerId);
    if (bystander) objects.remove(bystander);
    this.#due.unshift(...introductions(playerId, report));
  }
}
