import { vec3 } from "../../../geometry/vector.ts";
import { CREATURES, type CreatureName, eachOf } from "../catalogue.ts";
import { setupOf } from "../compile/model.ts";
import { addScriptTable } from "../effects/script.ts";
import { ON_THE_LIVING } from "../effects/spells.ts";
import { wounds } from "../effects/wounds.ts";
import { STEPS } from "../figure/add-figure.ts";
import { addIcon } from "../icons/icon.ts";
import { sketch } from "../icons/sketch.ts";
import type { RecordSet } from "../record-set.ts";
import { framed, join } from "../shapes/mesh.ts";
import { barrowKing } from "./barrow-king.ts";
import { boar } from "./boar.ts";
import { combatTableOf, motionTableOf } from "./motions.ts";
import { rat } from "./rat.ts";
import { skeleton } from "./skeleton.ts";
import type { Species } from "./species.ts";
import { spider } from "./spider.ts";
import { wisp } from "./wisp.ts";
import { wolf } from "./wolf.ts";

type Ids = (typeof CREATURES)[CreatureName];

function addSpecies<Handle extends string>(
  records: RecordSet,
  species: Species<Handle>,
  ids: Ids,
): void {
  const { looks, manner, radius, height, gore, light } = species;
  const frames = species.skeleton(manner.calm.posture(0));
  const setup = setupOf(records, {
    parts: looks.map((look, at) => ({ look, frame: frames[at] })),
    light,
  });
  const centres = height > 2.2 * radius ? [radius, height - radius] : [radius];
  const fields = {
    ...setup,
    // As a person's, so that whatever runs from a creature can be followed.
    ...STEPS,
    spheres: centres.map((z) => ({ centre: vec3(0, 0, z), radius })),
    radius,
    height,
    sortingSphere: { ...setup.sortingSphere, radius: 1.3 * setup.sortingSphere.radius },
    defaultMotionTable: ids.motionTable,
    defaultSoundTable: ids.soundTable,
    defaultScriptTable: ids.scriptTable,
  };
  records.add("Setup", fields, ids.setup);
  records.add("MotionTable", motionTableOf(records, species), ids.motionTable);

  records.add("CombatTable", combatTableOf(manner), ids.combatTable);
  const bleeding = wounds({ gore, height, radius: radius / 3 });
  addScriptTable(records, [...ON_THE_LIVING, ...bleeding], ids.scriptTable);
  const whole = join(
    ...looks.flatMap((look, at) => ("faces" in look ? framed(look, frames[at]) : [])),
  );
  addIcon(records, sketch(whole, species.portrait), ids.icon);
}

export function addCreatures(records: RecordSet): void {
  const adding =
    <Handle extends string>(species: () => Species<Handle>) =>
    (ids: Ids) =>
      addSpecies(records, species(), ids);
  const all: Record<CreatureName, (ids: Ids) => void> = {
    rat: adding(rat),
    wolf: adding(wolf),
    boar: adding(boar),
    spider: adding(spider),
    wisp: adding(wisp),
    skeleton: adding(skeleton),
    barrowKing: adding(barrowKing),
  };
  for (const [name, add] of eachOf(all)) add(CREATURES[name]);
}
