import { type Check, same, UNCONFIRMED } from "../check";

export const interfaceChecks: Check[] = [
  {
    title: "A settings menu is kept with its class, a reload can be offered, and the compendium tab redraws",
    source: "dnd5e: module/settings.mjs and module/applications/settings/base-settings.mjs",
    async run() {
      same(typeof game.settings.menus.get("penance.houseRules").type, "function");
      same(typeof foundry.applications.settings.SettingsConfig.reloadConfirm, "function");
      same((await ui.compendium.render()) === ui.compendium, true);
    },
  },
  {
    title: "A tour that is registered at ready is kept, and finds a step's element by a method of its own",
    source: "types: client/nue/tour",
    run() {
      same(game.tours.get("penance.turn") instanceof foundry.nue.Tour, true);
      same(typeof foundry.nue.Tour.prototype._getTargetElement, "function");
    },
  },
  {
    title: "The page has a place for a panel at its top, and one above the hotbar",
    source:
      "dnd5e: module/applications/calendar/base-calendar-hud.mjs, for the top; the bottom is unconfirmed",
    run() {
      same(
        ["#ui-middle #ui-top", "#ui-middle #ui-bottom #hotbar"].filter(
          (place) => !document.querySelector(place),
        ),
        [],
      );
    },
  },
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
  {
    title: "New messages pop up in an element named chat-notifications",
    source: "dnd5e: less/v2/chat.less",
    run: () => same(document.querySelector("#chat-notifications .chat-log") !== null, true),
  },
  {
    title: "A tab can renew its estimate of the server's time, and two estimates agree",
    source: "types: client/helpers/time",
    async run() {
      await game.time.sync();
      const before = game.time.serverTime;
      await game.time.sync();
      same(Math.abs(game.time.serverTime - before) < 2000, true);
    },
  },
];
