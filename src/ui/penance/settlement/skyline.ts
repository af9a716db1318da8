import { listed, t } from "../../../platform/text";
import type { Settlement } from "../../../rules/penance/settlement/settlement-state";
import { SLOTS, type Building } from "../../../rules/penance/settlement/settlement-tables";
import { isOpen, slotsOf } from "../../../rules/penance/settlement/town";
import { buildingName } from "./words";

/** Each stands on the origin, 80 wide. `lights` burn once it is open. */
const DRAWINGS: Record<Building, { walls: string; lights: string }> = {
  forge: {
    walls: "M-36 0V-32L-6-54 12-41V-76H26V-32H36V0Z",
    lights: "M-20 0V-14a12 12 0 0 1 24 0V0ZM15-80c-5-7 4-9 2-17 8 6 9 12 5 17Z",
  },
  infirmary: {
    walls: "M-38 0V-38L-26-56H26L38-38V0Z",
    lights: "M-4-46h8v8h8v8H4v8H-4v-8h-8v-8h8ZM-30-18h10v10h-10ZM20-18h10v10H20Z",
  },
  market: {
    walls: "M-34 0V-30H-40L-28-52H28L40-30H34V0ZM-1-52V-70L16-64 1-59V-52Z",
    lights: "M-28-27h16v13h-16ZM-8-27H8v13H-8ZM12-27h16v13H12Z",
  },
  chapel: {
    walls: "M-30 0V-34L-11-52V-68L0-102 11-68V-52L30-34V0Z",
    lights: "M-6-14V-34L0-44 6-34V-14ZM-22-12V-24l3-5 3 5V-12ZM16-12V-24l3-5 3 5V-12Z",
  },
  barracks: {
    walls: "M-38 0V-62h7v6h6v-6h7V-38h8v-6h7v6h6v-6h7v6h8V-62h7v6h6v-6h7V0Z",
    lights: "M-30-46h4v12h-4ZM26-46h4v12h-4ZM-8 0V-16a8 8 0 0 1 16 0V0Z",
  },
  mine: {
    walls: "M-40 0L-22-26-6-20 4-66a12 12 0 1 1 14 0L38 0H30L11-62 2-18 20 0Z",
    lights: "M-24 0V-8a7 7 0 0 1 14 0V0ZM11-81a5 5 0 1 0 .1 0Z",
  },
  library: {
    walls: "M-38 0V-6h4V-38h-4L-22-48a22 24 0 0 1 21-26v-8h2v8a22 24 0 0 1 21 26L38-38h-4V-6h4V0Z",
    lights: "M-26-34h7V-9h-7ZM-11-34h7V-9h-7ZM4-34h7V-9H4ZM19-34h7V-9h-7Z",
  },
  machineShop: {
    walls: "M-40 0V-34l22-16v16L4-50v16L24-49V-72h10V-34h6V0Z",
    lights: "M-33-26h14v10h-14ZM-13-26H1v10h-14ZM12 0V-24H32V0Z",
  },
};

const WIDTH = 700;
const MOST_SLOTS = Math.max(...SLOTS.map(({ slots }) => slots));
const MOST_HOUSES = 30;
const PEOPLE_A_HOUSE = 2;

export interface Skyline {
  label: string;
  houses: { x: number; height: number }[];
  plots: { x: number; name: string; standing: "open" | "shut" | "free"; walls?: string; lights?: string }[];
}

/** The picture of a settlement: a plot for each slot, and houses behind them for its people. */
export function skyline(town: Settlement): Skyline {
  const count = Math.max(slotsOf(town), town.buildings.length);
  const pitch = WIDTH / Math.max(MOST_SLOTS, count);
  const plots = Array.from({ length: count }, (_, at): Skyline["plots"][number] => {
    const x = Math.round(WIDTH / 2 + (at - (count - 1) / 2) * pitch);
    const building = town.buildings[at]?.id;
    if (!building) return { x, name: t("Settlement.freePlot"), standing: "free" };
    return {
      x,
      name: buildingName(building),
      standing: isOpen(town, building) ? "open" : "shut",
      ...DRAWINGS[building],
    };
  });
  // From the middle outward, at heights that only look random.
  const houses = Array.from(
    { length: Math.min(MOST_HOUSES, Math.ceil(town.population / PEOPLE_A_HOUSE)) },
    (_, at) => ({
      x: WIDTH / 2 + (at % 2 === 0 ? 1 : -1) * (12 + Math.floor(at / 2) * 23),
      height: 30 + ((at * 7) % 5) * 7,
    }),
  );
  return { label: t("Settlement.picture", { plots: listed(plots.map(({ name }) => name)) }), houses, plots };
}
