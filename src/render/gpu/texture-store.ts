import { bytesOf, isSmall, type Picture } from "../loading/picture.ts";
import type { Device } from "./device.ts";
import { RangeAllocator } from "./range-allocator.ts";

/** A texture array: square layers of one size and format, each with all its mip levels. */
export class TexturePage {
  readonly texture: WebGLTexture;
  readonly capacity: number;
  readonly layers = new RangeAllocator();
  used = 0;
  readonly #device: Device;
  readonly #bytes: number;

  constructor(device: Device, like: Picture, capacity: number) {
    const { gl } = device;
    const { size, levels } = like;
    this.#device = device;
    this.capacity = capacity;
    this.#bytes = bytesOf(like) * capacity;
    this.texture = device.createTexture(this.#bytes);
    gl.bindTexture(gl.TEXTURE_2D_ARRAY, this.texture);
    gl.texStorage3D(gl.TEXTURE_2D_ARRAY, levels.length, this.#format(like), size, size, capacity);
    device.filterSmoothly();
  }

  /** Returns the picture's layer. */
  add(picture: Picture): number {
    const { gl } = this.#device;
    const target = gl.TEXTURE_2D_ARRAY;
    const layer = this.layers.allocate(1).start;
    this.used++;
    gl.bindTexture(target, this.texture);
    for (const [level, bytes] of picture.levels.entries()) {
      const size = picture.size >> level;
      const region = [target, level, 0, 0, layer, size, size, 1] as const;
      if (picture.format === "rgba") gl.texSubImage3D(...region, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
      else gl.compressedTexSubImage3D(...region, this.#format(picture), bytes);
    }
    return layer;
  }

  remove(layer: number): void {
    this.layers.release({ start: layer, length: 1 });
    this.used--;
  }

  dispose(): void {
    this.#device.deleteTexture(this.texture, this.#bytes);
  }

  #format({ format }: Picture): number {
    const { gl, s3tc } = this.#device;
    if (format === "rgba" || format === "indexed" || !s3tc) return gl.RGBA8;
    return s3tc[COMPRESSED_FORMATS[format]];
  }
}

const COMPRESSED_FORMATS = {
  Dxt1: "COMPRESSED_RGBA_S3TC_DXT1_EXT",
  Dxt3: "COMPRESSED_RGBA_S3TC_DXT3_EXT",
  Dxt5: "COMPRESSED_RGBA_S3TC_DXT5_EXT",
} as const;

export interface StoredPicture {
  readonly page: TexturePage;
  readonly layer: number;
  readonly kind: string;
}

const FIRST_PAGE_BYTES = 4 << 20;
const LARGEST_PAGE_BYTES = 32 << 20;
/** All that WebGL2 promises. */
const MOST_LAYERS = 256;

/**
 * Keeps pictures in few pages, since a draw call can use only one. A compressed page cannot be
 * copied into a larger one, so the store grows by adding pages, each twice the last.
 */
export class TextureStore {
  readonly #device: Device;
  readonly #pages = new Map<string, TexturePage[]>();

  constructor(device: Device) {
    this.#device = device;
  }

  /** Undefined if there is no room. */
  add(picture: Picture): StoredPicture | undefined {
    const kind = `${picture.format} ${picture.size}`;
    const pages = this.#pages.get(kind) ?? [];
    let page = pages.find(({ used, capacity }) => used < capacity);
    if (!page) {
      const bytes = Math.min(FIRST_PAGE_BYTES * 2 ** pages.length, LARGEST_PAGE_BYTES);
      const fitting = Math.floor(this.#device.room(isSmall(picture)) / bytesOf(picture));
      const capacity = Math.min(Math.ceil(bytes / bytesOf(picture)), fitting, MOST_LAYERS);
      if (capacity < 1) return undefined;
      page = new TexturePage(this.#device, picture, capacity);
      this.#pages.set(kind, [...pages, page]);
    }
    return { page, layer: page.add(picture), kind };
  }

  remove({ page, layer, kind }: StoredPicture): void {
    page.remove(layer);
    if (page.used > 0) return;
    page.dispose();
    this.#pages.set(kind, this.#pages.get(kind)?.filter((other) => other !== page) ?? []);
  }
}
