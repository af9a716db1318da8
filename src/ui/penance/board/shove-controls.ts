import { attempt } from "../../../actions/attempt";
import { explain } from "../../../actions/errors";
import { api } from "../../../api";
import { nameOf } from "../../../data/appearance";
import { hexesBetween } from "../../../data/map";
import { fieldOn } from "../../../data/penance/board/places";
import { penanceState } from "../../../data/penance/pieces";
import { penanceOptions } from "../../../data/settings";
import { HexGrid } from "../../../platform/hexes";
import { notify, t } from "../../../platform/text";
import { directionToward, hexOf, keyOf, step, turned, type Direction } from "../../../rules/core/hex";
import { chanceOf, walk } from "../../../rules/core/odds";
import { groundAt, type Place } from "../../../rules/penance/board/board";
import { standerAt, type Field } from "../../../rules/penance/board/field";
import { courseOf, previewPush } from "../../../rules/penance/board/push";
import { contest, SHOVE } from "../../../rules/penance/board/shove";
import { isFighter } from "../../../rules/penance/fighters";
import { around, type Click } from "../../common/clicks";
import { odds } from "../../common/figures";
import { reasonAgainst } from "../bar/control";
import { onSubject, type Subject } from "../bar/subject";
import { soleTarget, type Candidate } from "../combat/attack-targets";

/** One way to shove. The first is straight away from the shover. */
interface Way {
  /** Its step as a hex's key, or "" where there are no hexes to choose between. */
  key: string;
  id: string;
  name: string;
  /** Clockwise from pointing down. */
  degrees?: number;
  course?: string;
  about: string;
  hint?: string;
  reason?: string;
}

export interface ShoveView {
  cost: string;
  ways: Way[];
}

/** By the sides turned from straight away. */
const WAYS = { away: 0, left: -1, right: 1, hardLeft: -2, hardRight: 2 };

export function shoveView(subject: Subject): ShoveView | null {
  if (!subject.actor.isType("casket")) return null;
  const target = soleTarget(subject);
  const plain = { key: "", id: "away", name: t("Command.shove"), about: t("Shove.about") };
  const reason = target ? reasonAgainstShove(subject, target) : t("Shove.noTarget");
  const ways = target && !reason ? waysFor(subject, target, plain) : [{ ...plain, reason }];
  return { cost: t("Combat.sp", { cost: SHOVE.cost }), ways };
}

/** Trying the command reads every unit on the map, so one that is out of reach is turned down without. */
function reasonAgainstShove({ actor, token }: Subject, target: Candidate): string | undefined {
  const distance = (token && target.token && hexesBetween(token, target.token)) ?? 1;
  if (distance > 1) return explain({ reason: "notAdjacent", details: { distance } });
  return reasonAgainst({ type: "shove", casket: actor.uuid, target: target.actor.uuid });
}

function waysFor({ actor, token }: Subject, target: Candidate, plain: Way): Way[] {
  const ids = [actor.uuid, target.actor.uuid, token?.uuid ?? "", target.token?.uuid ?? ""];
  const state = penanceState(ids);
  const [casket, other, from, to] = ids.map((id) => state[id]);
  if (casket?.kind !== "casket" || !isFighter(other)) return [plain];
  const results = walk(() => contest(state, penanceOptions(), casket, other));
  const percent = (least: number): string =>
    odds(
      "",
      chanceOf(results, ({ hexes }) => hexes >= least),
    ).percent;
  const hint = t("Shove.odds", { one: percent(1), two: percent(SHOVE.most) });

  const grid = HexGrid.of(token?.parent);
  const field = fieldOn(token?.parent);
  if (!grid || !field || from?.kind !== "place" || to?.kind !== "place") return [{ ...plain, hint }];
  const away = directionToward(hexOf(from.at), hexOf(to.at));
  return Object.entries(WAYS).map(([id, sides]) => {
    const direction = turned(away, sides);
    const key = keyOf(step({ q: 0, r: 0 }, direction));
    return {
      key,
      id,
      name: t(`Shove.way.${id}`),
      degrees: grid.rotationOf(direction),
      hint,
      ...outlook(field, to, direction),
    };
  });
}

/** What the longest push would meet. */
function outlook(field: Field, target: Place, direction: Direction): Pick<Way, "course" | "about"> {
  const course = courseOf(target, direction, SHOVE.most);
  const { path, met } = previewPush(field, target, course);
  const hexes = met === "drop" || met === "hazard" ? path : course.slice(0, path.length + 1);
  const last = hexes.at(-1) ?? hexOf(target.at);
  const what = t(`Shove.meets.${met ?? "nothing"}`, {
    terrain: t(`Obstacle.${groundAt(field.board, last).terrain}`),
    name: nameOf(standerAt(field, last)?.unit ?? ""),
  });
  return {
    course: hexes.map(keyOf).join(" "),
    about: met && hexes.length > 1 ? t("Shove.atSecond", { what }) : what,
  };
}

export const shove: Click = onSubject((subject, button) => {
  const key = around(button, "step");
  const target = soleTarget(subject);
  if (!target) {
    notify("warn", t("Shove.noTarget"));
    return null;
  }
  const direction = key ? hexOf(key) : undefined;
  return attempt(({ force }) =>
    api.shove(subject.token ?? subject.actor, target.token ?? target.actor, direction, { force }),
  );
});
