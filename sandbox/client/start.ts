import type { Host } from "../common/host";
import { boot } from "./core/boot";
import { sandbox } from "./core/sandbox";
import { prepareInterface, showInterface, interfaceApi } from "./ui";

/** Joins the world as the user that the address names. Resolves after the `ready` hook. */
export function start(host: Host): Promise<void> {
  Object.assign(globalThis, { sandbox });
  return (sandbox.ready = boot(host, { api: interfaceApi, prepare: prepareInterface, show: showInterface }));
}
