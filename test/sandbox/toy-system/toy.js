// The smallest system that uses each part of the sandbox's interface.
const { HTMLField, NumberField, SchemaField } = foundry.data.fields;
const { api, sheets } = foundry.applications;

class Knight extends foundry.abstract.TypeDataModel {
  static defineSchema() {
    const points = () => new NumberField({ initial: 20, nullable: false });
    return { hp: new SchemaField({ value: points(), max: points() }), notes: new HTMLField() };
  }
}

class KnightSheet extends api.HandlebarsApplicationMixin(sheets.ActorSheetV2) {
  static DEFAULT_OPTIONS = {
    position: { width: 400 },
    window: { resizable: true },
    form: { submitOnChange: true },
    actions: {
      rest() {
        return this.actor.update({ "system.hp.value": this.actor.system.hp.max });
      },
    },
  };

  static TABS = { primary: { tabs: [{ id: "main" }, { id: "notes" }], initial: "main", labelPrefix: "TOY" } };

  static PARTS = {
    tabs: { template: "templates/generic/tab-navigation.hbs" },
    main: { template: "systems/toy/main.hbs" },
    notes: { template: "systems/toy/notes.hbs" },
  };
}

/** What the interface has asked of the system, for the tests to read. */
const calls = (globalThis.calls = []);

Hooks.once("init", () => {
  CONFIG.Actor.dataModels.knight = Knight;
  CONFIG.statusEffects = [{ id: "dazed", name: "Dazed", img: "icons/svg/aura.svg" }];
  foundry.documents.collections.Actors.registerSheet("toy", KnightSheet, { makeDefault: true });
  game.settings.register("toy", "pace", {
    name: "Pace",
    scope: "world",
    config: true,
    type: String,
    choices: { slow: "Slow", fast: "Fast" },
    default: "slow",
  });
  game.keybindings.register("toy", "hail", {
    name: "Hail",
    editable: [{ key: "KeyH", modifiers: ["Shift"] }],
    onDown: () => calls.push("hail"),
  });
  CONFIG.TextEditor.enrichers.push({
    id: "toy-horn",
    pattern: /\[\[horn (\w+)]]/g,
    enricher: ([, label]) => Object.assign(document.createElement("button"), { textContent: label }),
    onRender: (element) => element.addEventListener("click", () => calls.push(element.textContent)),
  });
});

Hooks.on("modifyTokenAttribute", ({ attribute, value, isDelta, isBar }) => {
  calls.push([attribute, value, isDelta, isBar]);
});

Hooks.on("getChatMessageContextOptions", (_log, entries) => {
  const note = (element) => calls.push(game.messages.get(element.dataset.messageId).rolls[0].total);
  entries.push(
    game.release.generation === 13
      ? { name: "Note the total", callback: note }
      : { label: "Note the total", onClick: (_event, element) => note(element) },
  );
});

Hooks.on("getSceneControlButtons", ({ tokens }) => {
  const onChange = () => calls.push("muster");
  tokens.tools.muster = {
    name: "muster",
    title: "Muster",
    icon: "fa-solid fa-flag",
    order: 9,
    button: true,
    onChange,
  };
});
