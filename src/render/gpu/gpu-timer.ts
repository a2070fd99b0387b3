import type { Milliseconds } from "../../common/frame-time.ts";

interface TimerQueries {
  readonly TIME_ELAPSED_EXT: number;
  readonly GPU_DISJOINT_EXT: number;
}

const NANOSECONDS_A_MILLISECOND = 1e6;

/** Times the GPU's work, one stretch at a time. An answer comes some frames later. */
export class GpuTimer {
  readonly #gl: WebGL2RenderingContext;
  readonly #extension: TimerQueries;

  /** Undefined in a browser that keeps the GPU's clock to itself. */
  static of(gl: WebGL2RenderingContext): GpuTimer | undefined {
    const extension: TimerQueries | null = gl.getExtension("EXT_disjoint_timer_query_webgl2");
    return extension ? new GpuTimer(gl, extension) : undefined;
  }

  private constructor(gl: WebGL2RenderingContext, extension: TimerQueries) {
    this.#gl = gl;
    this.#extension = extension;
  }

  begin(): WebGLQuery {
    const query = this.#gl.createQuery();
    this.#gl.beginQuery(this.#extension.TIME_ELAPSED_EXT, query);
    return query;
  }

  end(): void {
    this.#gl.endQuery(this.#extension.TIME_ELAPSED_EXT);
  }

  isAnswered(query: WebGLQuery): boolean {
    return this.#gl.getQueryParameter(query, this.#gl.QUERY_RESULT_AVAILABLE) === true;
  }

  /** Whether its clock has jumped since this was last asked, as when the GPU changes speed or sleeps. */
  wasDisturbed(): boolean {
    const gl = this.#gl;
    return gl.isContextLost() || Boolean(gl.getParameter(this.#extension.GPU_DISJOINT_EXT));
  }

  /** Only once it is answered, or the page would wait for the GPU. */
  read(query: WebGLQuery): Milliseconds {
    return this.#gl.getQueryParameter(query, this.#gl.QUERY_RESULT) / NANOSECONDS_A_MILLISECOND;
  }

  discard(query: WebGLQuery): void {
    this.#gl.deleteQuery(query);
  }
}
