import { messageOf } from "../common/errors.ts";
import { hex } from "../common/hex.ts";
import { unpack } from "../dat/pixels/unpack.ts";
import type { RecordReader } from "../dat/record-reader.ts";
import type { CharGen } from "../dat/records/tables/char-gen.ts";
import type { DecodedRecord } from "../dat/survey.ts";
import { type Check, type Inspection, Oddities, Problems } from "./check.ts";

const ICON_SIZE = 32;
const MASTER_MAP = 0x25000000;

/** By key in the master map: what its images are, and the rows that composing cannot do without. */
const LAYERS = new Map([
  [0x10000004, { name: "items' backgrounds", rows: [0x21] }],
  [0x10000005, { name: "items' effects", rows: [0x21] }],
  [0x10000006, { name: "spells' backgrounds", rows: [1, 2, 3, 4, 5, 6, 7, 8, 9] }],
  [0x10000007, { name: "spells' tints and badges", rows: [1, 2, 3, 4] }],
]);

type Pictured = { readonly icon: number };

function choicesOf({ heritages }: CharGen): Pictured[] {
  return [...heritages.values()].flatMap((heritage) => [heritage, ...heritage.professions]);
}

function picturedIn({ type, fields }: DecodedRecord): Iterable<Pictured> {
  if (type === "SpellTable") return fields.spells.values();
  if (type === "SkillTable") return fields.skills.values();
  if (type === "SpellComponentTable") return fields.components.values();
  if (type === "ClothingTable") return fields.dyes.values();
  return type === "CharGen" ? choicesOf(fields) : [];
}

/** Unpacks, as the interface does, every icon that a table names, and the layers that go with them. */
export class IconCheck implements Inspection {
  readonly #records: RecordReader;
  readonly #problems = new Problems();
  readonly #oddities = new Oddities();
  readonly #named = new Set<number>();

  constructor(records: RecordReader) {
    this.#records = records;
  }

  add(record: DecodedRecord): void {
    for (const { icon } of picturedIn(record)) if (icon) this.#named.add(icon);
  }

  async finish(): Promise<Check> {
    const report = (error: unknown): void => this.#problems.add(messageOf(error));
    await this.#addLayers().catch(report);
    let usable = 0;
    for (const id of this.#named) {
      await this.#unpack(id).then((isUsable) => (usable += Number(isUsable)), report);
    }
    return this.#problems.toCheck(
      "icons",
      `${usable} of ${this.#named.size} usable`,
      this.#oddities,
    );
  }

  async #addLayers(): Promise<void> {
    const master = await this.#records.get("EnumIdMap", MASTER_MAP);
    for (const [key, { name, rows }] of LAYERS) {
      const id = master.client.ids.get(key);
      if (!id) throw new Error(`EnumIdMap ${hex(MASTER_MAP)} names no map of ${name}`);
      const { ids } = (await this.#records.get("EnumIdMap", id)).client;
      for (const row of rows.filter((each) => !ids.get(each)))
        this.#problems.add(`EnumIdMap ${hex(id)}, of ${name}, has no row ${row}`);
      for (const image of ids.values()) if (image) this.#named.add(image);
    }
  }

  async #unpack(id: number): Promise<boolean> {
    const image = await this.#records.find("RenderSurface", id);
    if (!image) {
      this.#oddities.add("an icon that is not there", id);
      return false;
    }
    if (image.width !== ICON_SIZE || image.height !== ICON_SIZE)
      this.#oddities.add(`an icon not ${ICON_SIZE} by ${ICON_SIZE}`, id);
    return this.#problems.attempt("portal", id, () => unpack(image));
  }
}
