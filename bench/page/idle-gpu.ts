const skip = (): void => undefined;

/**
 * Leaves out the draw calls, and nothing else. Drawn in software, the dense preset takes every core
 * and gives a few frames a second, however small the viewport; a GPU would do neither.
 */
export function idleGpu(): void {
  const gl = document.createElement("canvas").getContext("webgl2") as WebGL2RenderingContext;
  const multiDraw = gl.getExtension("WEBGL_multi_draw");
  if (multiDraw) Object.getPrototypeOf(multiDraw).multiDrawElementsInstancedWEBGL = skip;
  WebGL2RenderingContext.prototype.drawElementsInstanced = skip;
  WebGL2RenderingContext.prototype.drawArraysInstanced = skip;
}
