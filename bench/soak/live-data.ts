// Weighs a heap snapshot of V8's, which Node and Chromium write alike.

export interface HeapSnapshot {
  readonly snapshot: {
    readonly meta: {
      readonly node_fields: readonly string[];
      readonly node_types: readonly [readonly string[], ...unknown[]];
      readonly edge_fields: readonly string[];
      readonly edge_types: readonly [readonly string[], ...unknown[]];
    };
  };
  /** Each node's fields in turn. The first node is the root. */
  readonly nodes: readonly number[];
  /** The same, in the order of the nodes that they leave. */
  readonly edges: readonly number[];
  readonly strings: readonly string[];
}

/** Bytes, by class or by one of V8's own kinds. */
export type Weights = Readonly<Record<string, number>>;

/** Source, bytecode, machine code, type feedback, hidden classes and their names change as V8 optimises. */
const COMPILED = ["(code)", "(object shape)", "(Internalized strings)"];
/** These cannot outgrow a size, but what they hold depends on timing, or takes hours to fill them. */
const BOUNDED = new Set([
  "RecentMap",
  "RecordCache",
  "MetaHistory",
  // A game has a fixed number to lend.
  "Particle",
  // Scratch storage. The cell that was last looked at leads to its whole landblock.
  "Bookmark",
  "FloorSearch",
  "Reach",
  "Sweep",
  "FrameList",
  "Queue",
  // The browser's timeline, and its record of requests for the debugger.
  "Performance",
  "blink::InspectorNetworkAgent",
]);
/** The browser's own tables. They lead to the DOM and its listeners, which are counted. */
const BROWSERS_OWN = /^(blink|cppgc)::/;
const TABLES = ["(array)", "(hidden)"];

/** Without an element's attributes, a scope's id, or the number that a bundler adds to a name. */
function plainName(name: string): string {
  return name.replace(/^(<\w+).*/s, "$1>").replace(/( @|\$)\d+$/, "");
}

/** A snapshot's nodes, each known by where its fields begin. */
class HeapGraph {
  readonly #heap: HeapSnapshot;
  readonly #node: Record<string, number>;
  readonly #edge: Record<string, number>;
  readonly #firstEdges = [0];
  readonly #classes: string[] = [];

  constructor(heap: HeapSnapshot) {
    const { node_fields: nodeFields, edge_fields: edgeFields } = heap.snapshot.meta;
    const offsetsOf = (fields: readonly string[]): Record<string, number> =>
      Object.fromEntries([...fields, "width"].map((field, offset) => [field, offset]));
    this.#heap = heap;
    this.#node = offsetsOf(nodeFields);
    this.#edge = offsetsOf(edgeFields);
    for (let node = 0, edge = 0; node < heap.nodes.length; node += this.#node.width) {
      edge += heap.nodes[node + this.#node.edge_count] * this.#edge.width;
      this.#firstEdges.push(edge);
    }
  }

  sizeOf(node: number): number {
    return this.#heap.nodes[node + this.#node.self_size];
  }

  /** Its class, or else V8's kind for it, in brackets. */
  labelOf(node: number): string {
    const { snapshot, nodes, strings } = this.#heap;
    const kind = snapshot.meta.node_types[0][nodes[node + this.#node.type]];
    if (!["object", "native", "synthetic"].includes(kind)) return `(${kind})`;
    const name = nodes[node + this.#node.name];
    this.#classes[name] ??= plainName(strings[name]);
    return this.#classes[name];
  }

  /** What it keeps alive. */
  *heldBy(node: number): Generator<number> {
    const { snapshot, edges, strings } = this.#heap;
    const { type, name_or_index: name, to_node: target, width } = this.#edge;
    const index = node / this.#node.width;
    for (let edge = this.#firstEdges[index]; edge < this.#firstEdges[index + 1]; edge += width) {
      const kind = snapshot.meta.edge_types[0][edges[edge + type]];
      const holds = kind === "internal" ? this.#holds(node, strings[edges[edge + name]]) : true;
      if (holds && kind !== "weak") yield edges[edge + target];
    }
  }

  /** A weak map's value has an edge from its key, which keeps it, and one from the map's table. */
  #holds(node: number, edgeName: string): boolean {
    if (edgeName === "dependent_code") return false;
    return !edgeName.includes("in WeakMap") || !TABLES.includes(this.labelOf(node));
  }
}

/** The objects, strings, buffers and DOM that are kept by more than compiled code and bounded stores. */
export function liveData(heap: HeapSnapshot): Weights {
  const graph = new HeapGraph(heap);
  const weights = new Map<string, number>();
  const isReached = new Uint8Array(heap.nodes.length).fill(1, 0, 1);
  const reached = [0];
  for (const node of reached) {
    const label = graph.labelOf(node);
    if (COMPILED.includes(label) || BOUNDED.has(label)) continue;
    weights.set(label, (weights.get(label) ?? 0) + graph.sizeOf(node));
    for (const held of graph.heldBy(node)) {
      if (!isReached[held]) reached.push(held);
      isReached[held] = 1;
    }
  }
  return Object.fromEntries([...weights].filter(([label]) => !BROWSERS_OWN.test(label)));
}

export function totalOf(weights: Weights): number {
  return Object.values(weights).reduce((sum, bytes) => sum + bytes, 0);
}
