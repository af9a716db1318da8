import { type Check, fails, same, UNCONFIRMED } from "../check";

function model(schema: (fields) => object, statics = {}) {
  class Model extends foundry.abstract.DataModel {
    static defineSchema() {
      return schema(foundry.data.fields);
    }
  }
  return Object.assign(Model, statics);
}

export const dataChecks: Check[] = [
  {
    title: "A number is clamped to its limits without an error",
    source: "#12487",
    run() {
      const Model = model(({ NumberField }) => ({ n: new NumberField({ min: 0, max: 10 }) }));
      same([new Model({ n: 14 }).n, new Model({ n: -3 }).n], [10, 0]);
    },
  },
  {
    title: "An integer is rounded to the nearest, and a number given as text is read",
    source: UNCONFIRMED,
    run() {
      const Model = model(({ NumberField }) => ({ n: new NumberField({ integer: true }) }));
      same(
        [2.4, 2.6, "7"].map((n) => new Model({ n }).n),
        [2, 3, 7],
      );
    },
  },
  {
    title: "Keys outside the schema are dropped, and missing ones take their initial value",
    source: "types: common/data/fields",
    run() {
      const Model = model(({ NumberField }) => ({ n: new NumberField({ initial: 4 }) }));
      same(new Model({ other: 1 }).toObject(), { n: 4 });
    },
  },
  {
    title: "A value outside a field's choices is invalid",
    source: "types: common/data/fields",
    run() {
      const Model = model(({ StringField }) => ({
        state: new StringField({ choices: ["a", "b"], initial: "a" }),
      }));
      return fails(() => new Model({ state: "c" }));
    },
  },
  {
    title: "An array is replaced whole, even by a change to one index",
    source: "#10833, #10541",
    run() {
      const Model = model(({ ArrayField, NumberField }) => ({ list: new ArrayField(new NumberField()) }));
      const data = new Model({ list: [1, 2, 3] });
      data.updateSource({ "list.0": 9 });
      same(data.list, [9]);
    },
  },
  {
    title: "migrateData receives the partial data of an update",
    source: "#14482",
    async run(scratch) {
      const actor = await scratch.casket();
      const Model = CONFIG.Actor.dataModels.casket;
      const original = Model.migrateData;
      const seen = [];
      Model.migrateData = function (source, ...rest) {
        seen.push(Object.keys(source).join());
        return original.call(this, source, ...rest);
      };
      scratch.defer(() => (Model.migrateData = original));
      await actor.update({ "system.heat.value": 2 });
      same(seen.includes("heat"), true);
    },
  },
];
