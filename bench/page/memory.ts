import { TexturePage } from "../../src/render/gpu/texture-store.ts";
import { bytesOf, type Picture } from "../../src/render/loading/picture.ts";
import { Renderer } from "../../src/render/renderer.ts";
import { wrap } from "./stopwatches.ts";

/** The bytes of one layer. */
const pages = new Map<TexturePage, number>();

wrap(TexturePage.prototype, "add", (call, page, picture) => {
  pages.set(page, bytesOf(picture as Picture));
  return call();
});

wrap(Renderer.prototype, "dispose", (call) => {
  pages.clear();
  call();
});

/** What the pictures themselves take, without the room to spare in their pages. */
export function pictureBytes(): number {
  return [...pages].reduce((sum, [{ used }, bytes]) => sum + used * bytes, 0);
}

/** The heaps and buffers of the page and its workers, after a collection. */
export async function allHeaps(): Promise<number> {
  const measuring = performance as unknown as {
    measureUserAgentSpecificMemory(): Promise<{ bytes: number }>;
  };
  return (await measuring.measureUserAgentSpecificMemory()).bytes;
}
