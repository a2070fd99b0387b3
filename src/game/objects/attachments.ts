import type { Attachment, GameObject } from "./game-object.ts";

const NOTHING: readonly GameObject[] = [];

/** Keeps `parent` and `children` true, whichever of the two objects is described first. */
export class Attachments {
  readonly #find: (id: number) => GameObject | undefined;
  /** By the holder's id, so that they outlast a holder that is replaced. */
  readonly #held = new Map<number, readonly GameObject[]>();

  constructor(find: (id: number) => GameObject | undefined) {
    this.#find = find;
  }

  attach(child: GameObject, attachment: Attachment | undefined): void {
    this.#release(child);
    child.attachment = attachment;
    if (!attachment) return;
    const holderId = attachment.objectId;
    this.#list(holderId, [...(this.#held.get(holderId) ?? NOTHING), child]);
  }

  admit(object: GameObject): void {
    this.attach(object, object.attachment);
    this.#list(object.id, this.#held.get(object.id) ?? NOTHING);
  }

  /** Call once the object can no longer be found. */
  dismiss(object: GameObject): void {
    this.#release(object);
    for (const child of object.children) child.parent = undefined;
    object.children = NOTHING;
  }

  #release(child: GameObject): void {
    child.parent = undefined;
    if (!child.attachment) return;
    const holderId = child.attachment.objectId;
    this.#list(holderId, this.#held.get(holderId)?.filter((other) => other !== child) ?? NOTHING);
  }

  #list(holderId: number, children: readonly GameObject[]): void {
    if (children.length > 0) this.#held.set(holderId, children);
    else this.#held.delete(holderId);
    const holder = this.#find(holderId);
    if (!holder) return;
    // Two objects that held each other would have no place, and no walk up from them would end.
    holder.children = children.filter((child) => child !== holder.root);
    for (const child of holder.children) child.parent = holder;
  }
}
