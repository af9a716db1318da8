import { type Check, same, type Scratch, UNCONFIRMED } from "../check";

const cube = (q: number, r: number) => ({ q, r, s: -q - r });
const keyOf = ({ q, r }) => `${q},${r}`;

async function viewed(scratch: Scratch) {
  const made = await scratch.scene([await scratch.casket()]);
  const before = game.scenes.viewed;
  scratch.defer(() => before?.view());
  await made.scene.view();
  const { x, y } = made.scene.grid.getTopLeftPoint(cube(8, 12));
  await made.tokens[0].move({ x: Math.round(x), y: Math.round(y), action: "displace" });
  return { scene: made.scene, token: made.tokens[0] };
}

export const boardChecks: Check[] = [
  {
    title:
      "On each hex layout, cubes start at the first space, +q and +r run right and down, and a direct path has every hex",
    source: "types: common/grid/hexagonal",
    async run(scratch) {
      for (const type of [2, 3, 4, 5]) {
        const { grid } = await scratch.create("Scene", { name: "Contract scene", grid: { type, size: 100 } });
        const [from, ...others] = [cube(4, 4), cube(5, 4), cube(4, 5)].map((hex) => grid.getCenterPoint(hex));
        const steps = others.flatMap(({ x, y }) => [Math.round(x - from.x), Math.round(y - from.y)]);
        same(steps, grid.columns ? [87, 50, 0, 100] : [100, 0, 50, 87]);
        same([grid.getCube({ i: 0, j: 0 }), grid.getCube({ x: from.x + 9, y: from.y })].map(keyOf), [
          "0,0",
          "4,4",
        ]);
        same(
          grid.getDirectPath([cube(4, 4), cube(6, 4), cube(6, 5)]).map((space) => keyOf(grid.getCube(space))),
          ["4,4", "5,4", "6,4", "6,5"],
        );
      }
    },
  },
  {
    title:
      "A region of hex outlines keeps its id and behaviour, and has bounds and tests points on a scene out of view",
    source: `types: client/documents/region; dnd5e: module/data/region-behavior; a scene out of view is ${UNCONFIRMED}`,
    async run(scratch) {
      const { scene } = await scratch.scene();
      const { grid } = scene;
      const shapes = [cube(8, 12), cube(9, 12)].map((hex) => ({
        type: "polygon",
        points: grid.getVertices(hex).flatMap(({ x, y }) => [x, y]),
      }));
      const [_id, system] = ["contractRegion00", { terrain: "forest" }];
      const data = {
        _id,
        name: "Wood",
        color: "#4f9a4a",
        visibility: 2,
        shapes,
        behaviors: [{ type: "terrain", system }],
      };
      await scene.createEmbeddedDocuments("Region", [data], { keepId: true });
      const region = scene.regions.get(_id);
      same(
        [8, 9, 10].map((q) => region.testPoint({ ...grid.getCenterPoint(cube(q, 12)), elevation: 0 })),
        [true, true, false],
      );
      same(Math.round(region.bounds.width / 10), 20);

      const [behavior] = region.behaviors.contents;
      const updates = scratch.record("updateRegionBehavior");
      await behavior.update({ system: { level: 1 } });
      same([behavior.system.terrain, behavior.system.level, behavior.system.rounds], ["forest", 1, null]);
      same(
        updates.map(([{ parent }]) => parent.parent === scene),
        [true],
      );
    },
  },
  {
    title: "Each control of the terrain behaviour's form can be left blank, so saving it changes nothing",
    source: `#10611, #11547; draw-steel: templates/sheets; the blank choice is ${UNCONFIRMED}`,
    run() {
      const { fields } = CONFIG.RegionBehavior.dataModels.terrain.schema;
      const filled = Object.keys(fields).filter((name) => {
        const { localName, value, selectedIndex } = fields[name].toInput({ value: fields[name].initial });
        return localName === "range-picker" || value !== "" || selectedIndex < 0;
      });
      same(["damage" in fields, filled], [true, []]);
    },
  },
  {
    title: "A region with a floor or a ceiling covers a point at its floor, or just under its ceiling",
    source: "types: client/documents/region",
    async run(scratch) {
      const { scene } = await scratch.scene();
      const shapes = [{ type: "rectangle", x: 0, y: 0, width: 100, height: 100 }];
      const [high, low] = await scene.createEmbeddedDocuments(
        "Region",
        [{ bottom: 5 }, { top: -5 }].map((elevation) => ({ name: "Storey", shapes, elevation })),
      );
      const at = (elevation: number) => ({ x: 50, y: 50, elevation });
      same([high.testPoint(at(5)), low.testPoint(at(-6)), low.testPoint(at(0))], [true, true, false]);
    },
  },
  {
    title:
      "Making, changing and deleting a region, a behaviour or a wall each calls its hook, with the change made",
    source: "types: client/hooks, client/documents/region",
    async run(scratch) {
      const { scene } = await scratch.scene();
      const heard = [];
      for (const action of ["create", "update", "delete"]) {
        scratch.on(`${action}Region`, ({ parent }) => void heard.push(parent.regions.size));
        scratch.on(`${action}RegionBehavior`, ({ parent }) => void heard.push(parent.behaviors.size));
        scratch.on(`${action}Wall`, ({ parent }) => void heard.push(parent.walls.size));
      }
      const [region] = await scene.createEmbeddedDocuments("Region", [{ name: "Wood" }]);
      const [behavior] = await region.createEmbeddedDocuments("RegionBehavior", [{ type: "terrain" }]);
      const [wall] = await scene.createEmbeddedDocuments("Wall", [{ c: [5, 0, 5, 10], door: 1 }]);
      await region.update({ shapes: [{ type: "rectangle", x: 0, y: 0, width: 100, height: 100 }] });
      same(region.bounds.width, 100);
      await behavior.update({ disabled: true });
      await wall.update({ ds: 1 });
      for (const document of [wall, behavior, region]) await document.delete();
      same(heard, [1, 1, 1, 1, 1, 1, 0, 0, 0]);
    },
  },
  {
    title: "A scene's dimensions set its map apart from its padding, and a point's offset is its hex's",
    source: "types: client/documents/scene, common/grid/hexagonal",
    async run(scratch) {
      const { dimensions, grid } = await scratch.create("Scene", {
        ...{ name: "Contract scene", width: 1000, height: 800, padding: 0.25 },
        grid: { type: 4, size: 100 },
      });
      const { sceneX, sceneY, sceneWidth, sceneHeight, width } = dimensions;
      same(
        [sceneWidth, sceneHeight, sceneX > 0, sceneY > 0, width > sceneX + sceneWidth],
        [1000, 800, true, true, true],
      );
      same(keyOf(grid.getCube(grid.getOffset(grid.getCenterPoint(cube(4, 4))))), "4,4");
    },
  },
  {
    title:
      "A wall that is given only its ends stops sight and movement, and segments can be tested against it",
    source: "types: common/documents/wall, common/utils/geometry",
    async run(scratch) {
      const { scene } = await scratch.scene();
      const [{ move, sight, door, ds }] = await scene.createEmbeddedDocuments("Wall", [{ c: [5, 0, 5, 10] }]);
      same([move, sight, door, ds], [20, 20, 0, 0]);
      const meets = (x: number) =>
        foundry.utils.lineSegmentIntersects({ x: 0, y: 5 }, { x, y: 5 }, { x: 5, y: 0 }, { x: 5, y: 10 });
      same([meets(4), meets(6)], [false, true]);
    },
  },
  {
    title: "The ruler asks the walk action what each step costs, so rubble and a clear hex come to 3",
    source: "dnd5e: module/documents/token.mjs; types: client/config",
    async run(scratch) {
      const { scene, token } = await viewed(scratch);
      const { id } = await game.penance.board.paint(scene, [cube(9, 12)], { terrain: "rubble" });
      scratch.keep(game.messages.get(id));
      const steps = [8, 10].map((q) => scene.grid.getTopLeftPoint(cube(q, 12)));
      same(token.object.measureMovementPath(steps).cost, 3);
    },
  },
  {
    title: "A move that ignores walls and costs goes through its waypoints, and keeps the token's rotation",
    source: "types: client/documents/token",
    async run(scratch) {
      const { scene, token } = await viewed(scratch);
      const { x, y, rotation } = token._source;
      await scene.createEmbeddedDocuments("Wall", [{ c: [x + 100, y - 500, x + 100, y + 500] }]);
      const constrainOptions = { ignoreWalls: true, ignoreCost: true };
      await token.move(
        [
          { x: x + 100, y },
          { x: x + 200, y },
        ],
        { autoRotate: false, constrainOptions },
      );
      same([token._source.x, token._source.rotation], [x + 200, rotation]);
    },
  },
  {
    title: "A highlight layer can be added twice, drawn on by a hex's corner, and cleared",
    source: `types: client/canvas/layers/grid; that the point is the corner is ${UNCONFIRMED}`,
    async run(scratch) {
      const { scene } = await viewed(scratch);
      const { grid: layer } = canvas.interface;
      const added = [1, 2].map(() => layer.addHighlightLayer("contract"));
      layer.highlightPosition("contract", {
        ...scene.grid.getTopLeftPoint(cube(8, 12)),
        color: 0xff0000,
        border: 0xffffff,
        alpha: 0.3,
      });
      same([added[0] === added[1], added[0].positions.size], [true, 1]);
      layer.clearHighlightLayer("contract");
      same(added[0].positions.size, 0);
    },
  },
];
