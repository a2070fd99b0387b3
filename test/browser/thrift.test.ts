// @module-tag external
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { describeInBrowser } from "../support/chromium.ts";
import { openTab } from "./tab.ts";
import { launchThriftily } from "./thrift.ts";

/** In the page. Draws a white triangle over the view in every frame, by so many of its 3 indices. */
function keepDrawing([call, indices]) {
  const gl = document.querySelector("canvas").getContext("webgl2");
  const program = gl.createProgram();
  for (const [type, source] of [
    [
      gl.VERTEX_SHADER,
      "void main() { gl_Position = vec4(gl_VertexID & 1, gl_VertexID / 2, .25, .5) * 4. - 1.; }",
    ],
    [gl.FRAGMENT_SHADER, "out lowp vec4 colour; void main() { colour = vec4(1); }"],
  ]) {
    const shader = gl.createShader(type);
    gl.shaderSource(shader, `#version 300 es\n${source}`);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  gl.useProgram(program);
  gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());
  gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, Uint32Array.of(0, 1, 2), gl.STATIC_DRAW);
  const { TRIANGLES, UNSIGNED_INT } = gl;
  const many = gl.getExtension("WEBGL_multi_draw");
  const draws = {
    one: () => gl.drawElements(TRIANGLES, indices, UNSIGNED_INT, 0),
    many: () =>
      many.multiDrawElementsInstancedWEBGL(
        TRIANGLES,
        [indices],
        0,
        UNSIGNED_INT,
        [0],
        0,
        [1],
        0,
        1,
      ),
  };
  window.pixel = new Uint8Array(4);
  requestAnimationFrame(function frame() {
    requestAnimationFrame(frame);
    draws[call]();
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, window.pixel);
    window.firstPixel ??= window.pixel[0];
  });
}

describeInBrowser("a test's browser", () => {
  let browser;
  beforeAll(async () => {
    browser = await launchThriftily();
  });
  afterAll(() => browser?.close());

  async function draw(call, indices) {
    const tab = await openTab(browser, "data:text/html,<div id=view><canvas></canvas></div>");
    onTestFinished(() => tab.page.close());
    await tab.page.evaluate(keepDrawing, [call, indices]);
    return tab;
  }

  test.each(["one", "many"])("draws %s only for a picture", async (call) => {
    const { page, frames, errors } = await draw(call, 3);
    await frames(2);
    expect(await page.evaluate("firstPixel")).toBe(0);
    await page.evaluate("window.isPosing = true");
    await frames(2);
    expect([await page.evaluate("pixel[0]"), errors]).toEqual([255, []]);
  });

  test.each(["one", "many"])("still reports a wrong draw of %s", async (call) => {
    const { errors } = await draw(call, 9);
    await expect.poll(() => errors.join()).toMatch(/INVALID_OPERATION/);
  });
});
