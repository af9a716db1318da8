// What every browser that Foundry supports has, and Node 20 lacks.
// The entries for promises are single modules, as the whole ones would replace `Promise` itself.
import "core-js/modules/es.array.from-async";
import "core-js/es/iterator";
import "core-js/es/map/group-by";
import "core-js/es/object/group-by";
import "core-js/modules/es.promise.with-resolvers";
import "core-js/es/set";
import Handlebars from "handlebars";
import type { HeadlessHost } from "../common/host";
import { start as startClient } from "./start";

export function start(host: HeadlessHost): Promise<void> {
  Object.assign(Handlebars, {
    compile(text: string, options?: CompileOptions): HandlebarsTemplateDelegate {
      let template: HandlebarsTemplateDelegate | undefined;
      return (context, runtime) =>
        (template ??= Handlebars.template(host.precompiled(text, options)))(context, runtime);
    },
  });
  return startClient(host);
}
