import { distance, edgeOf, traces, type Hex } from "../../core/hex";
import type { Cover, Height } from "../combat/attack-tables";
import { groundAt, type Board } from "./board";
import { standerAt, type Field } from "./field";
import { TERRAINS } from "./terrain";

/** What can block sight or give cover. `corner` is one trace blocked, and `fence` a wall drawn as a line. */
export const OBSTACLES = [...TERRAINS, "ridge", "fence", "unit", "casket", "corner"] as const;
export type Obstacle = (typeof OBSTACLES)[number];

export interface Sight {
  clear: boolean;
  cover: Cover;
  /** What blocks the line or gives the cover, or would give it but for the attacker's height. */
  because?: Obstacle;
}

/** Worst first. Obscured is worth what heavy is, and counts against a higher attacker too. */
const COVER_ORDER: readonly Cover[] = ["none", "light", "heavy", "obscured"];

/** How an attacker stands that is so far above its target. */
export function heightOf(rise: number): Height {
  if (rise === 0) return "level";
  return rise > 0 ? "higher" : "lower";
}

export function heightOver(board: Board, from: Hex, to: Hex): Height {
  return heightOf(groundAt(board, from).level - groundAt(board, to).level);
}

export function canSee(field: Field, from: Hex, to: Hex): boolean {
  return traces(from, to).some((trace) => !blockOn(field, from, trace, to));
}

/** Whether one hex can be attacked from another, and what cover counts against that attack. */
export function sightBetween(field: Field, from: Hex, to: Hex): Sight {
  const lines = traces(from, to);
  const [left, right] = lines.map((trace) => blockOn(field, from, trace, to));
  if (left && right) return { clear: false, cover: "none", because: left };
  if (distance(from, to) <= 1) return { clear: true, cover: "none" };

  const near = [to, ...lines.flatMap((trace) => trace.slice(-1))].map((hex) => groundAt(field.board, hex));
  const covers: Omit<Sight, "clear">[] = near.map(({ cover, terrain }) => ({ cover, because: terrain }));
  if (lines.flat().some((hex) => standerAt(field, hex)?.isCasket))
    covers.push({ cover: "light", because: "casket" });
  if (left ?? right) covers.push({ cover: "heavy", because: "corner" });

  const best = covers.reduce((a, b) => (COVER_ORDER.indexOf(b.cover) > COVER_ORDER.indexOf(a.cover) ? b : a));
  if (best.cover === "none") return { clear: true, cover: "none" };
  const isOverlooked = best.cover !== "obscured" && heightOver(field.board, from, to) === "higher";
  return { clear: true, ...best, ...(isOverlooked && { cover: "none" }) };
}

function blockOn(field: Field, from: Hex, trace: readonly Hex[], to: Hex): Obstacle | null {
  const { board } = field;
  const eye = Math.max(groundAt(board, from).level, groundAt(board, to).level);
  let wasThin = false;
  for (const hex of trace) {
    const { terrain, screen, level } = groundAt(board, hex);
    const isThin: boolean = screen === "thin" && level === eye;
    if (screen === "tall" || (screen === "low" && level === eye) || (isThin && wasThin)) return terrain;
    if (level > eye) return "ridge";
    if (standerAt(field, hex)?.blocksSight) return "unit";
    wasThin = isThin;
  }
  return isFencedOff(board, from, [...trace, to]) ? "fence" : null;
}

function isFencedOff({ fences }: Board, from: Hex, path: readonly Hex[]): boolean {
  const crossed = path.map((hex, index) => fences[edgeOf(path[index - 1] ?? from, hex)]?.sight);
  return crossed.includes("blocked") || crossed.filter((sight) => sight === "limited").length > 1;
}
