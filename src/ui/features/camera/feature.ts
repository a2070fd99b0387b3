import type { Feature } from "../../feature.ts";
import { key } from "../../keys/actions.ts";

/** The host's cameras look out for these keys, in browser/cameras/. */
export const camera = {
  keys: {
    Camera: {
      orbitLeft: key("Look left", ["Numpad4"]),
      orbitRight: key("Look right", ["Numpad6"]),
      lookUp: key("Look up", ["Numpad8", "Alt+ArrowUp"]),
      lookDown: key("Look down", ["Numpad2", "Alt+ArrowDown"]),
      zoomIn: key("Closer", ["NumpadSubtract"]),
      zoomOut: key("Farther", ["NumpadAdd"]),
      resetCamera: key("Usual view", ["Numpad0", "Alt+KeyV"]),
      firstPerson: key("First person", ["NumpadDecimal"]),
      fly: key("Fly camera", ["F2"]),
      sink: key("Fly down", ["KeyV"]),
      overlay: key("Debug overlay", ["F7"]),
    },
  },
} satisfies Feature;
