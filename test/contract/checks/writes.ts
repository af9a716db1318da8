import { type Check, fails, isV14, same, UNCONFIRMED } from "../check";

const effect = (key: string, value: string) =>
  isV14()
    ? { name: "Contract", system: { changes: [{ key, value, type: "add", phase: "initial" }] } }
    : { name: "Contract", changes: [{ key, value, mode: 2 }] };

export const writeChecks: Check[] = [
  {
    title: "An update's hook gets only what changed, the caller's own options and the user's id",
    source: "types: common/abstract/document",
    async run(scratch) {
      const actor = await scratch.casket();
      const calls = scratch.record("updateActor");
      await actor.update({ name: actor.name, "system.heat.value": 3 }, { contract: { id: 7 } });
      const [[document, changes, options, userId]] = calls;
      same([document === actor, "name" in changes, changes.system], [true, false, { heat: { value: 3 } }]);
      same([options.contract, userId], [{ id: 7 }, game.user.id]);
    },
  },
  {
    title: "An update that changes nothing fires no hook and resolves to undefined",
    source: `#12487; the hook and the result are ${UNCONFIRMED}`,
    async run(scratch) {
      const actor = await scratch.casket();
      const calls = scratch.record("updateActor");
      same([await actor.update({ name: actor.name }), calls.length], [undefined, 0]);
    },
  },
  {
    title: "An invalid update writes nothing and resolves to undefined",
    source: UNCONFIRMED,
    async run(scratch) {
      const actor = await scratch.casket();
      same(await actor.update({ name: "Changed", img: "not a picture" }), undefined);
      same(actor.name, "Contract casket");
    },
  },
  {
    title: "A vetoed update resolves to undefined",
    source: "types: common/abstract/document",
    async run(scratch) {
      const actor = await scratch.casket();
      scratch.on("preUpdateActor", () => false);
      same([await actor.update({ name: "Changed" }), actor.name], [undefined, "Contract casket"]);
    },
  },
  {
    title: "Flags merge by key, and one is removed with the generation's own syntax",
    source: "dnd5e: module/documents/item.mjs",
    async run(scratch) {
      const actor = await scratch.casket({ flags: { world: { a: 1, b: 2 } } });
      await actor.update({ "flags.world.c": 3 });
      await actor.update(isV14() ? { "flags.world.a": _del } : { "flags.world.-=a": null });
      await actor.unsetFlag("world", "b");
      same(actor.flags.world, { c: 3 });
    },
  },
  {
    title: "A document keeps the id that it is given only with keepId",
    source: "types: common/abstract/_types",
    async run(scratch) {
      const _id = foundry.utils.randomID();
      same((await scratch.create("ChatMessage", { _id, content: "Contract" })).id === _id, false);
      same((await scratch.create("ChatMessage", { _id, content: "Contract" }, { keepId: true })).id, _id);
    },
  },
  {
    title: "An embedded document cannot be created under an id that exists",
    source: UNCONFIRMED,
    async run(scratch) {
      const actor = await scratch.casket();
      const data = () => [{ _id: "contractEffect01", name: "Contract" }];
      await actor.createEmbeddedDocuments("ActiveEffect", data(), { keepId: true });
      await fails(() => actor.createEmbeddedDocuments("ActiveEffect", data(), { keepId: true }));
    },
  },
  {
    title: "The server stamps who wrote a document, and when",
    source: "types: common/data/fields",
    async run(scratch) {
      const { _stats } = await scratch.create("ChatMessage", { content: "Contract" });
      same([_stats.lastModifiedBy, _stats.createdTime > 0], [game.user.id, true]);
    },
  },
  {
    title: "Items added to the source before creation are created with the actor",
    source: "draw-steel: src/module/data/actor/hero.mjs",
    async run(scratch) {
      scratch.on(
        "preCreateActor",
        (actor) => void actor.updateSource({ items: [{ name: "Second", type: "weapon" }] }),
      );
      const actor = await scratch.casket({ items: [{ name: "First", type: "weapon" }] });
      same(
        ["First", "Second"].map((name) => actor.items.getName(name)?.id.length),
        [16, 16],
      );
    },
  },
  {
    title: "A saved duplicate says what it was copied from",
    source: "draw-steel: src/module/data/actor/hero.mjs",
    async run(scratch) {
      const actor = await scratch.casket();
      const copy = scratch.keep(await actor.clone({ name: "Copy" }, { save: true, addSource: true }));
      same([copy._stats.duplicateSource, copy.items.size], [actor.uuid, actor.items.size]);
    },
  },
  {
    title: "An effect changes prepared data and never the stored value",
    source: "types: client/documents/actor",
    async run(scratch) {
      const actor = await scratch.casket({ system: { heat: { value: 2 } } });
      const [added] = await actor.createEmbeddedDocuments("ActiveEffect", [effect("system.heat.value", "3")]);
      same([actor.system.heat.value, actor._source.system.heat.value], [5, 2]);
      await added.update({ disabled: true });
      same(actor.system.heat.value, 2);
    },
  },
  {
    title: "Only on v14 does an effect obey a field's limits",
    source: "#9468",
    async run(scratch) {
      // A hero's attribute, from 1 to 5, is the one number that the system lets an effect take past its field's limit.
      const actor = await scratch.casket({
        type: "hero",
        effects: [effect("system.attributes.agility", "8")],
      });
      same(actor.system.attributes.agility, isV14() ? 5 : 9);
    },
  },
  {
    title: "Setting a status that is already as asked changes nothing",
    source: "types: client/documents/actor",
    async run(scratch) {
      const actor = await scratch.casket();
      CONFIG.statusEffects.push({ id: "contract", name: "Contract", img: "icons/svg/aura.svg" });
      scratch.defer(
        () => (CONFIG.statusEffects = CONFIG.statusEffects.filter(({ id }) => id !== "contract")),
      );
      const set = (active: boolean) => actor.toggleStatusEffect("contract", { active });
      same(
        [(await set(true)).documentName, await set(true), actor.statuses.has("contract")],
        ["ActiveEffect", true, true],
      );
      same([await set(false), await set(false), actor.statuses.has("contract")], [false, undefined, false]);
    },
  },
];
