import type { SkyDay, SkyObject } from "../../dat/records/world/sky.ts";
import { frame } from "../../geometry/frame.ts";
import { aboutAxis, compose, facing, quat } from "../../geometry/quaternion.ts";
import { DEGREE, mix } from "../../geometry/scalar.ts";
import { copyVector, type Vec3, vec3 } from "../../geometry/vector.ts";
import { isInSky } from "../../world/calendar.ts";
import { isSetupId } from "../../world/model.ts";
import { FLOATS_PER_POSE, Lighting, packPose, Style } from "../batching/instances.ts";
import { Queue } from "../batching/queue.ts";
import type { Look } from "../looks/look.ts";
import type { Looks } from "../looks/looks.ts";
import type { Lease } from "../looks/pool.ts";
import type { Scene } from "../scene.ts";
import type { Stage } from "../stage.ts";
import type { Hour } from "./atmosphere.ts";
import { type Change, changeFor, type Fade, fadesOf } from "./tints.ts";

const SkyFlag = { overLand: 1, weather: 4, keepsHeight: 8 } as const;
const WEATHER_HEIGHT = -120;
const NORTH = vec3(0, 1, 0);
const FULL_SIZE = vec3(1, 1, 1);

/** How far round its arc an object is, in degrees. Undefined while it is not in the sky. */
function angleOf(object: SkyObject, time: number): number | undefined {
  const { beginTime, endTime, beginAngle, endAngle } = object;
  if (!isInSky(object, time)) return undefined;
  if (beginTime === endTime) return beginAngle;
  return mix(beginAngle, endAngle, (time - beginTime) / (endTime - beginTime));
}

/** The dome, sun, moons, stars and clouds, and the rain in front of the land. */
export class SkyObjects {
  readonly behindLand = new Queue();
  readonly overLand = new Queue();
  readonly #looks: Looks;
  readonly #showsWeather: boolean;
  readonly #style = new Style();
  readonly #frame = frame();
  readonly #arc = quat();
  readonly #pose = new Float32Array(FLOATS_PER_POSE);
  #day: SkyDay | undefined;
  /** By object, and then by moment. */
  #fades: Fade[][] = [];
  #leases = new Map<number, Lease<Look>>();

  constructor(looks: Looks, showsWeather: boolean) {
    this.#looks = looks;
    this.#showsWeather = showsWeather;
    this.#style.lighting = Lighting.sky;
  }

  clear(): void {
    this.behindLand.count = 0;
    this.overLand.count = 0;
  }

  /** Loads all that the day will need, so that the sun does not rise late. */
  prepare(day: SkyDay): void {
    if (day === this.#day) return;
    this.#day = day;
    this.#fades = day.objects.map((_, index) => fadesOf(day, index));
    const changes = day.moments.flatMap(({ changes }) => changes);
    const models = new Set([...day.objects, ...changes].map(({ model }) => model));
    const earlier = this.#leases;
    this.#leases = new Map(
      [...models]
        .filter((model) => model !== 0 && !isSetupId(model))
        .map((gfxObj) => [gfxObj, this.#looks.acquire({ kind: "part", gfxObj })]),
    );
    for (const lease of earlier.values()) this.#looks.release(lease);
  }

  gather(hour: Hour, eye: Vec3, { time, sky }: Scene, { instances, particles }: Stage): void {
    const { objects, moments } = hour.day;
    const moment = moments.indexOf(hour.before);
    const style = this.#style;
    copyVector(eye, style.offset);
    for (let index = 0; index < objects.length; index++) {
      const object = objects[index];
      if (object.flags & SkyFlag.weather && !this.#showsWeather) continue;
      const change = changeFor(hour.before, index);
      const level = this.#place(object, change, hour)?.levels[0];
      this.#tint(this.#fades[index][moment], hour);
      if (style.opacity <= 0) continue;
      style.scroll.u = (object.uSpeed * time) % 1;
      style.scroll.v = (object.vSpeed * time) % 1;
      const queue = object.flags & SkyFlag.overLand ? this.overLand : this.behindLand;
      if (level) queue.push(level.all, instances.write(level, this.#pose, 0, style));
      const actor = sky?.[index];
      if (actor) particles.gatherInSky(actor, this.#frame, style, queue);
    }
  }

  /** Sets the pose, and gives the look to draw in it. */
  #place(object: SkyObject, change: Change | undefined, { time }: Hour): Look | undefined {
    const isWeather = (object.flags & SkyFlag.weather) !== 0;
    const angle = angleOf(object, time);
    const model = change?.model || (angle === undefined ? 0 : object.model);
    const { origin, orientation } = this.#frame;
    origin.z = isWeather && !(object.flags & SkyFlag.keepsHeight) ? WEATHER_HEIGHT : 0;
    aboutAxis(NORTH, -(angle ?? object.beginAngle) * DEGREE, this.#arc);
    compose(this.#arc, facing(change?.rotation ?? 0, orientation), orientation);
    packPose(this.#frame, FULL_SIZE, this.#pose, 0);
    return this.#leases.get(model)?.value;
  }

  #tint({ from, to }: Fade, { blend }: Hour): void {
    const style = this.#style;
    style.opacity = 1 - mix(from.translucency, to.translucency, blend);
    style.luminosity = mix(from.luminosity, to.luminosity, blend);
    style.diffuse = mix(from.diffuse, to.diffuse, blend);
  }
}
