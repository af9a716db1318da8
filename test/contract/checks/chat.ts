import { type Check, fails, isV14, same, UNCONFIRMED } from "../check";

const setting = () => (isV14() ? "messageMode" : "rollMode");
const mode = (name: string) => (isV14() ? name : `${name}roll`);
const applied = (name: string) => ChatMessage[isV14() ? "applyMode" : "applyRollMode"]({}, mode(name));

export const chatChecks: Check[] = [
  {
    title: "Creating a message does not apply the mode chosen in the chat log",
    source: "#11442",
    async run(scratch) {
      const chosen = game.settings.get("core", setting());
      scratch.defer(() => game.settings.set("core", setting(), chosen));
      await game.settings.set("core", setting(), mode("self"));
      same((await scratch.create("ChatMessage", { content: "Contract" })).whisper, []);
    },
  },
  {
    title: "A mode sets whom a message is whispered to, and whether it is blind",
    source: "dnd5e: module/dice/basic-roll.mjs; crucible: module/dice/group-check.mjs",
    run() {
      const gms = game.users.filter((user) => user.isGM).map(({ id }) => id);
      const results = ["public", "gm", "blind", "self"].map(applied);
      same(
        results.map(({ whisper }) => whisper ?? []),
        [[], gms, gms, [game.user.id]],
      );
      same(
        results.map(({ blind }) => Boolean(blind)),
        [false, false, true, false],
      );
    },
  },
  {
    title: "A preUpdate hook can add to a message's update, and an update that changes nothing can be forced",
    source: "types: client/hooks, common/abstract/_types",
    async run(scratch) {
      const message = await scratch.create("ChatMessage", { type: "action", content: "Contract" });
      const fields = [];
      scratch.on("preUpdateChatMessage", (_message, changes) => {
        fields.push(
          Object.keys(changes)
            .filter((key) => !key.startsWith("_"))
            .sort(),
        );
        foundry.utils.setProperty(changes, "system.altered", true);
      });
      await message.update({ whisper: [game.user.id], blind: false });
      same(
        [
          fields[0].includes("whisper"),
          fields[0].filter((key) => !/whisper|blind/.test(key)),
          message.system.altered,
        ],
        [true, [], true],
      );
      const calls = scratch.record("updateChatMessage");
      await message.update({ system: message.system.toObject() }, { diff: false });
      same(calls[0][1].system.altered, true);
    },
  },
  {
    title: "Stored content keeps buttons and data attributes, and loses scripts and handlers",
    source: "types: common/constants",
    async run(scratch) {
      const content = '<button data-go="1" onclick="go()">Go</button><script>go()</script><svg></svg>';
      same((await scratch.create("ChatMessage", { content })).content, '<button data-go="1">Go</button>');
    },
  },
  {
    title: "A roll survives JSON and a message with its faces, total and options",
    source: "#7668",
    async run(scratch) {
      const roll = await new Roll("2d6 + 3", {}, { purpose: "contract" }).evaluate({
        allowInteractive: false,
      });
      const message = await scratch.create("ChatMessage", { rolls: [roll] });
      const facts = ({ dice, total, formula, options }) => [dice[0].values, total, formula, options.purpose];
      same(facts(Roll.fromJSON(JSON.stringify(roll))), facts(roll));
      same(facts(message.rolls[0]), facts(roll));
      same(roll.total, roll.dice[0].values[0] + roll.dice[0].values[1] + 3);
    },
  },
  {
    title: "Only a formula without dice can be evaluated at once",
    source: "types: client/dice/roll",
    run() {
      same(new Roll("2 + 3 * (4 - 1) - 8 / 2").evaluateSync().total, 7);
      return fails(() => new Roll("1d6").evaluateSync());
    },
  },
  {
    title: "Roll.validate tells a formula from other text",
    source: "types: client/dice/roll",
    run() {
      same(
        ["2d6+3", "4d6kh3", "abc", "2d6+", "(1"].map((text) => Roll.validate(text)),
        [true, true, false, false, false],
      );
    },
  },
  {
    title: "A die registered under one letter is rolled by it, and keeps its class through JSON",
    source: `SR5-FoundryVTT: src/module/rolls/SR5Die.ts; the one-letter limit is ${UNCONFIRMED}`,
    async run(scratch) {
      class ContractDie extends foundry.dice.terms.Die {
        static DENOMINATION = "q";
        constructor(data) {
          super({ ...data, faces: 6 });
        }
      }
      CONFIG.Dice.terms.q = ContractDie;
      scratch.defer(() => delete CONFIG.Dice.terms.q);
      const roll = await new Roll("3dq").evaluate({ allowInteractive: false });
      const [die] = Roll.fromJSON(JSON.stringify(roll)).dice;
      same([roll.formula, die instanceof ContractDie, die.results.length], ["3dq", true, 3]);
    },
  },
  {
    title: "Formatting text does not escape it",
    source: "draw-steel: src/module/data/pseudo-documents/message-parts/base-message-part.mjs",
    run() {
      same(game.i18n.format("Hail, {name}", { name: "<b>" }), "Hail, <b>");
    },
  },
];
