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

/** Such as "Morntide, Wintersebb 12, 10 P.Y." */
export function dateOf(calendar: Calendar, clock: Seconds): string {
  const { startTime, daySeconds, daysPerYear, firstYear, yearSuffix } = calendar;
  const days = Math.floor((clock + startTime) / daySeconds);
  const day = days % daysPerYear;
  const time = timeOfDay(calendar, clock);
  const hour = calendar.timesOfDay.findLast(({ start }) => start <= time);
  const month = calendar.seasons.findLast(({ firstDay }) => firstDay <= day);
  const year = `${firstYear + Math.floor(days / daysPerYear)} ${yearSuffix}`;
  const date = month && `${month.name} ${day - month.firstDay + 1}`;
  return [hour?.name, date, year].filter(Boolean).join(", ");
}

export function isInSky({ beginTime, endTime }: SkyObject, time: number): boolean {
  return beginTime === endTime || (time > beginTime && time < endTime);
}
