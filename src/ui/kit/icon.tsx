import type { ComponentChild } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Records } from "../../game/assets.ts";
import { useGame } from "./context.ts";
import { type IconLayers, Icons } from "./icons.ts";

const SIZE = 32;

const libraries = new WeakMap<Records, Icons>();

export interface IconProps {
  /** An item's `weenie`, or the id of one picture, such as a spell's or a skill's. */
  readonly of: IconLayers | number;
}

/** An icon from the DAT files, `--icon` wide. It has no name: what holds it gives one. */
export function Icon({ of }: IconProps): ComponentChild {
  const { records } = useGame().assets;
  const canvas = useRef<HTMLCanvasElement>(null);
  const isItem = typeof of !== "number";
  const layers: IconLayers = isItem ? of : { icon: of };

  useLayoutEffect(() => {
    const icons = libraries.get(records) ?? new Icons(records);
    libraries.set(records, icons);
    let isWanted = true;
    void icons.layersOf(layers, isItem).then((pictures) => {
      // Kept off the GPU, where hundreds of small canvases would each be a layer.
      const pen = isWanted && canvas.current?.getContext("2d", { willReadFrequently: true });
      if (!pen) return;
      pen.clearRect(0, 0, SIZE, SIZE);
      for (const picture of pictures) pen.drawImage(picture, 0, 0, SIZE, SIZE);
    });
    return () => {
      isWanted = false;
    };
  }, [records, layers.icon, layers.iconUnderlay, layers.iconOverlay, layers.iconEffects]);

  return <canvas ref={canvas} class="icon" width={SIZE} height={SIZE} />;
}
