import { type Check, same, UNCONFIRMED } from "../check";

/** Foundry draws some things a moment after the call that asks for them has returned. */
async function found(within: Element, selector: string) {
  for (let tries = 0; tries < 50; tries++) {
    const element = within.querySelector(selector);
    if (element) return element;
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
  throw new Error(`Nothing matches ${selector}.`);
}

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
    title: "The sidebar's classes say that it is open, and on which tab",
    source: UNCONFIRMED,
    run(scratch) {
      const content = document.querySelector("#interface #sidebar-content");
      const show = (name: string) =>
        document.querySelector<HTMLElement>(`#sidebar-tabs [data-tab="${name}"]`).click();
      scratch.defer(() => show("chat"));
      // A press on the tab that is showing folds the sidebar, so another goes first.
      for (const name of ["chat", "actors"]) show(name);
      same([...content.classList].filter((name) => /^(expanded|active-)/.test(name)).sort(), [
        "active-actors",
        "expanded",
      ]);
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
    title: "A notification can be found and removed by its handle",
    source: "types: client/applications/ui/notifications",
    run() {
      const notice = ui.notifications.info("Held", { console: false });
      same(ui.notifications.has(notice), true);
      ui.notifications.remove(notice);
    },
  },
  {
    title: "A question's render callback is given its dialog",
    source: "types: client/applications/api/dialog",
    async run() {
      let tag;
      await foundry.applications.api.DialogV2.confirm({
        content: "Held",
        render(_event, dialog) {
          tag = dialog.element.localName;
          setTimeout(() => dialog.close());
        },
      });
      same(tag, "dialog");
    },
  },
  {
    title: "New messages pop up in an element named chat-notifications",
    source: "dnd5e: less/v2/chat.less",
    run: () => same(document.querySelector("#chat-notifications .chat-log") !== null, true),
  },
  {
    title: "A message joins the log as a child of .chat-log, under a heading in .message-sender",
    source: "dnd5e: module/applications/chat-log.mjs, module/documents/chat-message.mjs",
    async run(scratch) {
      const { id } = await scratch.create("ChatMessage", { content: "Held", speaker: { alias: "Contract" } });
      const entry = await found(ui.chat.element, `.chat-log > .chat-message[data-message-id="${id}"]`);
      same(entry.querySelector(".message-header .message-sender")?.textContent.trim(), "Contract");
    },
  },
  {
    title: "A compendium's journal opens at the page that is named, and its headings keep their ids",
    source: `types: client/applications/sheets/journal; the ids are ${UNCONFIRMED}`,
    async run(scratch) {
      const { sheet } = await game.packs.get("penance.rules").getDocument("penance000000000");
      scratch.defer(() => sheet.close());
      await sheet.render({ force: true, pageId: "combat0000000000", anchor: "classes-and-components" });
      await found(sheet.element, "#classes-and-components");
    },
  },
  {
    title: "The compendium tab has a row for each pack, which names it",
    source: "pf2e: src/module/apps/sidebar/compendium-directory.ts",
    async run() {
      await ui.compendium.render();
      await found(ui.compendium.element, 'li[data-pack="penance.rules"]');
    },
  },
  {
    title: "A window of any class is announced by renderApplicationV2, and a menu's opens with no arguments",
    source: "types: client/hooks, client/helpers/client-settings",
    async run(scratch) {
      const drawn = scratch.record("renderApplicationV2");
      const menu = new (game.settings.menus.get("penance.houseRules").type)();
      scratch.defer(() => menu.close());
      await menu.render(true);
      same(
        drawn.some(([window, element]) => window === menu && element === menu.element),
        true,
      );
    },
  },
  {
    title: "A press of a button whose action is not declared goes to _onClickAction",
    source: "types: client/applications/api/application",
    async run(scratch) {
      const menu = new (game.settings.menus.get("penance.houseRules").type)();
      scratch.defer(() => menu.close());
      const pressed = [];
      menu._onClickAction = (event, target) => pressed.push([event.button, target.dataset.action]);
      await menu.render(true);
      menu.element.insertAdjacentHTML("beforeend", '<button type="button" data-action="late"></button>');
      menu.element.querySelector('[data-action="late"]').click();
      same(pressed, [[0, "late"]]);
    },
  },
  {
    title: "A system's script can import another beside it, long after the page has loaded",
    source: UNCONFIRMED,
    async run() {
      same((await game.penance.cards.library()).length > 0, true);
    },
  },
  {
    title: "A user's file is read as text, and there is a way to save one",
    source: "types: client/utils/helpers",
    async run() {
      same(await foundry.utils.readTextFromFile(new File(["{}"], "deck.json")), "{}");
      same(typeof foundry.utils.saveDataToFile, "function");
    },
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
