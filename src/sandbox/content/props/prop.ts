import { combine, type Frame } from "../../../geometry/frame.ts";
import type { Seconds } from "../../../geometry/scalar.ts";
import type { SCRIPTS } from "../catalogue.ts";
import type { Xy, Xyz } from "../shapes/hull.ts";
import { frameAt, type Mesh } from "../shapes/mesh.ts";

/** One of the meshes that stand for a part as the viewer moves away. */
export interface DetailLevel {
  readonly mesh: Mesh;
  /** In metres. */
  readonly within: number;
  /** Turns the mesh's south side to the viewer, either freely or about the upright axis. */
  readonly billboard?: "free" | "upright";
}

export interface Part {
  /** One mesh for every distance, or several, nearest first, beyond which nothing is drawn. */
  readonly look: Mesh | readonly DetailLevel[];
  /** Where it rests. Without it, at the model's origin. */
  readonly frame?: Frame;
  /** Whole turns about one of its own axes in each loop of the model's animation. */
  readonly spin?: { readonly axis: "y" | "z"; readonly turns: number };
}

export interface Light {
  readonly at: Xyz;
  /** 0xRRGGBB. */
  readonly colour: number;
  readonly intensity: number;
  readonly falloff: number;
}

/** Becomes a Setup record, or a bare GfxObj if it is one still part and nothing else. */
export interface Design {
  readonly parts: readonly Part[];
  /** Collides in place of the parts' solids, as the trunks of retail's trees do. */
  readonly cylinder?: { readonly radius: number; readonly height: number };
  readonly light?: Light;
  /** The length of the animation that spins the parts. */
  readonly loop?: Seconds;
  /** Scrolls every picture, in repeats a second. */
  readonly flow?: Xy;
  /** Gives off particles, and perhaps a sound. A model has this or `flow`. */
  readonly source?: { readonly kind: keyof typeof SCRIPTS; readonly at: Xyz };
}

/** Called once, and only when records are made, so that layouts stay cheap to import. */
export type Prop = () => Design;

export interface Placed {
  readonly prop: Prop;
  readonly frame: Frame;
}

export function put(prop: Prop, at: Xyz, heading = 0): Placed {
  return { prop, frame: frameAt(at, heading) };
}

export function still(look: Part["look"]): Design {
  return { parts: [{ look }] };
}

/** The same props, placed within another frame. */
export function within(parent: Frame, props: readonly Placed[]): Placed[] {
  return props.map(({ prop, frame }) => ({ prop, frame: combine(parent, frame) }));
}
