import { type Check, same, UNCONFIRMED } from "../check";

export const tokenChecks: Check[] = [
  {
    title: "An actor copied from a compendium names its source, and makes a token with the changes given",
    source: "types: client/documents/abstract/world-collection, client/documents/actor",
    async run(scratch) {
      const pack = game.packs.get("penance.bestiary");
      const { uuid } = await pack.getDocument(pack.index.getName("Corrupted Penitent")._id);
      const actor = await scratch.create("Actor", game.actors.fromCompendium(await fromUuid(uuid)));
      const { scene } = await scratch.scene();
      const draft = await actor.getTokenDocument({ x: 1200, y: 1000 }, { parent: scene });
      const [token] = await scene.createEmbeddedDocuments("Token", [draft.toObject()]);
      same([actor._stats.compendiumSource, token.actorId, token._source.x], [uuid, actor.id, 1200]);
    },
  },
  {
    title: "A new unlinked token's actor starts with the changes that its delta was given",
    source: "crucible: module/const/action.mjs",
    async run(scratch) {
      const [base, { scene }] = [await scratch.casket(), await scratch.scene()];
      const changes = { actorLink: false, delta: { system: { heat: { value: 3 } } } };
      const draft = await base.getTokenDocument(changes, { parent: scene });
      const [token] = await scene.createEmbeddedDocuments("Token", [draft.toObject()]);
      same([token.actor.system.heat.value, base.system.heat.value], [3, 0]);
      same(base.getDependentTokens().includes(token), true);
    },
  },
  {
    title: "Tokens made together can be changed together before they are sent, so copies get numbers",
    source: "types: common/abstract/document, _preCreateOperation",
    async run(scratch) {
      const base = await scratch.casket();
      const { scene } = await scratch.scene();
      const copy = { name: "Hound", actorId: base.id, actorLink: false };
      const tokens = await scene.createEmbeddedDocuments("Token", [copy, { ...copy }]);
      same(tokens.map(({ name }) => name).sort(), ["Hound", "Hound (2)"]);
    },
  },
  {
    title: "A write to an unlinked token's actor changes that token alone, and fires the usual hook",
    source: "#12611, #8973",
    async run(scratch) {
      const base = await scratch.casket();
      const { tokens } = await scratch.scene([base, base]);
      const calls = scratch.record("updateActor");
      await tokens[0].actor.update({ "system.heat.value": 4 });
      same(
        [tokens[0].actor, tokens[1].actor, base].map(({ system }) => system.heat.value),
        [4, 0, 0],
      );
      same(
        calls.map(([actor]) => actor.uuid),
        [tokens[0].actor.uuid],
      );
    },
  },
  {
    title: "An unlinked token's actor inherits whatever the token has not changed",
    source: "#6892",
    async run(scratch) {
      const base = await scratch.casket();
      const [token] = (await scratch.scene([base])).tokens;
      await token.actor.update({ "system.heat.value": 4 });
      await base.update({ "system.heat.value": 1, "system.hp.value": 3 });
      same([token.actor.system.heat.value, token.actor.system.hp.value], [4, 3]);
    },
  },
  {
    title: "An unlinked token's items can be changed and deleted, leaving the base actor's",
    source: "#8973",
    async run(scratch) {
      const base = await scratch.casket({ items: ["Axe", "Bow"].map((name) => ({ name, type: "weapon" })) });
      const [token] = (await scratch.scene([base])).tokens;
      await token.actor.items.getName("Axe").update({ name: "Blunt axe" });
      await token.actor.items.getName("Bow").delete();
      await base.update({ name: "Renamed" });
      const held = (actor) => ["Axe", "Blunt axe", "Bow"].filter((name) => actor.items.getName(name));
      same([held(token.actor), held(base)], [["Blunt axe"], ["Axe", "Bow"]]);
    },
  },
  {
    title: "An unlinked token's actor shares the base actor's id, and is found by its own UUID",
    source: UNCONFIRMED,
    async run(scratch) {
      const base = await scratch.casket();
      const [token] = (await scratch.scene([base])).tokens;
      same([token.actor.id, token.actor.uuid], [base.id, `${token.uuid}.Actor.${base.id}`]);
      same(fromUuidSync(token.actor.uuid) === token.actor, true);
    },
  },
  {
    title: "A hex grid counts the spaces between two points",
    source: "types: common/grid/base",
    async run(scratch) {
      const { grid } = (await scratch.scene()).scene;
      const from = { i: 4, j: 4 };
      const spaces = (to) => grid.measurePath([from, to].map((offset) => grid.getCenterPoint(offset))).spaces;
      same(grid.getAdjacentOffsets(from).map(spaces), [1, 1, 1, 1, 1, 1]);
      same(
        [
          { i: 4, j: 7 },
          { i: 8, j: 4 },
          { i: 6, j: 7 },
        ].map(spaces),
        [3, 4, 4],
      );
    },
  },
  {
    title: "A move runs preMoveToken, which can cancel it, and then moveToken",
    source: "types: client/documents/token",
    async run(scratch) {
      const [token] = (await scratch.scene([await scratch.casket()])).tokens;
      const moves = scratch.record("moveToken");
      await token.update({ x: 1200 });
      scratch.on("preMoveToken", () => false);
      await token.update({ x: 1500 });
      same([token._source.x, moves.map(([, { passed }]) => passed.spaces)], [1200, [2]]);
    },
  },
  {
    title:
      "A wall stops a plain update, but not a path round it, a displacement or a move that ignores walls",
    source: "#12159, #11842; types: client/documents/token",
    async run(scratch) {
      const {
        scene,
        tokens: [token],
      } = await scratch.scene([await scratch.casket()]);
      await scene.createEmbeddedDocuments("Wall", [{ c: [1200, 900, 1200, 1200] }]);
      // Foundry tests walls on the canvas.
      const viewed = game.scenes.viewed;
      scratch.defer(() => viewed?.view());
      await scene.view();
      const isPast = async (move: Promise<unknown>) => (await move, token._source.x > 1150);
      same(
        [
          await isPast(token.update({ x: 1400 })),
          await isPast(token.move([{ y: 1400 }, { x: 1400 }, { y: 1000 }])),
          await isPast(token.move({ x: 1000, action: "displace" })),
          await isPast(token.move({ x: 1400 }, { constrainOptions: { ignoreWalls: true } })),
        ],
        [false, true, false, true],
      );
    },
  },
  {
    title: "A token covers one hex, or three at size 2",
    source: `types: client/documents/token; the three are ${UNCONFIRMED}`,
    async run(scratch) {
      const {
        scene,
        tokens: [token],
      } = await scratch.scene([await scratch.casket()]);
      const { x, y } = scene.grid.getTopLeftPoint({ i: 4, j: 4 });
      const covered = () => token.getOccupiedGridSpaceOffsets({ ...token._source, x, y });
      same(
        covered().map(({ i, j }) => [i, j]),
        [[4, 4]],
      );
      await token.update({ width: 2, height: 2 });
      same(covered().length, 3);
    },
  },
  {
    title: "Rotation grows clockwise from south, so a token that turns to move west is at 90",
    source: `types: client/documents/token; #13317; the direction is ${UNCONFIRMED}`,
    async run(scratch) {
      const [token] = (await scratch.scene([await scratch.casket()])).tokens;
      // The system keeps a casket from turning as it moves, and leaves a token with no actor alone.
      await token.update({ actorId: null, rotation: 0 });
      await token.move({ x: 800, y: 1000 }, { autoRotate: true });
      same(Math.round(token._source.rotation), 90);
    },
  },
];
