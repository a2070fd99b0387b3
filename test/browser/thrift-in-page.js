// Runs in the page, before the page's own code. thrift.ts has set `window.takesPictures`.

/** Two triangles, or three lines. */
const CORNERS = 6;
const INDEX_BYTES = { 5121: 1, 5123: 2, 5125: 4 };

/** The end of a run of `count`, which is where it would overrun a buffer, as `[first, count]`. */
function tailOf(first, count, stride = 1) {
  const skipped = Math.max(0, count - CORNERS);
  return [first + skipped * stride, count - skipped];
}

function tailsOf(length, tailAt) {
  const tails = Array.from({ length }, (_, at) => tailAt(at));
  return [0, 1].map((part) => tails.map((tail) => tail[part]));
}

/** By a call's name without "Instanced": the arguments that draw only its tail, once. */
const SHORTENED = {
  drawArrays: ([mode, first, count]) => [mode, ...tailOf(first, count)],
  drawElements([mode, count, type, offset]) {
    const [from, left] = tailOf(offset, count, INDEX_BYTES[type]);
    return [mode, left, type, from];
  },
  multiDrawArraysWEBGL([mode, firsts, firstsAt, counts, countsAt, ...rest]) {
    const tailAt = (at) => tailOf(firsts[firstsAt + at], counts[countsAt + at]);
    const [from, left] = tailsOf(rest.at(-1), tailAt);
    return [mode, from, 0, left, 0, rest.at(-1)];
  },
  multiDrawElementsWEBGL([mode, counts, countsAt, type, offsets, offsetsAt, ...rest]) {
    const tailAt = (at) =>
      tailOf(offsets[offsetsAt + at], counts[countsAt + at], INDEX_BYTES[type]);
    const [from, left] = tailsOf(rest.at(-1), tailAt);
    return [mode, left, 0, type, from, 0, rest.at(-1)];
  },
};

/**
 * The renderer runs in every frame, but the world and portraits are drawn whole only while the page
 * `isPosing`. In one frame of thirty each draw is cut to its tail, which is enough for WebGL to
 * complain of a wrong one. Picking always draws.
 */
function drawSeldom() {
  const rationed = window.takesPictures ? "#view" : "#view, .portrait";
  const offScreen = new WeakSet();
  const isDrawn = (gl) =>
    window.isPosing || offScreen.has(gl) || !gl.canvas.parentElement?.matches(rationed);

  function ration(owner, context) {
    const calls = Object.fromEntries(
      Object.keys(context ? Object.getPrototypeOf(owner) : owner)
        .filter((name) => /^((draw|multiDraw)(Arrays|Elements)|clearBuffer)/.test(name))
        .map((name) => [name, owner[name]]),
    );
    for (const [name, call] of Object.entries(calls)) {
      const plain = name.replace("Instanced", "");
      owner[name] = function (...args) {
        if (isDrawn(context ?? this)) call.apply(this, args);
        else if (window.frameCount % 30 === 29)
          calls[plain].apply(this, SHORTENED[plain]?.(args) ?? args);
      };
    }
  }

  const gl = WebGL2RenderingContext.prototype;
  const { bindFramebuffer, getExtension } = gl;
  ration(gl);
  gl.bindFramebuffer = function (target, framebuffer) {
    offScreen[framebuffer ? "add" : "delete"](this);
    bindFramebuffer.call(this, target, framebuffer);
  };
  gl.getExtension = function (name) {
    const extension = getExtension.call(this, name);
    const isNew = extension && !Object.hasOwn(extension, "multiDrawArraysWEBGL");
    if (isNew && name === "WEBGL_multi_draw") ration(extension, this);
    return extension;
  };
}

/** Thirty frames a second while a key is down and just after any input, and twelve otherwise. */
function skipRefreshes() {
  const { requestAnimationFrame: request, setTimeout: delay, clearTimeout: cancel } = window;
  const now = performance.now.bind(performance);
  const [brisk, idle] = [30, 12].map((rate) => 1000 / rate);
  const held = new Set();
  let [waiting, serial, last, briskFrames, timer] = [new Map(), 0, 0, 0, undefined];

  function refresh() {
    const [due, time] = [waiting, now()];
    [waiting, last] = [new Map(), time];
    briskFrames--;
    window.frameCount++;
    for (const callback of due.values()) callback(time);
  }

  function schedule() {
    const pause = window.frameInterval ?? (held.size > 0 || briskFrames > 0 ? brisk : idle);
    cancel(timer);
    timer = delay(ask, last + pause - now());
  }

  function ask() {
    timer = undefined;
    // The game's loop needs no real refresh, which is dear. Whoever else waits may need the layout.
    if (waiting.size > 1) request(refresh);
    else refresh();
  }

  function hurry({ type, code }) {
    if (type === "keydown") held.add(code);
    if (type === "keyup") held.delete(code);
    briskFrames = 2;
    if (timer !== undefined) schedule();
  }

  for (const type of ["keydown", "keyup", "pointerdown", "pointermove", "pointerup"])
    addEventListener(type, hurry, { capture: true });
  window.frameCount = 0;
  window.requestAnimationFrame = (callback) => {
    if (waiting.size === 0) schedule();
    waiting.set(++serial, callback);
    return serial;
  };
  // It keeps its place, so that only the first request of a frame schedules one.
  window.cancelAnimationFrame = (id) => waiting.has(id) && waiting.set(id, () => {});
}

/** The page is laid out, and takes clicks, but nothing is painted. */
function leaveUnpainted() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("html { opacity: 0 }");
  document.adoptedStyleSheets = [sheet];
}

/** Sounds are mixed, coarsely, and go to no device. */
function playToNobody() {
  window.AudioContext = class extends AudioContext {
    constructor() {
      super({ sampleRate: 8000, latencyHint: "playback", sinkId: { type: "none" } });
    }
  };
}

skipRefreshes();
drawSeldom();
playToNobody();
if (!window.takesPictures) leaveUnpainted();
