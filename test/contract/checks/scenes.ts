import { type Check, isV14, same, UNCONFIRMED } from "../check";

const PICTURE = "systems/penance/assets/maps/gallowmere.svg";

async function starter() {
  const [adventure] = await game.packs.get("penance.starter").getDocuments();
  return adventure.toObject().scenes[0];
}

export const sceneChecks: Check[] = [
  {
    title:
      "Even hex columns start half a hex above the scene's edge, so the starter's tokens stand on their hexes",
    source: UNCONFIRMED,
    async run(scratch) {
      const { grid, padding, width, height, tokens } = await starter();
      const scene = await scratch.create("Scene", { name: "Contract scene", grid, padding, width, height });
      const { x, y } = scene.grid.getTopLeftPoint({ i: 3, j: 8 });
      const lastVigil = tokens.find(({ name }) => name === "Last Vigil");
      same([Math.round(x), Math.round(y)], [lastVigil.x, lastVigil.y]);
    },
  },
  {
    title: "The starter's scene keeps its flags, and on v14 has a first level that takes its picture",
    source: `types: client/documents/level; that a new scene has a level is ${UNCONFIRMED}`,
    async run(scratch) {
      const scene = await scratch.create("Scene", { ...(await starter()), tokens: [], active: false });
      const holder = isV14() ? scene.levels.contents[0] : scene;
      if (isV14()) await holder.update({ background: scene.flags.penance.background });
      same(holder.background.src, PICTURE);
    },
  },
  {
    title: "On v14 a scene opens on one of its levels, and a new token stands on the level that it names",
    source: `crucible: module/const/action.mjs, module/documents/token.mjs; initialLevel is ${UNCONFIRMED}`,
    async run(scratch) {
      if (!isV14()) return;
      const loft = { _id: "contractLevel000", name: "Loft", elevation: { bottom: 10 } };
      const scene = await scratch.create("Scene", { name: "Contract scene", levels: [loft] });
      const { id, elevation } = scene.initialLevel;
      const draft = await (await scratch.casket()).getTokenDocument({ level: id }, { parent: scene });
      const [token] = await scene.createEmbeddedDocuments("Token", [draft.toObject()]);
      same([id, elevation.base, token._source.level], [loft._id, 10, loft._id]);
    },
  },
  {
    title: "A status floats its name over a token, unless it is written with animate: false",
    source: "types: client/documents/active-effect",
    async run(scratch) {
      const { scene, tokens } = await scratch.scene([await scratch.casket()]);
      const viewed = game.scenes.viewed;
      scratch.defer(() => viewed?.view());
      await scene.view();
      const [layer, floated] = [canvas.interface, []];
      const { createScrollingText } = layer;
      layer.createScrollingText = (_point, text) => void floated.push(text);
      scratch.defer(() => (layer.createScrollingText = createScrollingText));
      const add = (name: string, options) =>
        tokens[0].actor.createEmbeddedDocuments("ActiveEffect", [{ name, statuses: [name] }], options);
      await add("quiet", { animate: false });
      await add("loud", {});
      same(
        floated.map((text) => text.includes("loud")),
        [true],
      );
    },
  },
];
