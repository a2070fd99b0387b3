import type { Position } from "../../../geometry/position.ts";
import type { Properties } from "../../content/objects/properties.ts";
import { BOOK, type Lot, type Weenie } from "../../content/objects/weenie.ts";
import { Stamps } from "../realm/stamps.ts";

export interface Page {
  readonly authorId: number;
  readonly author: string;
  readonly text: string;
}

/** Anything with items in it: a character, a pack, a chest, a corpse or a vendor. */
export interface Holder {
  readonly id: number;
  readonly contents: Item[];
}

/** What players have left at one spot: in a chest of that class, or else on the ground. */
export interface Hoard {
  readonly chestClassId?: number | undefined;
  readonly position: Position;
  readonly items: readonly Item[];
}

/** Something that can be carried. Whoever holds it lists it; it does not know where it is. */
export class Item implements Holder {
  id: number;
  readonly weenie: Weenie;
  /** Where it differs from its class. */
  own: Properties;
  readonly contents: Item[] = [];
  pages: Page[];
  /** A chest or corpse was filled with it, and no player has moved it or added to it. */
  isStock = false;
  readonly stamps = new Stamps();

  constructor(id: number, weenie: Weenie, own: Properties = {}) {
    this.id = id;
    this.weenie = weenie;
    this.own = own;
    this.pages = (weenie.pages ?? []).map((text) => ({ authorId: BOOK.nobody, author: "", text }));
  }

  /** With the burden and value of the whole stack. */
  get properties(): Weenie["properties"] {
    const properties = { ...this.weenie.properties, ...this.own };
    return { ...properties, burden: this.burden, value: this.value };
  }

  get name(): string {
    return this.own.name ?? this.weenie.properties.name;
  }

  get count(): number {
    return this.own.stackSize ?? 1;
  }

  get isPack(): boolean {
    return this.weenie.type === "container";
  }

  get burden(): number {
    return (this.weenie.properties.burden ?? 0) * this.count + burdenOf(this.contents);
  }

  get value(): number {
    const alone = this.own.value ?? (this.weenie.properties.value ?? 0) * this.count;
    return this.contents.reduce((sum, { value }) => sum + value, alone);
  }

  change(properties: Properties): void {
    this.own = { ...this.own, ...properties };
  }

  /** As in "You give Ada 3 Arrows". */
  toString(): string {
    const { pluralName = `${this.name}s` } = this.weenie.properties;
    return this.count === 1 ? this.name : `${this.count.toLocaleString("en")} ${pluralName}`;
  }
}

export function burdenOf(items: readonly Item[]): number {
  return items.reduce((sum, { burden }) => sum + burden, 0);
}

/** The items given, and what is in those that are packs. */
export function withContents(items: readonly Item[]): Item[] {
  return items.flatMap((item) => [item, ...item.contents]);
}

export function hoarded(hoards: readonly Hoard[]): Item[] {
  return hoards.flatMap(({ items }) => withContents(items));
}

/** In as few stacks as will hold them. */
export function makeItems({ weenie, count, dye }: Lot, nextId: () => number): Item[] {
  const { maximumStackSize } = weenie.properties;
  const most = maximumStackSize ?? 1;
  return Array.from({ length: Math.ceil(count / most) }, (_, stack) => {
    const stackSize = Math.min(most, count - stack * most);
    return new Item(nextId(), weenie, {
      ...(maximumStackSize && { stackSize }),
      ...(dye && { dye }),
    });
  });
}

/** Items and packs are counted apart, each from zero. */
export function indexIn({ contents }: Holder, item: Item): number {
  return contents.filter(({ isPack }) => isPack === item.isPack).indexOf(item);
}

export function insert({ contents }: Holder, item: Item, index = 0): void {
  const next = contents.filter(({ isPack }) => isPack === item.isPack)[Math.max(0, index)];
  contents.splice(next ? contents.indexOf(next) : contents.length, 0, item);
}

export function remove(items: Item[], item: Item): void {
  if (items.includes(item)) items.splice(items.indexOf(item), 1);
}
