import { MessageError } from "../messages/message-error.ts";

/** A capture may hold anything, so a message that cannot be read is a result like any other. */
export function orMessageError<T>(attempt: () => T): T | MessageError {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof MessageError) return error;
    throw error;
  }
}
