import type { Setup } from "../../../dat/records/models/setup.ts";
import { vec3 } from "../../../geometry/vector.ts";
import { SACKING } from "../art/furnishing.ts";
import * as glow from "../art/glow.ts";
import { DRESSED_STONE } from "../art/stone.ts";
import { FLOORBOARDS, TIMBER } from "../art/wood.ts";
import { setupOf } from "../compile/model.ts";
import { addScript, type Script } from "../effects/script.ts";
import { lifestoneScript, portalScript } from "../effects/wonders.ts";
import { SETUPS } from "../model-ids.ts";
import type { Material } from "../paint/material.ts";
import type { RecordSet } from "../record-set.ts";
import { hullAlongY, type Xy } from "../shapes/hull.ts";
import { frameAt, join, type Mesh, moved, ring, tilted, warped } from "../shapes/mesh.ts";
import { block, card, cut, faceted, lathe } from "../shapes/primitives.ts";
import { addDoor } from "./door.ts";
import { halo } from "./fire.ts";
import type { Design, Part } from "./prop.ts";
import { rock } from "./rocks.ts";

const PORTAL_MIDDLE = 1.75;
const CRYSTAL_PART = 2;

function portal(): Design {
  const height = PORTAL_MIDDLE;
  const disc = (size: number, y: number, material: Material, turns: number): Part => ({
    look: moved(card(size, size, material), [0, y, -size / 2]),
    frame: frameAt([0, 0, height]),
    spin: { axis: "y", turns },
  });
  return {
    parts: [
      disc(3.5, 0, glow.PORTAL_DEPTHS, 1),
      disc(3.4, -0.12, glow.PORTAL_STREAKS, 2),
      disc(3, 0.12, glow.PORTAL_STREAKS, 3),
      halo([0, 0, height], 4.2, glow.VIOLET_HALO),
    ],
    cylinder: { radius: 0.8, height: 3 },
    light: { at: [0, 0, height], colour: 0xb070ff, intensity: 20, falloff: 8 },
    loop: 6,
  };
}

function gem(profile: readonly Xy[], material: Material): Mesh {
  return cut(lathe(profile, 6, material));
}

function lifestone(): Design {
  const steps: Xy[] = [
    [1.05, 0],
    [1.05, 0.16],
    [0.8, 0.18],
    [0.72, 0.4],
    [0, 0.4],
  ];
  const claw = moved(tilted(rock([0.2, 0.14, 0.65], 4, 10), "x", -18), [0, 0.62, 0.7]);
  const crystal = gem(
    [
      [0, 0],
      [0.52, 0.75],
      [0.44, 1.55],
      [0, 2.2],
    ],
    glow.CRYSTAL,
  );
  const heart = gem(
    [
      [0, 0.55],
      [0.16, 1.05],
      [0, 1.65],
    ],
    glow.CRYSTAL_HEART,
  );
  const frame = frameAt([0, 0, 0.5]);
  return {
    parts: [
      { look: join(gem(steps, DRESSED_STONE), ring(3, claw)) },
      { look: heart, frame, spin: { axis: "z", turns: -2 } },
      { look: crystal, frame, spin: { axis: "z", turns: 1 } },
      halo([0, 0, 1.6], 3, glow.AZURE_HALO),
    ],
    cylinder: { radius: 0.85, height: 2.7 },
    light: { at: [0, 0, 1.6], colour: 0x70b0ff, intensity: 12, falloff: 7 },
    loop: 10,
  };
}

function signpost(): Design {
  const arrow = hullAlongY(
    [
      [-0.3, -0.14],
      [0.7, -0.14],
      [0.9, 0],
      [0.7, 0.14],
      [-0.3, 0.14],
    ],
    0.07,
    0.11,
  );
  const finger = faceted(arrow, FLOORBOARDS);
  const look = join(
    block([0.14, 0.14, 2.3], TIMBER),
    moved(finger, [0, 0, 2]),
    moved(finger, [0, 0, 1.62], 170),
  );
  return { parts: [{ look }], cylinder: { radius: 0.15, height: 2.3 } };
}

function sack(): Design {
  const bag = lathe(
    [
      [0, 0],
      [0.17, 0.02],
      [0.2, 0.14],
      [0.05, 0.32],
      [0.1, 0.4],
      [0, 0.36],
    ],
    8,
    SACKING,
  );
  const look = warped(bag, ({ x, y, z }) => vec3(x + z * z * 0.4, y, z));
  return { parts: [{ look }], cylinder: { radius: 0.2, height: 0.4 } };
}

/** Adds the Setups of `SETUPS`. */
export function addObjectModels(records: RecordSet): void {
  const scripted = (design: Design, script: Script): Setup => ({
    ...setupOf(records, design),
    defaultScript: addScript(records, script),
  });
  records.add("Setup", scripted(portal(), portalScript(PORTAL_MIDDLE)), SETUPS.portal);
  records.add("Setup", scripted(lifestone(), lifestoneScript(CRYSTAL_PART)), SETUPS.lifestone);
  records.add("Setup", setupOf(records, signpost()), SETUPS.signpost);
  records.add("Setup", setupOf(records, sack()), SETUPS.sack);
  addDoor(records);
}
