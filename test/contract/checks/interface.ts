import { type Check, same, UNCONFIRMED } from "../check";

export const interfaceChecks: Check[] = [
  {
    title: "A partial that is registered under a template's path is rendered without asking the server",
    source: UNCONFIRMED,
    async run(scratch) {
      const path = "modules/penance-contract/not-a-file.hbs";
      Handlebars.registerPartial(path, Handlebars.compile("<p>{{word}}</p>"));
      scratch.defer(() => Handlebars.unregisterPartial(path));
      same(await foundry.applications.handlebars.renderTemplate(path, { word: "held" }), "<p>held</p>");
    },
  },
];
