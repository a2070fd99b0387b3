import { type ChatRoomName, ROOMS } from "../../text/channels.ts";

const MOST_NAMES_REMEMBERED = 200;

export class Chat {
  /** The last player who sent a tell, and the last who was sent one. */
  lastTeller: string | undefined;
  lastTold: string | undefined;
  /** The last who spoke to the player as their patron, and as their monarch. */
  lastVassal: string | undefined;
  lastFollower: string | undefined;
  roomIds: Readonly<Record<ChatRoomName, number>> | undefined;
  /** How many lines have been sent to rooms, each of which needs a number. */
  roomLines = 0;
  /** The players lately heard or reached, the latest last. */
  readonly met = new Set<string>();

  /** The rooms that the server has for this character, joined or not. */
  get rooms(): ChatRoomName[] {
    return (Object.keys(ROOMS) as ChatRoomName[]).filter((room) => this.roomIds?.[room]);
  }

  meet(name: string): void {
    this.met.delete(name);
    this.met.add(name);
    if (this.met.size > MOST_NAMES_REMEMBERED) this.met.delete([...this.met][0]);
  }
}
