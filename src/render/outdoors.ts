import type { Region } from "../dat/records/world/region.ts";
import { dayAt, timeOfDay } from "../world/calendar.ts";
import type { Budget } from "../world/streaming/budget.ts";
import { type Details, loadDetails, noDetails } from "./looks/details.ts";
import type { Looks, Workshop } from "./looks/looks.ts";
import type { Scene } from "./scene.ts";
import { Atmosphere, bracket, type Hour, setAtmosphere, setLight } from "./sky/atmosphere.ts";
import { SkyObjects } from "./sky/sky-objects.ts";
import type { Stage } from "./stage.ts";
import { loadGroundPaint } from "./terrain/ground-paint.ts";
import { Land } from "./terrain/land.ts";
import type { View } from "./view.ts";

const NOON = 0.5;

/** All that the region describes: the land, the sky, the light and fog, and the grain of walls. */
export class Outdoors {
  readonly air = new Atmosphere();
  readonly sky: SkyObjects;
  /** Undefined until its pictures have loaded. */
  land: Land | undefined;
  details: Details;
  isLoading = true;
  #region: Region | undefined;
  #hour: Hour | undefined;
  #noon: Hour | undefined;

  constructor(workshop: Workshop, looks: Looks) {
    this.sky = new SkyObjects(looks, workshop.quality.weather);
    this.details = noDetails(looks.paints.white);
    void this.#load(workshop)
      .catch(workshop.warn)
      .finally(() => {
        this.isLoading = false;
      });
  }

  keepTime({ time, isAlwaysDay }: Scene): void {
    const region = this.#region;
    const day = region?.sky && dayAt(region.calendar, region.sky, time);
    if (!region || !day?.moments.length) return;
    this.#hour ??= { day, time: 0, before: day.moments[0], after: day.moments[0], blend: 0 };
    this.#hour.day = day;
    this.#hour.time = timeOfDay(region.calendar, time);
    setAtmosphere(bracket(this.#hour), this.air);
    if (isAlwaysDay) {
      if (this.#noon?.day !== day) this.#noon = bracket({ ...this.#hour, time: NOON });
      setLight(this.#noon, this.air);
    }
    this.sky.prepare(day);
  }

  gather(scene: Scene, view: View, stage: Stage, budget: Budget): void {
    const { sight } = stage;
    this.sky.clear();
    if (!sight.seesOutdoors) return;
    this.land?.gather(scene.world, view, sight.outdoorView, budget);
    if (this.#hour) this.sky.gather(this.#hour, view.eye, scene, stage);
  }

  async #load(workshop: Workshop): Promise<void> {
    this.#region = await workshop.loader.region();
    const surface = this.#region.landSurface;
    const details = loadDetails(workshop, surface).then((loaded) => {
      this.details = loaded ?? this.details;
    }, workshop.warn);
    this.land = new Land(workshop.device, surface, await loadGroundPaint(workshop, surface));
    await details;
  }
}
