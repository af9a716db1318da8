import { heroPiece } from "../../data/heroes/pieces";
import { t } from "../../platform/text";
import { conditionOf, isDown } from "../../rules/heroes/condition";
import { desperationParts, gutsParts } from "../../rules/heroes/creation";
import { ROLES } from "../../rules/heroes/state";
import { figure, level, options, type Choices, type Figure, type Level } from "../common/figures";
import { waitingRows, type WaitingRow } from "../common/waiting";
import type { AbilityItem } from "./abilities";
import { creationView, type CreationView } from "./creation";
import type { HeroActor } from "./pool";
import { ratingsOf, type Ratings } from "./ratings";

export interface HeroView {
  roles: Choices;
  role: string;
  guts: Level;
  maxGuts: Figure;
  desperation: Figure;
  down: string | false;
  waiting: WaitingRow[];
  points: number;
  maySpend: boolean;
  play: Ratings | false;
  creation: CreationView | false;
}

export function heroView(
  actor: HeroActor,
  tab: string,
  { isEditable, catalogue }: { isEditable: boolean; catalogue: readonly AbilityItem[] },
): HeroView {
  const hero = heroPiece(actor);
  const { guts, role } = actor.system;
  return {
    roles: options(ROLES, "Hero.role"),
    role: t(`Hero.role.${role}`),
    guts: level(guts.value, guts.max),
    maxGuts: figure(t("Hero.guts.full"), gutsParts(hero)),
    desperation: figure(t("Source.desperation"), desperationParts(hero)),
    down: isDown(hero) && t(`Hero.condition.${conditionOf(hero)}`),
    waiting: waitingRows([actor]),
    points: hero.points,
    maySpend: isEditable && hero.points > 0,
    play: tab === "play" && ratingsOf(actor, { stored: false }),
    creation: tab === "creation" && creationView(actor, catalogue),
  };
}
