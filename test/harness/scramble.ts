/** Leaves every piece of GL state that can affect a draw as wrong as it can be. */
export function scramble(gl) {
  const switches = ["BLEND", "CULL_FACE", "SCISSOR_TEST", "STENCIL_TEST", "POLYGON_OFFSET_FILL"];
  for (const name of [...switches, "RASTERIZER_DISCARD", "SAMPLE_ALPHA_TO_COVERAGE"])
    gl.enable(gl[name]);
  gl.disable(gl.DEPTH_TEST);
  gl.viewport(3, 3, 5, 5);
  gl.scissor(0, 0, 1, 1);
  gl.frontFace(gl.CW);
  gl.cullFace(gl.FRONT_AND_BACK);
  gl.depthFunc(gl.NEVER);
  gl.depthMask(false);
  gl.depthRange(0.9, 1);
  gl.polygonOffset(100, 100);
  gl.colorMask(false, true, false, false);
  gl.blendEquation(gl.FUNC_REVERSE_SUBTRACT);
  gl.blendFunc(gl.DST_COLOR, gl.ZERO);
  gl.stencilMask(0);
  gl.stencilFunc(gl.NEVER, 7, 0);
  gl.stencilOp(gl.INVERT, gl.INVERT, gl.INVERT);
  gl.useProgram(null);
  gl.bindVertexArray(null);
  gl.bindBufferBase(gl.UNIFORM_BUFFER, 0, null);
  for (let unit = 0; unit < 8; unit++) {
    gl.activeTexture(gl.TEXTURE0 + unit);
    gl.bindTexture(gl.TEXTURE_2D, null);
    gl.bindTexture(gl.TEXTURE_2D_ARRAY, null);
  }
}
