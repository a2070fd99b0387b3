import { ChatType } from "../../../protocol/messages/constants/chat.ts";
import { ACE_SAYS } from "../../../protocol/messages/wording/ace-wording.ts";
import type { Incoming } from "../../incoming.ts";
import type { GameObject } from "../../objects/game-object.ts";
import { isSameName } from "../../text/sendable.ts";
import type { Context } from "./feature.ts";
import type { Outcome, Pair } from "./state.ts";
import { isTinkeringMaterial } from "./tinkers.ts";

/** Follows one try at a craft. No message gives its result, so that is read from words and the packs. */
export class Account {
  readonly said: string[] = [];
  /** ACE refuses some crafts in words, and then reports a success. */
  refusal: string | undefined;
  #verdict: "succeeded" | "failed" | undefined;
  readonly #game: Context;
  readonly #pair: Pair;
  readonly #isTinker: boolean;
  readonly #arrivals: () => GameObject[];

  constructor(game: Context, pair: Pair) {
    const tool = game.objects.get(pair.toolId);
    this.#game = game;
    this.#pair = pair;
    this.#isTinker = tool !== undefined && isTinkeringMaterial(tool.weenie);
    this.#arrivals = game.inventory.watchForNew();
  }

  /** A character who squelches crafting hears nothing of a tinker. */
  get hasHappened(): boolean {
    return this.said.length > 0 || !this.#game.inventory.has(this.#pair.toolId);
  }

  hear(message: Incoming): void {
    if (message.type !== "SystemChat") return;
    const text = message.text.trim();
    const [, tinkerer, success] = ACE_SAYS.tinkered.exec(text) ?? [];
    // Everyone near hears of a tinker.
    if (tinkerer && !isSameName(tinkerer, this.#game.player?.object.weenie.name ?? "")) return;
    if (ACE_SAYS.cannotCraft.test(text)) this.refusal = text;
    if (message.chatType !== ChatType.craft) return;
    this.said.push(text);
    if (tinkerer) this.#verdict = success ? "succeeded" : "failed";
  }

  outcome(chance?: number): Outcome {
    const { inventory } = this.#game;
    const made = this.#arrivals();
    const targetGone = !inventory.has(this.#pair.targetId);
    const isSpent = this.#isTinker && !inventory.has(this.#pair.toolId);
    const seeming = targetGone && made.length === 0 ? "failed" : "succeeded";
    const result = this.#verdict ?? (isSpent ? seeming : "done");
    return { result, chance, said: this.said, made, targetGone };
  }
}
