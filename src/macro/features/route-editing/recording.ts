// Turns what a character does into nodes.
import type { Bot, BotEvents, RouteNode, SeenObject } from "../../../bot/index.ts";
import { placeOf } from "../../../geometry/position.ts";
import { headingOf, headingTowards } from "../../../geometry/quaternion.ts";
import type { Seconds } from "../../../geometry/scalar.ts";
import { distance, type Vec3 } from "../../../geometry/vector.ts";
import { metresOf } from "../navigation/metres.ts";
import { nodeToUse, pointAt } from "./nodes.ts";
import { Trail } from "./trail.ts";

type Action = BotEvents["sent"];

/** As retail's client spells them, so that the old one can follow the route too. */
const RECALLS: Partial<Record<Action["type"], string>> = {
  RecallToLifestone: "/lifestone",
  RecallToMarketplace: "/marketplace",
  RecallToHouse: "/house recall",
  RecallToMansion: "/house mansion_recall",
  RecallToHometown: "/allegiance hometown",
  RecallToPlayerKillerArena: "/pkarena",
  RecallToPlayerKillerLiteArena: "/pklarena",
};
const TELEPORTING_SPELLS = ["PortalRecall", "PortalSending", "FellowshipPortalSending"];
/** Doors are opened by whoever follows the route, and corpses and chests are the loot profile's. */
const RECORDED_KINDS = ["portal", "vendor", "npc", "fixture"];
/** The longest recall takes about 20 s. */
const TELEPORT_PATIENCE: Seconds = 30;
/** In metres. Moving further than this spoils a recall. */
const RECALL_LEEWAY = 5;
/** From a portal's middle. A point any nearer would take it before the node that names it. */
const PORTAL_REACH = 3.5;
/** In metres a second, between the fastest walk and the slowest run. */
const WALKING_PACE = 3.6;

/** A jumper bounces and slides on, and a point where it first touched would have it turn back. */
const SETTLING: Seconds = 0.5;

/** What may bring a teleport. */
interface Attempt {
  readonly at: Vec3;
  readonly time: Seconds;
  /** Without one, it is in the route already. */
  readonly node?: RouteNode;
}

export interface RouteSink {
  add(node: RouteNode): void;
  tell(text: string): void;
}

export class Recording {
  readonly #bot: Bot;
  readonly #sink: RouteSink;
  /** Where it last was. In portal space, the bot's own position is the far end's. */
  #here: Vec3;
  /** Undefined in portal space, and during a jump. */
  #trail: Trail | undefined;
  #isAway = false;
  #settlesAt: Seconds = -Infinity;
  #nearPortal: SeenObject | undefined;
  /** What the server has been asked to use, and has not yet answered for. */
  #using: SeenObject | undefined;
  #attempt: Attempt | undefined;

  constructor(bot: Bot, sink: RouteSink) {
    this.#bot = bot;
    this.#sink = sink;
    this.#here = metresOf(bot.position);
    bot.on("sent", this.#noteAction).on("message", this.#noteMessage).on("arrived", this.#arrive);
    this.advance();
  }

  /** Where the character stands becomes a point, unless it is one. */
  markHere(): void {
    this.#mark(this.#trail?.halt(this.#here));
  }

  end(): void {
    this.#bot.off("sent", this.#noteAction).off("message", this.#noteMessage);
    this.#bot.off("arrived", this.#arrive);
  }

  advance(): void {
    const bot = this.#bot;
    if (this.#isAway || bot.phase !== "world") return;
    const here = metresOf(bot.position);
    if (this.#trail && distance(here, this.#here) === 0) return;
    this.#here = here;
    this.#nearPortal = bot.objects({ kind: "portal" })[0];
    if (this.#isJumping && !bot.onGround) this.#settlesAt = bot.now + SETTLING;
    if (this.#isJumping || !bot.onGround) return;
    this.#mark(this.#trail ? this.#trail.step(here) : here);
    this.#trail ??= new Trail(here);
  }

  get #isJumping(): boolean {
    return this.#bot.now < this.#settlesAt;
  }

  #mark(spot: Vec3 | undefined): void {
    if (spot) this.#sink.add({ type: "point", ...pointAt(spot) });
  }

  readonly #arrive = (): void => {
    this.#isAway = false;
  };

  readonly #noteAction = (action: Action): void => {
    if (action.type === "Jump") this.#jump(action);
    if (action.type === "Use") {
      const [object] = this.#bot.objects({ id: action.objectId });
      this.#using = object && RECORDED_KINDS.includes(object.kind) ? object : undefined;
    }
    const node = this.#teleportingNode(action);
    if (node) this.#attempt = { at: this.#here, time: this.#bot.now, node };
  };

  #teleportingNode(action: Action): RouteNode | undefined {
    const from = pointAt(this.#here);
    if (action.type === "Cast" || action.type === "CastAt") {
      const { spellId } = action;
      const isRecall = TELEPORTING_SPELLS.includes(this.#bot.spell(spellId)?.kind ?? "");
      return isRecall ? { type: "recall", spellId, ...from } : undefined;
    }
    // Servers have recalls of their own. A route is passed around, so it must never get a password.
    const isCommand = action.type === "Talk" && /^@(?!.*pass)/i.test(action.text);
    const text = isCommand ? action.text : RECALLS[action.type];
    return text === undefined ? undefined : { type: "chat", text, ...from };
  }

  #jump({ power, velocity, position }: Extract<Action, { type: "Jump" }>): void {
    const pace = Math.hypot(velocity.x, velocity.y);
    if (pace === 0) return;
    const from = metresOf(placeOf(position));
    const bearing = headingOf(position.orientation) + headingTowards(velocity.x, velocity.y);
    this.#mark(this.#trail ? this.#trail.halt(from) : from);
    this.#sink.add({
      type: "jump",
      heading: Math.round(bearing + 360) % 360,
      walk: pace < WALKING_PACE,
      // Full power takes a second.
      seconds: Number(power.toFixed(3)),
      ...pointAt(from),
    });
    this.#trail = undefined;
    this.#settlesAt = this.#bot.now + SETTLING;
  }

  readonly #noteMessage = (message: BotEvents["message"]): void => {
    if (message.type === "PlayerTeleport") this.#depart();
    if (message.type !== "UseDone" || this.#using?.kind === "portal") return;
    if (message.code === 0) this.#recordUse();
    this.#using = undefined;
  };

  #recordUse(): void {
    if (!this.#using) return;
    this.markHere();
    this.#sink.add(nodeToUse(this.#using, pointAt(this.#here)));
    this.#attempt = { at: this.#here, time: this.#bot.now };
  }

  #depart(): void {
    if (this.#isAway || this.#bot.dead) return;
    if (this.#using?.kind !== "portal") this.#recordUse();
    const attempt = this.#attempt;
    const isAttempted =
      attempt &&
      this.#bot.now < attempt.time + TELEPORT_PATIENCE &&
      distance(attempt.at, this.#here) < RECALL_LEEWAY;
    const portal = this.#portalTaken(Boolean(isAttempted));
    if (portal) {
      this.#recordPortal(portal);
    } else if (!isAttempted) {
      this.markHere();
      this.#sink.tell("The route does not know what teleported you. Add a node that does it.");
    } else if (attempt.node) {
      this.markHere();
      this.#sink.add(attempt.node);
    }
    this.#isAway = true;
    this.#trail = this.#using = this.#attempt = undefined;
  }

  #recordPortal(portal: SeenObject): void {
    // The jump itself takes it.
    if (this.#isJumping) return;
    const trail = this.#trail;
    this.#mark(trail?.halt(trail.spotShortOf(metresOf(portal.position), PORTAL_REACH)));
    this.#sink.add(nodeToUse(portal, pointAt(this.#here)));
  }

  /** One may recall from beside a portal, so walking into it counts only if nothing else was tried. */
  #portalTaken(isAttempted: boolean): SeenObject | undefined {
    const walkedInto = isAttempted ? undefined : this.#nearPortal;
    return [this.#using, walkedInto].find(
      (object) =>
        object?.kind === "portal" &&
        distance(metresOf(object.position), this.#here) < PORTAL_REACH + object.radius,
    );
  }
}
