import { Looks } from "../../src/render/looks/looks.ts";
import { type Lease, Pool } from "../../src/render/looks/pool.ts";
import { Renderer } from "../../src/render/renderer.ts";
import { wrap } from "./stopwatches.ts";

type Held = Lease<{ bytes: number }> & { users: number };

/** Meshes, pictures and palettes. */
const leases = new Set<Held>();

/** Only on request, since what it keeps would count against other benchmarks' heaps. */
export function watchGpuData(): void {
  wrap(Pool.prototype, "acquire", (call, pool) => {
    const lease = call() as Held;
    if (!(pool instanceof Looks)) leases.add(lease);
    return lease;
  });
  wrap(Renderer.prototype, "dispose", (call) => {
    leases.clear();
    call();
  });
}

/** What they take themselves, without the room to spare in the textures and buffers that hold them. */
export function gpuDataInUse(): number {
  const used = [...leases].filter(({ users }) => users > 0);
  return used.reduce((sum, { value }) => sum + (value?.bytes ?? 0), 0);
}

/** The heaps and buffers of the page and its workers, after a collection. */
export async function allHeaps(): Promise<number> {
  const measuring = performance as unknown as {
    measureUserAgentSpecificMemory(): Promise<{ bytes: number }>;
  };
  return (await measuring.measureUserAgentSpecificMemory()).bytes;
}
