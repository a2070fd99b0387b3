import type { Calendar } from "../dat/records/world/region.ts";
import type { Sky, SkyDay, SkyObject } from "../dat/records/world/sky.ts";
import type { Seconds } from "../geometry/scalar.ts";

/** The weather follows from the date, so every client has the same. */
export function dayAt(calendar: Calendar, sky: Sky, clock: Seconds): SkyDay | undefined {
  const days = Math.floor((clock + calendar.startTime) / calendar.daySeconds);
  const date = calendar.firstYear * calendar.daysPerYear + days;
  const luck = ((Math.imul(date, 0x6a42fdb2) - 0x7541e9ae) >>> 0) / 2 ** 32;
  return sky.days[Math.floor(luck * sky.days.length)];
}

/** From 0 to 1 over the day. */
export function timeOfDay({ startTime, daySeconds }: Calendar, clock: Seconds): number {
  const days = (clock + startTime) / daySeconds;
  return days - Math.floor(days);
}

export function isInSky({ beginTime, endTime }: SkyObject, time: number): boolean {
  return beginTime === endTime || (time > beginTime && time < endTime);
}
