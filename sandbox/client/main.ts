import { io } from "socket.io-client";
import type { Host } from "../common/host";
import { errorMessage } from "../common/objects";
import { start } from "./start";

const browser: Host = {
  openSocket(credentials, onMessage, onRefusal) {
    const socket = io({ transports: ["websocket"], auth: credentials });
    // A tab that has been away has missed writes.
    socket.io.on("reconnect", () => {
      location.reload();
    });
    return socket.once("connect_error", onRefusal).on("message", onMessage);
  },

  importScript: (path) => import(/* @vite-ignore */ path),

  addStyles: (css) =>
    new Promise((onload, reject) => {
      const onerror = (): void => {
        reject(new Error(`A style sheet did not load: ${css}`));
      };
      document.head.append(
        Object.assign(document.createElement("style"), { textContent: css, onload, onerror }),
      );
    }),
};

start(browser).catch((error: unknown) => {
  console.error(error);
  document.body.textContent = `The sandbox could not start. ${errorMessage(error)}`;
});
