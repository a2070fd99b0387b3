import { createProgramInfo, type ProgramInfo, setUniforms } from "twgl.js";
import type { Profiler } from "../profiler.ts";
import { applyState, type DrawState } from "./draw-state.ts";
import { GpuTimer } from "./gpu-timer.ts";

export type Program = ProgramInfo;
export type Uniforms = object;

/** Everything that a draw depends on. Nothing is inherited from the pass before. */
export interface Pass {
  readonly name: string;
  readonly program: Program;
  readonly state: DrawState;
}

export interface Target {
  framebuffer: WebGLFramebuffer | null;
  width: number;
  height: number;
}

export interface FrameCounts {
  drawCalls: number;
  /** A multi-draw is one call, and as many of these as it has parts. */
  subDraws: number;
  triangles: number;
  drawCallsByPass: Record<string, number>;
}

export interface ResourceCounts {
  buffers: number;
  textures: number;
  bytes: number;
}

export interface Capabilities {
  multiDraw: boolean;
  compressedTextures: boolean;
}

/** Of the bytes allowed, what is kept for meshes, palettes and small pictures. */
const RESERVE = 0.2;
const SOFTWARE_RENDERER = /swiftshader|llvmpipe|softpipe|software/i;

/** The WebGL context: its capabilities, programs and passes, and the count of what it holds. */
export class Device {
  readonly gl: WebGL2RenderingContext;
  readonly multiDraw: WEBGL_multi_draw | null;
  readonly s3tc: WEBGL_compressed_texture_s3tc | null;
  readonly profiler: Profiler;
  readonly target: Target = { framebuffer: null, width: 1, height: 1 };
  readonly frame: FrameCounts = { drawCalls: 0, subDraws: 0, triangles: 0, drawCallsByPass: {} };
  readonly resources: ResourceCounts = { buffers: 0, textures: 0, bytes: 0 };
  readonly #mostBytes: number;
  readonly #anisotropy: EXT_texture_filter_anisotropic | null;
  readonly #frameBlock: WebGLBuffer;
  readonly #noVertices: WebGLVertexArrayObject;
  #pass: Pass | undefined;
  #program: Program | undefined;

  /** `allowed` can switch a capability off, to try the path that lesser GPUs take. */
  constructor(
    gl: WebGL2RenderingContext,
    allowed: Partial<Capabilities>,
    mostBytes: number,
    profiler: Profiler,
  ) {
    this.gl = gl;
    this.profiler = profiler;
    profiler.useGpu(GpuTimer.of(gl));
    this.#mostBytes = mostBytes;
    this.multiDraw = allowed.multiDraw === false ? null : gl.getExtension("WEBGL_multi_draw");
    this.s3tc =
      allowed.compressedTextures === false
        ? null
        : gl.getExtension("WEBGL_compressed_texture_s3tc");
    // Software renderers stall on anisotropic filtering.
    this.#anisotropy = isSoftware(gl) ? null : gl.getExtension("EXT_texture_filter_anisotropic");
    this.#frameBlock = this.createBuffer(0);
    this.#noVertices = gl.createVertexArray();
  }

  compile(vertex: string, fragment: string): Program {
    const drawId = this.multiDraw
      ? "#extension GL_ANGLE_multi_draw : require\n#define DRAW_ID gl_DrawID"
      : "#define DRAW_ID 0";
    const sources = [`#version 300 es\n${drawId}\n${vertex}`, `#version 300 es\n${fragment}`];
    let log = "";
    const program = createProgramInfo(this.gl, sources, (message: string) => {
      log = message;
    });
    if (!program) throw new Error(`A shader did not compile: ${log}`);
    return program;
  }

  /** How many more bytes a store may take. Only what is essential gets the last of them. */
  room(isEssential: boolean): number {
    return this.#mostBytes * (isEssential ? 1 : 1 - RESERVE) - this.resources.bytes;
  }

  createBuffer(bytes: number): WebGLBuffer {
    this.resources.buffers++;
    this.resources.bytes += bytes;
    return this.gl.createBuffer();
  }

  deleteBuffer(buffer: WebGLBuffer, bytes: number): void {
    this.resources.buffers--;
    this.resources.bytes -= bytes;
    this.gl.deleteBuffer(buffer);
  }

  createTexture(bytes: number): WebGLTexture {
    this.resources.textures++;
    this.resources.bytes += bytes;
    return this.gl.createTexture();
  }

  deleteTexture(texture: WebGLTexture, bytes: number): void {
    this.resources.textures--;
    this.resources.bytes -= bytes;
    this.gl.deleteTexture(texture);
  }

  /** Gives the bound texture array its filtering. */
  filterSmoothly(): void {
    const { gl } = this;
    gl.texParameteri(gl.TEXTURE_2D_ARRAY, gl.TEXTURE_MIN_FILTER, gl.LINEAR_MIPMAP_LINEAR);
    if (!this.#anisotropy) return;
    const most = gl.getParameter(this.#anisotropy.MAX_TEXTURE_MAX_ANISOTROPY_EXT);
    const parameter = this.#anisotropy.TEXTURE_MAX_ANISOTROPY_EXT;
    gl.texParameterf(gl.TEXTURE_2D_ARRAY, parameter, Math.min(8, most));
  }

  /** `block` holds the values of the `Frame` uniform block, which every shader shares. */
  beginFrame(block: Float32Array): void {
    const { gl, frame } = this;
    gl.bindBuffer(gl.UNIFORM_BUFFER, this.#frameBlock);
    gl.bufferData(gl.UNIFORM_BUFFER, block, gl.DYNAMIC_DRAW);
    frame.drawCalls = 0;
    frame.subDraws = 0;
    frame.triangles = 0;
    for (const name in frame.drawCallsByPass) frame.drawCallsByPass[name] = 0;
  }

  clear(colour: Float32Array, stencil: number): void {
    this.clearDepth(stencil);
    this.gl.clearBufferfv(this.gl.COLOR, 0, colour);
  }

  clearDepth(stencil = 0): void {
    applyState(this.gl, this.target, CLEARING);
    this.gl.clearBufferfi(this.gl.DEPTH_STENCIL, 0, 1, stencil);
  }

  /** Leave `vertices` off for a shader that makes its own. */
  begin(pass: Pass, uniforms: Uniforms, vertices = this.#noVertices): void {
    const { gl } = this;
    this.#pass = pass;
    this.profiler.enterOnGpu(pass.name);
    applyState(gl, this.target, pass.state);
    gl.bindBufferBase(gl.UNIFORM_BUFFER, 0, this.#frameBlock);
    gl.bindVertexArray(vertices);
    this.use(pass.program, uniforms);
  }

  /** Changes the program within a pass. */
  use(program: Program, uniforms: Uniforms): void {
    this.#program = program;
    this.gl.useProgram(program.program);
    this.set(uniforms);
  }

  set(uniforms: Uniforms): void {
    if (this.#program) setUniforms(this.#program, uniforms);
  }

  drawTriangles(firstVertex: number, vertices: number, instances = 1): void {
    this.gl.drawArraysInstanced(this.gl.TRIANGLES, firstVertex, vertices, instances);
    this.count(1, (vertices / 3) * instances);
  }

  drawLines(vertices: number): void {
    this.gl.drawArrays(this.gl.LINES, 0, vertices);
    this.count(1, 0);
  }

  /** Records one draw call of the current pass. */
  count(subDraws: number, triangles: number): void {
    const { frame } = this;
    const name = this.#pass?.name ?? "";
    frame.drawCalls++;
    frame.subDraws += subDraws;
    frame.triangles += triangles;
    frame.drawCallsByPass[name] = (frame.drawCallsByPass[name] ?? 0) + 1;
  }
}

const CLEARING: DrawState = { depth: "overwrite", colour: "replace" };

export function nameOfGpu(gl: WebGL2RenderingContext): string {
  const info = gl.getExtension("WEBGL_debug_renderer_info");
  return gl.getParameter(info?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER) ?? "A GPU that is lost";
}

export function isSoftware(gl: WebGL2RenderingContext): boolean {
  return SOFTWARE_RENDERER.test(nameOfGpu(gl));
}
