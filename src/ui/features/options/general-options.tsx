import type { ComponentChild } from "preact";
import { type Options, RANGES } from "../../options.ts";
import { Choice, Slider, Switch, useOptions } from "./controls.tsx";

const VOLUMES: Record<keyof Options["volumes"], string> = {
  master: "Volume",
  effects: "Effects volume",
  ambient: "Ambient volume",
  interface: "Interface volume",
};

export function GeneralOptions(): ComponentChild {
  const [options, change] = useOptions();
  return (
    <>
      <h3>Picture</h3>
      <Choice
        label="Graphics"
        value={options.quality}
        choices={{ low: "Low", medium: "Medium", high: "High" }}
        onChange={(quality) => change({ quality })}
      />
      <Choice
        label="View distance"
        value={options.view}
        choices={{ short: "Short", usual: "Usual", long: "Long" }}
        onChange={(view) => change({ view })}
      />
      <Slider
        label="Field of view"
        value={options.fieldOfView}
        {...RANGES.fieldOfView}
        unit="°"
        onChange={(fieldOfView) => change({ fieldOfView })}
      />
      <Choice
        label="Portal space"
        value={options.tunnel}
        choices={{ quick: "As short as possible", retail: "Retail length" }}
        onChange={(tunnel) => change({ tunnel })}
      />
      <h3>Sound</h3>
      {(Object.keys(VOLUMES) as (keyof typeof VOLUMES)[]).map((name) => (
        <Slider
          key={name}
          label={VOLUMES[name]}
          value={options.volumes[name]}
          onChange={(volume) => change({ volumes: { ...options.volumes, [name]: volume } })}
        />
      ))}
      <h3>Interface</h3>
      <Slider
        label="Interface scale"
        value={options.scale}
        {...RANGES.scale}
        waitsForRelease
        onChange={(scale) => change({ scale })}
      />
      <Slider
        label="Mouse speed"
        value={options.mouseSpeed}
        {...RANGES.mouseSpeed}
        onChange={(mouseSpeed) => change({ mouseSpeed })}
      />
      <div class="row spread">
        <Switch
          label="Invert looking up and down"
          value={options.invertMouse}
          onChange={(invertMouse) => change({ invertMouse })}
        />
        <button type="button" onClick={() => change({ placements: {} })}>
          Reset layout
        </button>
      </div>
    </>
  );
}
