import { REGION_ID, type Region } from "../../dat/records/world/region.ts";
import type { SkyDay, SkyObject } from "../../dat/records/world/sky.ts";
import type { Seconds } from "../../geometry/scalar.ts";
import { dayAt, isInSky, timeOfDay } from "../../world/calendar.ts";
import { EMPTY_MODEL, isSetupId } from "../../world/model.ts";
import { SkyPerformer } from "./performers/sky-performer.ts";
import { NOTHING, type Pending } from "./record-cache.ts";
import type { Setting } from "./setting.ts";

/** The sky objects that have a script or a Setup, while they are in the sky. */
export class SkyEffects {
  /** By their index among the day's objects. */
  readonly performers: (SkyPerformer | undefined)[] = [];
  readonly #setting: Setting;
  readonly #region: Pending<Region>;
  #day: SkyDay | undefined;

  constructor(setting: Setting) {
    this.#setting = setting;
    this.#region = setting.library.regions.get(REGION_ID);
  }

  step(serverTime: Seconds): void {
    const region = this.#region.value;
    if (!region?.sky) return;
    const day = dayAt(region.calendar, region.sky, serverTime);
    if (day !== this.#day) for (const performer of this.performers.splice(0)) performer?.dismiss();
    this.#day = day;
    if (!day) return;
    const time = timeOfDay(region.calendar, serverTime);
    for (let index = 0; index < day.objects.length; index++) {
      const object = day.objects[index];
      if (isInSky(object, time)) {
        this.performers[index] ??= this.#performerFor(object);
        this.performers[index]?.step();
      } else {
        this.performers[index]?.dismiss();
        this.performers[index] = undefined;
      }
    }
  }

  #performerFor({ model: id, script }: SkyObject): SkyPerformer | undefined {
    if (!script && !isSetupId(id)) return undefined;
    const model = isSetupId(id) ? this.#setting.library.models.get(id) : NOTHING;
    if (model.isLoading) return undefined;
    const performer = new SkyPerformer(this.#setting, model.value ?? EMPTY_MODEL);
    performer.scripts.play(script || performer.model.defaultScript);
    return performer;
  }
}
