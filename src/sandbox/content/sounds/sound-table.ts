import { SoundType } from "../../../protocol/messages/constants/effects.ts";
import type { RecordSet } from "../record-set.ts";
import { type Sound, waveOf } from "./synth.ts";

/** A sound, and how loud it is from 0 to 1. */
export type Levelled = readonly [sound: Sound, volume: number];
export type Sounds = Readonly<Partial<Record<keyof typeof SoundType, Levelled>>>;

export function addWave(records: RecordSet, sound: Sound): number {
  return records.once(sound, () => records.add("Wave", waveOf(sound())));
}

export function addNumberedSounds(
  records: RecordSet,
  sounds: readonly (readonly [type: number, Levelled])[],
  id: number,
): void {
  const choice = (wave: number, volume: number) => [{ wave, priority: 0, probability: 1, volume }];
  const children = sounds.map(
    ([type, [sound, volume]]) =>
      [type, { choices: choice(addWave(records, sound), volume), childCount: 0 }] as const,
  );
  const table = { rootKey: 0, rootChoices: choice(0, 1), sounds: new Map(children) };
  records.add("SoundTable", table, id);
}

export function addSoundTable(records: RecordSet, sounds: Sounds, id: number): void {
  const numbered = Object.entries(sounds).map(
    ([name, sound]) => [SoundType[name as keyof Sounds], sound] as const,
  );
  addNumberedSounds(records, numbered, id);
}
