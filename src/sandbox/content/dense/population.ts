import { copyPosition, type Position, settleOutdoors } from "../../../geometry/position.ts";
import { facing } from "../../../geometry/quaternion.ts";
import { pick, seededRandom } from "../../../geometry/random.ts";
import { DEGREE } from "../../../geometry/scalar.ts";
import { CLOTHING, type GarmentName } from "../catalogue.ts";
import { TAME_BEASTS, TAME_ROAM } from "../objects/creatures.ts";
import { type Placement, withIds } from "../objects/instances.ts";
import { GARMENTS } from "../objects/items/garments.ts";
import { componentItem } from "../objects/items/supplies.ts";
import { townsperson } from "../objects/townspeople.ts";
import { lot, type Weenie } from "../objects/weenie.ts";
import { POPULATION, type Population } from "../population.ts";
import { GOLDEN_ANGLE } from "../shapes/mesh.ts";
import { DYES, EYES, HAIR, SKIN } from "../tables/colours.ts";
import { ALWAYS, FIRST } from "./ids.ts";
import { CLASSES_FOR_OLTHOI } from "./olthoi.ts";
import { type Crowd, crowds, densePlaces } from "./places.ts";
import { times } from "./scale.ts";
import { MORE_SPELLS, SCARABS } from "./spells.ts";

/** Metres left free in the middle, where a watcher may stand. */
const CLEARING = 3;

/** Evenly spread, each facing outwards, and `roam` metres short of the edge. */
function spread({ centre, radius, count }: Crowd, roam: number): Position[] {
  return times(count, (index) => {
    const bearing = index * GOLDEN_ANGLE;
    const distance = CLEARING + (radius - roam - CLEARING) * Math.sqrt(index / count);
    const position = copyPosition(centre);
    position.origin.x += distance * Math.sin(bearing * DEGREE);
    position.origin.y += distance * Math.cos(bearing * DEGREE);
    facing(bearing, position.orientation);
    settleOutdoors(position);
    return position;
  });
}

const LOOKS = Object.keys(CLOTHING) as GarmentName[];

/** One for each of the first clothing tables, which between them have each garment in each weave. */
const FINERY = times(ALWAYS.clothingTables, (index) => {
  const look = LOOKS[index % LOOKS.length];
  const plain = GARMENTS[look];
  const weenie: Weenie = {
    ...plain,
    classId: FIRST.garmentClass + index,
    className: `${plain.className}-${index}`,
    properties: { ...plain.properties, clothingTable: FIRST.clothingTable + index },
  };
  return { look, weenie };
});

/** A person wears one from each row. */
const LAYERS: readonly GarmentName[][] = [
  ["shirt", "doublet"],
  ["trousers", "skirt"],
  ["boots", "shoes"],
  ["cap", "pointedHat", "helm"],
  ["jerkin", "mailShirt", "breastplate", "robe"],
  ["gauntlets"],
];

function wearer(index: number): Weenie {
  const random = seededRandom(index);
  const keyOf = <T extends object>(list: T) => pick(random, Object.keys(list) as (keyof T)[]);
  const person = townsperson(
    FIRST.wearerClass + index,
    `Fairgoer ${index + 1}`,
    {
      sex: index % 2 ? "female" : "male",
      skin: index % SKIN.shades.length,
      hair: keyOf(HAIR),
      eyes: keyOf(EYES),
      clothes: {},
    },
    "I dyed it all myself.",
  );
  const wears = LAYERS.map((layer) => {
    const choices = FINERY.filter(({ look }) => layer.includes(look));
    return { ...lot(pick(random, choices).weenie), dye: DYES[keyOf(DYES)].id };
  });
  return { ...person, wears };
}

const beasts = spread(crowds.beasts, TAME_ROAM).map(
  (position, index): Placement => ({ weenie: TAME_BEASTS[index % TAME_BEASTS.length], position }),
);
const wearers = spread(crowds.wearers, 0).map(
  (position, index): Placement => ({ weenie: wearer(index), position }),
);

/** The usual one, with a crowd of strolling beasts, another of people, and thousands more spells. */
export const DENSE_POPULATION: Population = {
  classes: [
    ...POPULATION.classes,
    ...CLASSES_FOR_OLTHOI,
    ...SCARABS.map(componentItem),
    ...[...FINERY, ...wearers].map(({ weenie }) => weenie),
  ],
  instances: withIds([...POPULATION.instances, ...beasts, ...wearers]),
  spells: [...POPULATION.spells, ...MORE_SPELLS],
  places: { ...POPULATION.places, ...densePlaces },
};
