import type { Target } from "./device.ts";

export interface DrawState {
  readonly depth: "ignore" | "test" | "testAndWrite" | "overwrite";
  /** Blending is premultiplied, so one state serves both translucent and additive surfaces. */
  readonly colour: "keep" | "replace" | "blend";
  readonly bothSides?: true;
  /** Draws only where the stencil holds `value` or, with `orMore`, at least that. */
  readonly stencil?: { readonly value: number; readonly orMore?: true; readonly raise?: true };
}

const TEXTURE_UNITS_USED = 6;

/** Sets all the state that can affect a draw, whatever it was before. */
export function applyState(gl: WebGL2RenderingContext, target: Target, state: DrawState): void {
  gl.bindFramebuffer(gl.FRAMEBUFFER, target.framebuffer);
  gl.viewport(0, 0, target.width, target.height);
  gl.disable(gl.SCISSOR_TEST);
  gl.disable(gl.POLYGON_OFFSET_FILL);
  gl.disable(gl.RASTERIZER_DISCARD);
  gl.disable(gl.SAMPLE_ALPHA_TO_COVERAGE);
  gl.disable(gl.SAMPLE_COVERAGE);
  for (let unit = 0; unit < TEXTURE_UNITS_USED; unit++) gl.bindSampler(unit, null);
  applyFaces(gl, state);
  applyDepth(gl, state);
  applyColour(gl, state);
  applyStencil(gl, state);
}

function toggle(gl: WebGL2RenderingContext, capability: number, on: boolean): void {
  if (on) gl.enable(capability);
  else gl.disable(capability);
}

function applyFaces(gl: WebGL2RenderingContext, { bothSides }: DrawState): void {
  // The one winding convention: as in the records, a front face's corners run anticlockwise.
  gl.frontFace(gl.CCW);
  gl.cullFace(gl.BACK);
  toggle(gl, gl.CULL_FACE, !bothSides);
}

function applyDepth(gl: WebGL2RenderingContext, { depth }: DrawState): void {
  toggle(gl, gl.DEPTH_TEST, depth !== "ignore");
  gl.depthFunc(depth === "overwrite" ? gl.ALWAYS : gl.LEQUAL);
  gl.depthMask(depth === "testAndWrite" || depth === "overwrite");
  gl.depthRange(0, 1);
}

function applyColour(gl: WebGL2RenderingContext, { colour }: DrawState): void {
  const writes = colour !== "keep";
  gl.colorMask(writes, writes, writes, writes);
  toggle(gl, gl.BLEND, colour === "blend");
  gl.blendEquation(gl.FUNC_ADD);
  gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
}

function applyStencil(gl: WebGL2RenderingContext, { stencil }: DrawState): void {
  gl.stencilMask(0xff);
  toggle(gl, gl.STENCIL_TEST, stencil !== undefined);
  if (!stencil) return;
  gl.stencilFunc(stencil.orMore ? gl.LEQUAL : gl.EQUAL, stencil.value, 0xff);
  gl.stencilOp(gl.KEEP, gl.KEEP, stencil.raise ? gl.INCR : gl.KEEP);
}
