import { SYSTEM_ID } from "./system";

const CHANNEL = `system.${SYSTEM_ID}`;

/** Sends to every other tab. The emitter does not hear it. */
export function emit(message: object): void {
  game.socket.emit(CHANNEL, message);
}

/** The server adds the sender's id, so unlike anything in the message it can be trusted. */
export function listen(hear: (message: unknown, senderId: string) => void): void {
  game.socket.on(CHANNEL, hear);
}
