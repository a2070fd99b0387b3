// A page that draws any view of a folder of DAT files, with no server. See harness.ts.
import { aimed, FIELD_OF_VIEW } from "../../src/browser/cameras/aim.ts";
import { clock } from "../../src/browser/frame-loop.ts";
import { findLocalProcess } from "../../src/browser/local-process/address.ts";
import { startDecoders } from "../../src/browser/workers/decoders.ts";
import { loadAssets } from "../../src/game/assets.ts";
import { Effects } from "../../src/game/effects/effects.ts";
import { GameEffects } from "../../src/game/effects/game-effects.ts";
import { createGame } from "../../src/game/game.ts";
import { StepClock } from "../../src/game/step-clock.ts";
import { streamInto } from "../../src/game/streaming.ts";
import { tick } from "../../src/game/tick.ts";
import { TRANSIT_TIMINGS } from "../../src/game/transit/transit.ts";
import { positionAt } from "../../src/geometry/position.ts";
import { Mover } from "../../src/motion/mover.ts";
import { NO_CONTROLS } from "../../src/motion/pilot.ts";
import { Pose } from "../../src/motion/pose.ts";
import { createBody } from "../../src/physics/body.ts";
import { relocate } from "../../src/physics/locate.ts";
import { putBody } from "../../src/physics/placement.ts";
import { Space } from "../../src/physics/space.ts";
import { Device } from "../../src/render/gpu/device.ts";
import { QUALITIES } from "../../src/render/quality.ts";
import { Renderer } from "../../src/render/renderer.ts";
import { Budget } from "../../src/world/streaming/budget.ts";
import { inFalseColours } from "./false-colours.ts";
import { scramble } from "./scramble.ts";

const { records, world: decoder, graphics } = startDecoders(findLocalProcess());
const assets = await loadAssets(records, decoder);
const warnings = [];
const warn = (problem) => warnings.push(problem.message ?? problem);
const space = new Space();
const world = streamInto(space, assets.library, { near: 1, far: 2 }, warn);
const unlimited = new Budget(clock, Infinity);
const pause = () => new Promise((resolve) => setTimeout(resolve, 5));
const { sky } = await graphics.region();
const skyMeshes = new Set(sky?.days.flatMap(({ objects }) => objects.map(({ model }) => model)));

let canvas;
let renderer;
let scene;
let camera;
let effects;
/** Moves the last view's effects on by so many seconds. */
let advance;

/** `limits` changes single settings of the quality. */
function restart({ quality: name = "medium", limits, allowed, falseColours } = {}) {
  warnings.length = 0;
  renderer?.dispose();
  canvas = document.createElement("canvas");
  document.getElementById("view").replaceChildren(canvas);
  const loader = falseColours ? inFalseColours(graphics, (id) => skyMeshes.has(id)) : graphics;
  const quality = { ...QUALITIES[name], ...limits };
  renderer = new Renderer(canvas, { loader, quality, warn, allowed });
}

/** `activity` changes what it is doing, `action` plays a motion, and `age` is how far into them it is. */
async function actorOf(wanted, index) {
  const { setup, motionTable, at, heading, activity, action, age = 0, ...looks } = wanted;
  const model = await assets.library.model(setup);
  const source = { ...model, motionTable: motionTable ?? model.defaultMotionTable };
  const body = createBody({ model, position: positionAt(at, heading), state: 0 });
  const mover = new Mover(new Space(), body, await assets.motions.load(source));
  putBody(space, body, body.position);
  space.removeBody(body);
  if (activity) mover.act({ ...mover.activity, ...activity });
  mover.settle();
  if (action) mover.perform(action);
  const pose = new Pose(mover, model.restingFrames);
  pose.arrange({ sinceStep: age });
  const { position } = body;
  return { id: index + 1, position, model, scale: 1, opacity: 1, pose: () => pose.parts, ...looks };
}

function draw() {
  renderer.draw(scene, camera, unlimited);
}

async function settle() {
  const covered = { ...scene, tunnel: 1 };
  do {
    renderer.draw(covered, camera, unlimited);
    await pause();
  } while (renderer.isLoading);
  draw();
}

/** Lets the statics and the sky run for so many seconds, from the start. */
async function animate(position, time, seconds) {
  effects = new Effects(assets, world, warn);
  const steps = new StepClock();
  advance = (dt) => {
    steps.advance(dt);
    effects.advance(steps, position, time);
  };
  for (let frame = 0; frame <= seconds * 30; frame++) {
    advance(1 / 30);
    while (effects.setting.library.isLoading) await pause();
  }
}

/** A game with no player, which hears each message after its `delay` in seconds. */
async function enact(position, time, seconds, messages) {
  const inbox = [];
  const link = {
    state: { kind: "connected" },
    serverTime: time,
    drain: () => (inbox.length > 0 ? inbox.splice(0) : inbox),
  };
  for (const name of ["advance", "flush", "send", "close"]) link[name] = () => {};
  const settings = { view: world.range, transit: TRANSIT_TIMINGS.quick };
  const game = createGame({ link, assets, clock: () => 0, settings });
  const input = { sample: () => NO_CONTROLS };
  advance = (dt) => tick(game, input, dt);
  effects = new GameEffects(game);
  effects.viewer = position;
  game.events.on("warning", warn);
  await loadAround(game.world, position);
  const isWaiting = () =>
    effects.setting.library.isLoading ||
    game.objects.all.some((each) => each.isOut && !each.motion);
  for (let frame = 0; frame <= seconds * 30; frame++) {
    inbox.push(...messages.filter(({ delay = 0 }) => Math.round(delay * 30) === frame));
    advance(1 / 30);
    while (isWaiting()) await pause().then(() => advance(0));
  }
}

async function loadAround(streamer, { cell }, keepLoaded = false) {
  do {
    streamer.load(cell, clock(), unlimited);
    if (!keepLoaded) streamer.evict(unlimited);
    await pause();
  } while (streamer.backlog > 0);
}

/** `age` is how long the animated statics, and the objects of any `messages`, have been running. */
async function show(view) {
  const { at, heading = 0, pitch = 0, time = 0, tunnel = 0, actors = [], range, overlay } = view;
  const position = positionAt(at);
  aimed(heading, pitch, position.orientation);
  world.range = range ?? world.range;
  await loadAround(world, position, view.keepLoaded);
  relocate(space, position);

  camera = { position, fieldOfView: view.fieldOfView ?? FIELD_OF_VIEW };
  await (view.messages ? enact : animate)(position, time, view.age ?? 0.2, view.messages);
  scene = {
    world,
    actors: [...(await Promise.all(actors.map(actorOf))), ...effects.performers],
    sky: effects.sky.performers,
    time,
    tunnel,
    lantern: position,
  };
  renderer.showsOverlay = overlay ?? false;
  await settle();
  const { counts, resources } = renderer;
  const landblocks = [...world.landblocks.keys()];
  return {
    cell: position.cell,
    cells: renderer.visibleCells(),
    landblocks,
    counts,
    resources,
    warnings,
  };
}

/** Runs and draws so many frames at 60 a second. Gives the milliseconds that each half took. */
function play(frames) {
  const spent = new Float64Array(2);
  for (let frame = 0; frame < frames; frame++) {
    const start = performance.now();
    advance(1 / 60);
    const between = performance.now();
    draw();
    spent[0] += between - start;
    spent[1] += performance.now() - between;
  }
  return { running: spent[0], drawing: spent[1], ...effects.counts };
}

/** Draws again and gives the picture as RGBA, from the top row down, in base64. */
function snapshot() {
  draw();
  const { width, height } = canvas;
  const copy = new OffscreenCanvas(width, height).getContext("2d");
  copy.drawImage(canvas, 0, 0);
  const { data } = copy.getImageData(0, 0, width, height);
  return {
    width,
    height,
    rgba: btoa(Array.from(data, (byte) => String.fromCharCode(byte)).join("")),
  };
}

/** A snapshot of a frame in which GL's state was scrambled before every pass. */
function scrambledSnapshot() {
  const { begin } = Device.prototype;
  Device.prototype.begin = function (...args) {
    scramble(this.gl);
    begin.apply(this, args);
  };
  scramble(canvas.getContext("webgl2"));
  const picture = snapshot();
  Device.prototype.begin = begin;
  return picture;
}

async function loseContext() {
  const loser = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
  const event = (name) => new Promise((resolve) => canvas.addEventListener(name, resolve));
  loser.loseContext();
  await event("webglcontextlost");
  draw();
  await pause();
  loser.restoreContext();
  await event("webglcontextrestored");
  await settle();
}

restart();
window.harness = {
  restart,
  show,
  settle,
  play,
  snapshot,
  scrambledSnapshot,
  loseContext,
  pick: (x, y) => renderer.pick(scene, camera, { x, y }, unlimited),
};
