import type { Device } from "./device.ts";

/** One pixel to draw into, whose colour says what was drawn there. */
export class PickTarget {
  readonly framebuffer: WebGLFramebuffer;
  readonly #gl: WebGL2RenderingContext;

  constructor({ gl }: Device) {
    this.#gl = gl;
    this.framebuffer = gl.createFramebuffer();
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.framebuffer);
    const attachments = [
      [gl.COLOR_ATTACHMENT0, gl.RGBA8],
      [gl.DEPTH_STENCIL_ATTACHMENT, gl.DEPTH24_STENCIL8],
    ];
    for (const [attachment, format] of attachments) {
      const storage = gl.createRenderbuffer();
      gl.bindRenderbuffer(gl.RENDERBUFFER, storage);
      gl.renderbufferStorage(gl.RENDERBUFFER, format, 1, 1);
      gl.framebufferRenderbuffer(gl.FRAMEBUFFER, attachment, gl.RENDERBUFFER, storage);
    }
  }

  /** The pixel as 0xRRGGBB. This waits for the GPU. */
  read(): number {
    const gl = this.#gl;
    const pixel = new Uint8Array(4);
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.framebuffer);
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
    return (pixel[0] << 16) | (pixel[1] << 8) | pixel[2];
  }
}
