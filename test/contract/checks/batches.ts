import { type Check, isV14, same, UNCONFIRMED } from "../check";

const heating = (actor, value: number) => ({
  action: "update",
  documentName: "Actor",
  parent: actor.parent,
  updates: [{ _id: actor.id, system: { heat: { value } } }],
});

/** On v13 there is nothing to check but that there are no batches. */
const onV14 = (run: Check["run"]) => (scratch) =>
  isV14() ? run(scratch) : same("modifyBatch" in foundry.documents, false);

export const batchChecks: Check[] = [
  {
    title:
      "On v14 a batch writes to several tokens of one actor, with the usual hooks and each step's options",
    source: `crucible: module/documents/actor.mjs; several tokens in one batch are ${UNCONFIRMED}`,
    run: onV14(async (scratch) => {
      const base = await scratch.casket();
      const actors = (await scratch.scene([base, base])).tokens.map(({ actor }) => actor);
      const calls = scratch.record("updateActor");
      await foundry.documents.modifyBatch(
        actors.map((actor, index) => ({ ...heating(actor, index + 1), contract: index })),
      );
      same(
        [...actors, base].map(({ system }) => system.heat.value),
        [1, 2, 0],
      );
      same(
        calls.map(([actor, , options]) => [actor.uuid, options.contract]),
        actors.map(({ uuid }, index) => [uuid, index]),
      );

      const data = () => [{ _id: "contractEffect02", name: "Contract" }];
      await foundry.documents.modifyBatch(
        actors.map((parent) => ({
          action: "create",
          documentName: "ActiveEffect",
          parent,
          data: data(),
          keepId: true,
        })),
      );
      same(
        [...actors, base].map(({ effects }) => effects.has("contractEffect02")),
        [true, true, false],
      );
    }),
  },
  {
    title: "On v14 one veto cancels a whole batch",
    source: "api: modifyBatch",
    run: onV14(async (scratch) => {
      const actors = [await scratch.casket(), await scratch.casket()];
      scratch.on("preUpdateActor", (actor) => actor !== actors[1]);
      await foundry.documents.modifyBatch(actors.map((actor) => heating(actor, 1))).catch(() => null);
      same(
        actors.map(({ system }) => system.heat.value),
        [0, 0],
      );
    }),
  },
];
