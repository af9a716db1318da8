import type { Host } from "../common/host";
import { boot } from "./core/boot";
import { sandbox } from "./core/sandbox";
import { prepareTable, showTable, tableApi } from "./table";

/** Joins the world as the user that the address names. Resolves after the `ready` hook. */
export function start(host: Host): Promise<void> {
  Object.assign(globalThis, { sandbox });
  return (sandbox.ready = boot(host, { api: tableApi, prepare: prepareTable, show: showTable }));
}
