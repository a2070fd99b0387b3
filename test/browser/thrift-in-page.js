// Runs in the page, before the page's own code.

/**
 * The renderer runs in every frame, but only one frame in a hundred reaches the screen,
 * which is enough for WebGL to complain of a wrong draw. Picking and portraits always draw.
 */
function drawSeldom() {
  let isOnScreen = true;

  function ration(owner, name, context) {
    const draw = owner[name];
    owner[name] = function (...args) {
      const isWorld = isOnScreen && (context ?? this).canvas.parentElement?.id === "view";
      if (!isWorld || window.isPosing || window.frameCount % 100 === 99) draw.apply(this, args);
    };
  }

  const gl = WebGL2RenderingContext.prototype;
  const { bindFramebuffer, getExtension } = gl;
  for (const name of Object.keys(gl))
    if (/^(draw(Arrays|Elements)|clearBuffer)/.test(name)) ration(gl, name);
  gl.bindFramebuffer = function (target, framebuffer) {
    isOnScreen = framebuffer === null;
    bindFramebuffer.call(this, target, framebuffer);
  };
  gl.getExtension = function (name) {
    const extension = getExtension.call(this, name);
    if (extension && name === "WEBGL_multi_draw")
      ration(extension, "multiDrawElementsInstancedWEBGL", this);
    return extension;
  };
}

/** Thirty frames a second are plenty. */
function skipRefreshes() {
  const request = requestAnimationFrame;
  let [waiting, serial, last] = [new Map(), 0, 0];

  function refresh(now) {
    if (now - last < (window.frameInterval ?? 25)) return void request(refresh);
    const due = waiting;
    [waiting, last] = [new Map(), now];
    window.frameCount++;
    for (const callback of due.values()) callback(now);
  }

  window.frameCount = 0;
  window.requestAnimationFrame = (callback) => {
    if (waiting.size === 0) request(refresh);
    waiting.set(++serial, callback);
    return serial;
  };
  window.cancelAnimationFrame = (id) => waiting.delete(id);
}

skipRefreshes();
drawSeldom();
