// The `acdream/protocol` export. Everything here is kept working from one release to the next.

export { type Capture, type CapturedMessage, readCapture } from "./capture/capture.ts";
export { CaptureError } from "./capture/capture-error.ts";
export type { GameAction } from "./messages/actions.ts";
export { type ClientMessage, decodeClientMessage, encodeClientMessage } from "./messages/client.ts";
export type { GameEvent } from "./messages/events.ts";
export { messageName } from "./messages/message.ts";
export { MessageError } from "./messages/message-error.ts";
export { decodeServerMessage, encodeServerMessage, type ServerMessage } from "./messages/server.ts";
