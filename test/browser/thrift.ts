// Without a GPU, one frame of the town takes a third of a second at any resolution, and all else
// that the page does in a frame takes a hundredth. So tests that look at no pixels draw few frames.
import { join } from "node:path";
import { launchChromium } from "../support/find-chromium.ts";

const SCREENSHOTS = join(import.meta.dirname, "../../screenshots");
/** With SCREENSHOTS=1, pictures are kept of what the tests see. */
export const TAKES_PICTURES = Boolean(process.env.SCREENSHOTS);

const FLAGS = [
  // Putting the page together through an imitated GPU costs more than doing it plainly.
  "--disable-gpu-compositing",
  "--disable-gpu-rasterization",
  "--audio-buffer-size=8192",
];

/**
 * In the page. The renderer runs in every frame, but only one frame in a hundred reaches the screen,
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

/** In the page. Thirty frames a second are plenty. */
function skipRefreshes() {
  const request = requestAnimationFrame;
  let [waiting, serial, last] = [new Map(), 0, 0];

  function refresh(now) {
    if (now - last < 25) return void request(refresh);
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

/** A Chromium whose pages seldom draw the world. */
export async function launchThriftily(flags = []) {
  const browser = await launchChromium([...FLAGS, ...flags]);
  const newPage = browser.newPage.bind(browser);
  browser.newPage = async (options) => {
    const page = await newPage(options);
    await page.addInitScript(skipRefreshes);
    await page.addInitScript(drawSeldom);
    return page;
  };
  return browser;
}

export async function keepPicture(page, name) {
  if (!TAKES_PICTURES) return;
  await page.evaluate(async () => {
    window.isPosing = true;
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    window.isPosing = false;
  });
  await page.screenshot({ path: join(SCREENSHOTS, `${name}.png`) });
}
