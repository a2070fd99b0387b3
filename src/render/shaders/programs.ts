import type { Device, Program } from "../gpu/device.ts";
import dyes from "./dyes.glsl?raw";
import frame from "./frame.glsl?raw";
import ground from "./ground.glsl?raw";
import meshesFragment from "./meshes.frag?raw";
import meshesVertex from "./meshes.vert?raw";
import modes from "./modes.glsl?raw";
import outlinesFragment from "./outlines.frag?raw";
import outlinesVertex from "./outlines.vert?raw";
import pages from "./pages.glsl?raw";
import terrainFragment from "./terrain.frag?raw";
import terrainVertex from "./terrain.vert?raw";
import tunnelFragment from "./tunnel.frag?raw";
import tunnelVertex from "./tunnel.vert?raw";

export type Programs = Record<"meshes" | "dyedMeshes" | "terrain" | "outlines" | "tunnel", Program>;

/** These five are all that there are, so nothing is compiled once the world is on screen. */
export function compilePrograms(device: Device): Programs {
  const compile = (vertex: string, fragment: string): Program =>
    device.compile(frame + vertex, frame + fragment);
  return {
    meshes: compile(meshesVertex, modes + pages + meshesFragment),
    // Not a branch of that one: a software renderer takes both sides of every branch.
    dyedMeshes: compile(meshesVertex, modes + dyes + meshesFragment),
    terrain: compile(ground + terrainVertex, ground + terrainFragment),
    outlines: compile(outlinesVertex, outlinesFragment),
    tunnel: compile(tunnelVertex, tunnelFragment),
  };
}
