import { crew, world } from "../../fixtures/worlds";
import { expect, test, type Tab } from "../harness";
import { act, CASKET, snapping } from "../support";

test.override({ world: world(crew(1)) });

const redraw = (tab: Tab) =>
  tab.evaluate(async (uuid) => {
    window.sheet = fromUuidSync(uuid).sheet;
    await sheet.render({ force: true });
  }, CASKET);

/** The sheet as it is shown, and as its template gives it when Foundry draws it whole. */
const markupIn = (tab: Tab) =>
  tab.evaluate(async () => {
    const whole = document.createElement("div");
    whole.innerHTML = await foundry.applications.handlebars.renderTemplate(
      sheet.constructor.PARTS.sheet.template,
      await sheet._prepareContext({}),
    );
    const drawn = ".vitals, .heading, .alerts, .tab-line, .tab-panel";
    return [sheet.element, whole].map((root) =>
      [...root.querySelectorAll(drawn)].map((one) => one.outerHTML),
    );
  });

test("a sheet that reuses its steady blocks ends up as if it were drawn whole", async ({ server }) => {
  const gm = await server.join("Gamemaster");
  await redraw(gm);
  let hit;
  const steps = {
    "a snap": async () => (hit = await act(gm, "applyDamage", [CASKET, 12], snapping(3))),
    "its undo": () => act(gm, "undo", [hit]),
    "the same snap again": () => act(gm, "applyDamage", [CASKET, 12], snapping(3)),
    "another tab": () => gm.evaluate(() => sheet.showTab("grit")),
    "the first tab": () => gm.evaluate(() => sheet.showTab("threads")),
    "a module's addition": () => gm.evaluate(() => sheet.element.querySelector(".thread-row").append("!")),
    "a module's removal": () => gm.evaluate(() => sheet.element.querySelector(".thread-name").remove()),
    "the same removal again": () => gm.evaluate(() => sheet.element.querySelector(".thread-name").remove()),
  };

  for (const [name, step] of Object.entries(steps)) {
    await step();
    await redraw(gm);
    const [shown, whole] = await markupIn(gm);
    expect(shown, `after ${name}`).toHaveLength(5);
    expect(shown, `after ${name}`).toEqual(whole);
  }
});

test("steady blocks may be alike, empty, edited or one inside another", async ({ server }) => {
  const gm = await server.join("Gamemaster");
  const steady = (markup: string) => `{{#penanceSteady}}${markup}{{/penanceSteady}}`;
  const [a, b] = [steady("<b>a</b>"), steady("<b>b</b>")];

  for (const [blocks, text] of [
    [a + a + b, "aab"],
    [b + a + a, "baa"],
    [steady("<b>a</b>, <b>b</b>"), "a, b"],
    [steady("") + "<i>c</i>" + steady(`<p>${a}</p>`), "ca"],
    [a + steady(`<p>${a}</p>`) + steady(""), "aa"],
    ['{{#penanceSteady "named" name}}{{name}}{{/penanceSteady}}', "Casket1"],
    ['{{#penanceSteady "named" name}}{{name}}, edited{{/penanceSteady}}', "Casket1, edited"],
  ]) {
    await redraw(gm);
    await gm.evaluate((content) => {
      const path = "systems/penance/templates/penance/alerts.hbs";
      Hooks.call("hotReload", { packageId: "penance", path, extension: "hbs", content });
    }, `<div class="alerts">${blocks}</div>`);
    await redraw(gm);
    expect(await gm.texts(".penance-sheet .alerts")).toEqual([text]);
  }
});

test.for(["_renderHTML", "_preparePartContext", "_configureRenderParts", "PARTS"])(
  "a module's subclass can add to a sheet through %s",
  async (way, { server }) => {
    const gm = await server.join("Gamemaster");
    await gm.evaluate(
      async ({ uuid, way }) => {
        const document = fromUuidSync(uuid);
        const Sheet = document.sheet.constructor;
        const parts = { ...Sheet.PARTS, extra: { template: "modules/extra.hbs", classes: ["added"] } };
        Handlebars.registerPartial(parts.extra.template, Handlebars.compile("<p>Added</p>"));
        const Subclass = {
          _renderHTML: class extends Sheet {
            async _renderHTML(...args) {
              const drawn = await super._renderHTML(...args);
              drawn.sheet
                .querySelector(".tab-line")
                .insertAdjacentHTML("beforeend", '<p class="added">Added</p>');
              return drawn;
            }
          },
          _preparePartContext: class extends Sheet {
            _preparePartContext = (_id, context) => ({ ...context, inWorkshop: "Added" });
          },
          _configureRenderParts: class extends Sheet {
            _configureRenderParts = () => parts;
          },
          PARTS: class extends Sheet {
            static PARTS = parts;
          },
        }[way];
        const sheet = await new Subclass({ document }).render({ force: true });
        await sheet.render();
      },
      { uuid: CASKET, way },
    );

    expect(await gm.texts(".added, .subheading .tone-warn")).toEqual(["Added"]);
  },
);

test("a redraw parses no row that is as it was", async ({ server }) => {
  const gm = await server.join("Gamemaster");
  await redraw(gm);
  await gm.evaluate(() => {
    const path = sheet.constructor.PARTS.sheet.template;
    const template = Handlebars.partials[path];
    Handlebars.registerPartial(path, (...args) => (window.lastMarkup = template(...args)));
  });

  await redraw(gm);

  expect(await gm.evaluate(() => lastMarkup.includes("thread-row "))).toBe(false);
  expect(await gm.texts(".thread-row")).toHaveLength(10);
});
