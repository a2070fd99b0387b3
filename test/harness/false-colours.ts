/** What each kind of thing is painted, so that a test can tell from a pixel what was drawn there. */
export const FALSE_COLOURS = {
  room: [255, 0, 0],
  ground: [0, 255, 0],
  sky: [0, 0, 255],
  shell: [255, 255, 0],
};

/** A loader that paints flat colours, and leaves out furniture and scenery. */
export function inFalseColours(loader, isSky) {
  async function plan(request) {
    const { levels, faults } = await loader.plan(request);
    const kind = request.kind === "part" && isSky(request.gfxObj) ? "sky" : request.kind;
    const colour = FALSE_COLOURS[kind]?.map((value) => value / 255);
    const paint = (material) =>
      colour && material && !(kind !== "sky" && material.colouring?.clipped)
        ? { colour: [...colour, 1], blending: "opaque", luminosity: 1, diffuse: 1 }
        : undefined;
    return {
      levels: levels.map((level) => ({ ...level, materials: level.materials.map(paint) })),
      faults,
    };
  }

  async function groundPictures(textures, limits) {
    const ground = await loader.groundPictures(textures, limits);
    for (const level of ground.pictures.flatMap(({ levels }) => levels)) {
      for (let at = 0; at < level.length; at += 4) level.set(FALSE_COLOURS.ground, at);
    }
    return ground;
  }

  return { ...loader, plan, groundPictures };
}
