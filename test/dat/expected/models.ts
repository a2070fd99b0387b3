import {
  colour,
  each,
  fields,
  hashed,
  ifFlag,
  keyed,
  onlyIf,
  same,
  signed,
  sphere,
} from "./translate.ts";

const part = "partIndex";
const ramp = { start: "start", end: "end", seconds: "time" };
const point = (side) => fields({ x: `attackCone.${side}X`, y: `attackCone.${side}Y` });

const HOOKS = {
  1: ["Sound", { wave: "id" }],
  2: ["SoundTable", { sound: "soundType" }],
  3: [
    "Attack",
    {
      part: "attackCone.partIndex",
      left: point("left"),
      right: point("right"),
      radius: "attackCone.radius",
      height: "attackCone.height",
    },
  ],
  4: ["AnimationDone", {}],
  5: ["ReplacePart", { change: fields({ part, gfxObj: "partId.dataId" }) }],
  6: ["Ethereal", same("ethereal")],
  7: ["TransparentPart", { part, ...ramp }],
  8: ["Luminous", ramp],
  9: ["LuminousPart", { part, ...ramp }],
  10: ["Diffuse", ramp],
  11: ["DiffusePart", { part, ...ramp }],
  12: ["Scale", { end: "end", seconds: "time" }],
  13: [
    "CreateParticles",
    { emitter: "emitterInfoId", part, offset: "offset", handle: "emitterId" },
  ],
  14: ["DestroyParticles", { handle: "emitterId" }],
  15: ["StopParticles", { handle: "emitterId" }],
  16: ["NoDraw", { hidden: "noDraw" }],
  17: ["DefaultScript", {}],
  18: ["DefaultScriptPart", { part }],
  19: ["CallScript", { script: "pES", pause: "pause" }],
  20: ["Transparent", ramp],
  // Crossed on purpose: DatReaderWriter has these two names the wrong way round.
  21: [
    "SoundTweaked",
    { wave: "soundId", probability: "priority", priority: "probability", volume: "volume" },
  ],
  22: ["SetOmega", { omega: "axis" }],
  23: ["TextureVelocity", same("uSpeed vSpeed")],
  24: ["TextureVelocityPart", { part, ...same("uSpeed vSpeed") }],
  25: ["SetLight", { on: "lightsOn" }],
};

function hook(theirs) {
  const [type, table] = HOOKS[theirs.hookType];
  return { type, direction: signed(theirs.direction), ...fields(table)(theirs) };
}

const packed = (frames) =>
  frames.flatMap(({ origin: o, orientation: q }) => [o.x, o.y, o.z, q.w, q.x, q.y, q.z]);

const attachments = keyed(fields({ part: "partId", frame: "frame" }));
const light = fields({
  frame: "viewSpaceLocation",
  colour: ["color", colour],
  ...same("intensity falloff coneAngle"),
});
const clip = fields({ animation: "animId", ...same("lowFrame highFrame"), frameRate: "framerate" });
const motions = keyed(
  fields({
    rules: "bitfield",
    flags: "flags",
    clips: ["anims", each(clip)],
    velocity: ifFlag(1, "velocity"),
    omega: ifFlag(2, "omega"),
  }),
);
const soundChoice = fields({ wave: "id", ...same("priority probability volume") });
const randomVector = (vector, name) => fields({ vector, min: `min${name}`, max: `max${name}` });
const isTextured = ({ type }) => type & 6;

export const models = {
  Setup: fields({
    ...same("flags parts height radius"),
    parents: ifFlag(1, "parentIndex"),
    scales: ifFlag(2, "defaultScale"),
    holdingLocations: ["holdingLocations", attachments],
    connectionPoints: ["connectionPoints", attachments],
    placements: [
      "placementFrames",
      keyed(fields({ frames: "frames", hooks: ["hooks", each(hook)] })),
    ],
    cylinders: ["cylSpheres", each(fields({ base: "origin", ...same("radius height") }))],
    spheres: ["spheres", each(sphere)],
    stepUp: "stepUpHeight",
    stepDown: "stepDownHeight",
    sortingSphere: ["sortingSphere", sphere],
    selectionSphere: ["selectionSphere", sphere],
    lights: ["lights", keyed(light)],
    ...same(
      "defaultAnimation defaultScript defaultMotionTable defaultSoundTable defaultScriptTable",
    ),
  }),
  Animation: fields({
    flags: "flags",
    partCount: "numParts",
    frameCount: "partFrames.length",
    rootFrames: ifFlag(1, ["posFrames", packed]),
    poses: ({ partFrames }) => ({
      partFrames: packed(partFrames.flatMap(({ frames }) => frames)),
      hooks: partFrames.map(({ hooks }) => hooks.map(hook)),
    }),
  }),
  MotionTable: fields({
    defaultStance: "defaultStyle",
    stanceDefaults: "styleDefaults",
    cycles: ["cycles", motions],
    modifiers: ["modifiers", motions],
    links: ["links", keyed(({ motionData }) => motions(motionData))],
  }),
  DegradeInfo: fields({
    levels: [
      "degrades",
      each(
        fields({
          gfxObj: "id",
          mode: "degradeMode",
          minDistance: "minDist",
          idealDistance: "idealDist",
          maxDistance: "maxDist",
        }),
      ),
    ],
  }),
  Palette: fields({ colours: ["colors", each(colour)] }),
  PaletteSet: fields(same("palettes")),
  SurfaceTexture: fields({ category: "dataCategory", kind: "type", levels: "textures" }),
  RenderSurface: fields({
    category: "dataCategory",
    ...same("width height format"),
    pixels: ["sourceData", hashed],
    palette: onlyIf(({ format }) => format === 41 || format === 101, "defaultPaletteId"),
  }),
  Surface: fields({
    flags: "type",
    texture: onlyIf(isTextured, "origTextureId"),
    palette: onlyIf(isTextured, "origPaletteId"),
    colour: onlyIf((theirs) => !isTextured(theirs), ["colorValue", colour]),
    ...same("translucency luminosity diffuse"),
  }),
  Font: fields({
    maxHeight: "maxCharHeight",
    maxWidth: "maxCharWidth",
    glyphs: [
      "charDescs",
      each(
        fields({
          character: "unicode",
          x: "offsetX",
          y: "offsetY",
          ...same("width height"),
          spaceBefore: "horizontalOffsetBefore",
          spaceAfter: "horizontalOffsetAfter",
          spaceAbove: "verticalOffsetBefore",
        }),
      ),
    ],
    horizontalBorder: "numHorizontalBorderPixels",
    verticalBorder: "numVerticalBorderPixels",
    baseline: "baselineOffset",
    foregroundImage: "foregroundSurfaceDataId",
    backgroundImage: "backgroundSurfaceDataId",
  }),
  Wave: fields({ format: ["header", hashed], samples: ["data", hashed] }),
  SoundTable: fields({
    rootKey: "hashKey",
    rootChoices: ({ hashes }) =>
      Object.entries(hashes).map(([id, rest]) => soundChoice({ id: Number(id), ...rest })),
    sounds: [
      "sounds",
      keyed(fields({ choices: ["entries", each(soundChoice)], childCount: "unknown" })),
    ],
  }),
  ParticleEmitter: fields({
    unused: "unknown",
    trigger: "emitterType",
    motion: "particleType",
    softwareGfxObj: "gfxObjId",
    gfxObj: "hwGfxObjId",
    interval: "birthrate",
    ...same("maxParticles initialParticles totalParticles totalSeconds lifespan"),
    lifespanSpread: "lifespanRand",
    offset: randomVector("offsetDir", "Offset"),
    a: randomVector("a", "A"),
    b: randomVector("b", "B"),
    c: randomVector("c", "C"),
    scale: fields({ start: "startScale", end: "finalScale", spread: "scaleRand" }),
    translucency: fields({ start: "startTrans", end: "finalTrans", spread: "transRand" }),
    followsParent: "isParentLocal",
  }),
  PhysicsScript: fields({
    steps: ["scriptData", each(fields({ time: "startTime", hook: ["hook", hook] }))],
  }),
  PhysicsScriptTable: fields({
    effects: [
      "scriptTable",
      keyed(({ scripts }) => scripts.map(fields({ intensity: "mod", script: "scriptId" }))),
    ],
  }),
};
