import type { ComponentChild } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Spell } from "../../dat/records/tables/spells.ts";
import type { Records } from "../../game/assets.ts";
import { useGame } from "./context.ts";
import { type ItemIcon, recipeFor } from "./icon-layers.ts";
import { ICON_SIZE, Icons } from "./icons.ts";

const libraries = new WeakMap<Records, Icons>();

export interface IconProps {
  /** An item's `weenie`, a spell, or the id of one picture, such as a skill's. */
  readonly of: ItemIcon | Spell | number | undefined;
}

/** An icon from the DAT files, `--icon` wide. It has no name: what holds it gives one. */
export function Icon({ of = 0 }: IconProps): ComponentChild {
  const { records } = useGame().assets;
  const canvas = useRef<HTMLCanvasElement>(null);
  const recipe = recipeFor(of);

  useLayoutEffect(() => {
    const icons = libraries.get(records) ?? new Icons(records);
    libraries.set(records, icons);
    const wanted = new AbortController();
    void icons.composed(recipe, wanted.signal).then((pixels) => {
      if (!pixels || wanted.signal.aborted) return;
      // Kept off the GPU, where hundreds of small canvases would each be a layer.
      const pen = canvas.current?.getContext("2d", { willReadFrequently: true });
      pen?.putImageData(new ImageData(pixels, ICON_SIZE), 0, 0);
    });
    return () => wanted.abort();
  }, [records, JSON.stringify(recipe)]);

  return <canvas ref={canvas} class="icon" width={ICON_SIZE} height={ICON_SIZE} />;
}
