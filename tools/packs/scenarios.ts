import path from "node:path";
import * as v from "valibot";
import { BRIEFING, sitesOf } from "../../src/rules/penance/scenarios/scenario";
import { describeIssue } from "../builder/yaml";
import { dropOf, readChart } from "../maps/chart";
import { BEYOND_THE_MAP, paintMap } from "../maps/paint";
import { ToolError } from "../support/command";
import { listFiles, ROOT } from "../support/files";
import { SYSTEM_ID, SYSTEM_PATH } from "../support/manifest";
import { type Data, listOf, textOf } from "./data";
import { readDraft } from "./sources";

/** Gives the draft of a scene with a `chart` its size, picture and terrain, and its `briefing` as a flag. */
export function withChart({ chart, briefing, ...scene }: Data): Data {
  if (chart === undefined) return scene;
  const { width, height, terrain } = readChart(chart);
  const read = v.safeParse(BRIEFING, { name: scene.name, ...(briefing as object) });
  if (!read.success)
    throw new ToolError(`its briefing is unsound: ${read.issues.map(describeIssue).join("; ")}`);
  const sites = Object.values(terrain.key).map(({ site }) => site);
  const missing = sitesOf(read.output.objective).find((site) => !sites.includes(site));
  if (missing) throw new ToolError(`its chart has no site "${missing}"`);

  const src = `${SYSTEM_PATH}assets/maps/${textOf(scene.slug)}.svg`;
  return {
    width,
    height,
    terrain,
    background: { src },
    thumb: src,
    backgroundColor: BEYOND_THE_MAP,
    grid: { color: "#000000", alpha: 0.3 },
    flags: { [SYSTEM_ID]: { briefing: read.output } },
    ...scene,
    tokens: listOf(scene.tokens).map((token) => {
      const [column = NaN, row = NaN] = token.hex as number[];
      return { ...token, hex: [column, row + dropOf(column)] };
    }),
  };
}

/** The picture of the scenario with this key, or undefined if there is none. */
export function drawMap(key: string, folder = path.join(ROOT, "packs/scenarios")): string | undefined {
  const file = listFiles(folder).find((name) => name === `${key}.yaml`);
  const [scene] = file ? listOf(readDraft(path.join(folder, file)).scenes) : [];
  return scene && paintMap({ title: textOf(scene.name), ...readChart(scene.chart) });
}
