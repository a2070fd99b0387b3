import { RecordReader } from "../../src/dat/record-reader.ts";
import { landblockOf } from "../../src/geometry/cell-id.ts";
import { distance } from "../../src/geometry/vector.ts";
import { openDatFolder } from "../../src/node/dat-folder.ts";
import { sandboxDatDir } from "../../src/node/sandbox/dat-files.ts";
import { createBody } from "../../src/physics/body.ts";
import { placeBody } from "../../src/physics/placement.ts";
import { Space } from "../../src/physics/space.ts";
import { FIGURE } from "../../src/sandbox/content/figure/ids.ts";
import { Library } from "../../src/world/library.ts";
import { WorldDecoder } from "../../src/world/loading/world-decoder.ts";

/** A preset's files, read as the client reads them. */
export async function openPreset(preset) {
  const folder = await openDatFolder(await sandboxDatDir({ preset }));
  const library = new Library(new WorldDecoder(new RecordReader(folder)));
  const model = await library.model(FIGURE.setup);
  const space = new Space();

  /** What goes wrong when a person is stood there: nothing, for a good spot. */
  async function complaintAbout(position) {
    const id = landblockOf(position.cell);
    if (!space.hasLandblock(id)) space.addLandblock(await library.landblock(id));
    const body = createBody({ model, position, state: 0 });
    const outcome = placeBody(space, body, position);
    if (outcome !== "placed") return outcome;
    space.removeBody(body);
    if (body.position.cell !== position.cell) return "in another cell";
    const { x, y, z } = body.position.origin;
    if (distance({ x, y, z: position.origin.z }, position.origin) > 0.01) return "pushed aside";
    // Someone who wades stands below the water's surface.
    const rise = z - position.origin.z;
    return rise > 0.03 || rise < -0.5 ? `${rise.toFixed(2)} m off the floor` : undefined;
  }

  async function complaints(spots) {
    const lines = [];
    for (const [name, position] of Object.entries(spots)) {
      const complaint = await complaintAbout(position);
      if (complaint) lines.push(`${name}: ${complaint}`);
    }
    return lines;
  }

  return { folder, library, complaints };
}

/** The cells that can be reached from a landblock's first, through their portals. */
export function reachable({ cells }) {
  const byId = new Map(cells.map((cell) => [cell.id, cell]));
  const found = new Set([cells[0]]);
  for (const cell of found)
    for (const { otherCell } of cell.portals) found.add(byId.get(otherCell));
  return found;
}
