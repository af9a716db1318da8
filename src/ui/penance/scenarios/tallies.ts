import { nameOn } from "../../../data/appearance";
import { behaviourOf } from "../../../data/penance/units/behaviour";
import { isUnit, type Unit } from "../../../data/world";
import { worldActor } from "../../../platform/documents";
import { t } from "../../../platform/text";
import { hexOf } from "../../../rules/core/hex";
import type { Place } from "../../../rules/penance/board/board";
import type { Field } from "../../../rules/penance/board/field";
import { pointsOf } from "../../../rules/penance/scenarios/judging";
import { CAMPS, type Scenario } from "../../../rules/penance/scenarios/scenario";
import { campOf, hexesToSite } from "../../../rules/penance/scenarios/standing";

/** One figure that a scenario is decided by. With `max`, it has a bar. */
export interface Tally {
  label: string;
  text: string;
  value?: number;
  max?: number;
}

interface Seen {
  place: Place;
  actor: Unit;
  name: string;
}

function outOf(label: string, value: number, max: number): Tally {
  return { label, value: Math.min(value, max), max, text: t("Scenario.outOf", { value, max }) };
}

const health = ({ name, actor }: Seen): Tally => outOf(name, actor.system.hp.value, actor.system.hp.max);

/** How a scenario stands, for everyone to see. Hidden units are no part of it. */
export function talliesOf(scenario: Scenario, field: Field): Tally[] {
  const units = field.places.flatMap((place): Seen[] => {
    const actor = worldActor(place.unit);
    return isUnit(actor) && !place.hidden ? [{ place, actor, name: nameOn(null, place.unit) }] : [];
  });
  const { objective } = scenario.briefing;
  switch (objective.kind) {
    case "destroy": {
      const enemies = units.filter(({ place }) => campOf(place) === "enemy");
      return [
        outOf(t("Scenario.destroyed"), enemies.filter(({ place }) => place.isWreck).length, enemies.length),
      ];
    }
    case "duel":
      return units.flatMap(({ actor, name }) =>
        actor.isType("casket")
          ? outOf(t("Scenario.reshuffles", { name }), actor.system.piles.reshuffles, objective.reshuffles)
          : [],
      );
    case "control":
      return CAMPS.map((camp) => {
        const tally = outOf(t(`Scenario.camp.${camp}`), scenario.score[camp], objective.toWin);
        const due = scenario.ending ? 0 : pointsOf(field, camp, objective);
        return due > 0 ? { ...tally, text: t("Scenario.due", { text: tally.text, due }) } : tally;
      });
    case "escort":
      return units
        .filter(({ actor }) => behaviourOf(actor).inert)
        .flatMap((caravan) => [health(caravan), ...wayToGo(field, caravan, objective.exit)]);
    case "hill":
      return scenario.holders.map(({ id, turns }) => outOf(nameOn(null, id), turns, objective.turns));
    case "sabotage":
      return [
        outOf(t("Scenario.reactors"), scenario.ruined.length, objective.needed),
        { label: t("Scenario.chargesSet"), text: String(scenario.charges.length) },
        {
          label: t("Scenario.saboteur"),
          text: t(scenario.revealed ? "Scenario.revealed" : "Scenario.unseen"),
        },
      ];
    case "boss":
      return units
        .filter(({ actor }) => behaviourOf(actor).rank === "boss")
        .flatMap((boss) => [health(boss), ...phaseOf(boss)]);
  }
}

function wayToGo(field: Field, { place }: Seen, exit: string): Tally[] {
  const hexes = hexesToSite(field, hexOf(place.at), exit);
  return Number.isFinite(hexes) ? [{ label: t("Scenario.toGo"), text: String(hexes) }] : [];
}

function phaseOf({ actor }: Seen): Tally[] {
  const phase = actor.isType("support") ? actor.system.conduct.phase : 1;
  const name = behaviourOf(actor).phases[phase - 2]?.name;
  return name ? [{ label: t("Scenario.phase", { phase }), text: name }] : [];
}
