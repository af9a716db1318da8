import { format } from "node:util";
import { constants, createContext } from "node:vm";
import { MessageChannel, moveMessagePortToContext, receiveMessageOnPort } from "node:worker_threads";
import { GlobalWindow } from "happy-dom";

export type PageGlobal = typeof globalThis;

export interface PageContext {
  global: PageGlobal;
  close(): Promise<void>;
}

function errorConsole(onError: (text: string) => void): Console {
  const silent = Object.fromEntries(Object.keys(console).map((name) => [name, () => undefined]));
  const error = (...args: unknown[]): void => {
    onError(format(...args));
  };
  return { ...(silent as unknown as Console), error };
}

/** Gives the context each name of the window that JavaScript itself does not define. */
function addDom(global: PageGlobal, window: object): void {
  for (let owner: unknown = window; owner !== Object.prototype; owner = Object.getPrototypeOf(owner)) {
    for (const name of Object.getOwnPropertyNames(owner)) {
      if (!(name in global)) Reflect.set(global, name, Reflect.get(window, name));
    }
  }
}

/** A JavaScript world of its own with an empty page in it. The page has a DOM, but no layout and no styles. */
export function createPageContext(url: string, onError: (text: string) => void): PageContext {
  const global = createContext(constants.DONT_CONTEXTIFY) as PageGlobal;
  const pageConsole = errorConsole(onError);
  const window = new GlobalWindow({ url, console: pageConsole, width: 1440, height: 900 });
  addDom(global, window);
  // What the client uses and happy-dom lacks. Nobody presses anything here, and nothing is seen to move.
  Object.assign(global.navigator, { userActivation: { hasBeenActive: false } });
  Object.assign(global.Element.prototype, {
    animate: () => ({ finished: Promise.resolve() }),
    attachInternals: () => ({ setFormValue: () => undefined }),
  });

  // Node's own structuredClone would make objects of another context, which no test for plain data passes.
  const { port1: entrance, port2 } = new MessageChannel();
  const exit = moveMessagePortToContext(port2, global);
  const structuredClone = (value: unknown): unknown => {
    entrance.postMessage(value);
    return receiveMessageOnPort(exit)?.message;
  };

  Object.assign(global, {
    window: global,
    self: global,
    console: pageConsole,
    reportError: pageConsole.error.bind(pageConsole),
    structuredClone,
    queueMicrotask,
  });
  return {
    global,
    async close() {
      // The page's last promises are still settling, and may clone.
      await window.happyDOM.close();
      entrance.close();
      exit.close();
    },
  };
}
