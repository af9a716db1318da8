import { errorMessage } from "../common/objects";
import { boot } from "./core/boot";
import { sandbox } from "./core/sandbox";
import { prepareTable, showTable, tableApi } from "./table";

sandbox.ready = boot({ api: tableApi, prepare: prepareTable, show: showTable });
Object.assign(globalThis, { sandbox });

sandbox.ready.catch((error: unknown) => {
  console.error(error);
  document.body.textContent = `The sandbox could not start. ${errorMessage(error)}`;
});
