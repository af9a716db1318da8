import { api } from "../../actions/api";
import { attempt } from "../../actions/attempt";
import { explain } from "../../actions/errors";
import { penancePieces, pieceOf, tableOf } from "../../data/pieces";
import { setting } from "../../data/settings";
import { isUnit, type Unit } from "../../data/world";
import { updateDocument } from "../../platform/documents";
import { t } from "../../platform/text";
import { modifiers } from "../../rules/core/modifiers";
import { OVERCHARGE, PRECISION } from "../../rules/penance/abilities";
import { shieldDefense, weaponObstacle } from "../../rules/penance/attack-plan";
import { crewOf } from "../../rules/penance/crew";
import type { Casket, Fighter, PenanceTable, Weapon } from "../../rules/penance/state";
import { HANDS, threadNumber } from "../../rules/penance/tables/threads";
import { works } from "../../rules/penance/threads";
import { VENT } from "../../rules/penance/turn";
import { actorAround, around, type Click } from "../common/clicks";
import { figure } from "../common/figures";
import { openAttack } from "./attack-dialog";
import { componentChart } from "./component-chart";

const NEXT_ATTACK = [
  { key: "precise", tone: "good" },
  { key: "overcharged", tone: "good" },
  { key: "jammed", tone: "bad" },
] as const;

/** For the `combat-panel` partial. */
export function combatPanel(actor: Unit): object | null {
  const table = penancePieces(tableOf([actor.uuid]));
  // An actor in a compendium is on no table, and cannot act.
  const unit = table[actor.uuid] ?? pieceOf(actor);
  if (unit?.kind !== "casket" && unit?.kind !== "support") return null;
  const armour = modifiers({ defense: unit.defense, shield: shieldDefense(table, unit) });
  return {
    uuid: actor.uuid,
    weapons: unit.weapons.map((weapon) => ({
      ...weaponRow(table, unit, weapon),
      img: actor.items.get(weapon.id)?.img,
    })),
    defense: figure(t("Combat.frontDefense"), armour),
    moved: unit.turn.moved,
    notes: [
      ...NEXT_ATTACK.filter(({ key }) => unit.next[key]).map(({ key, tone }) => ({
        tone,
        text: t(`Combat.next.${key}`, { roll: PRECISION.roll, damage: OVERCHARGE.damage }),
      })),
      ...(unit.kind === "casket" ? dodgeReminders(table, unit) : []),
    ],
    ...(unit.kind === "casket" &&
      actor.isType("casket") && {
        abilities: abilities(),
        chart: componentChart(unit, actor.system._source.damage),
      }),
  };
}

function weaponRow(table: PenanceTable, unit: Fighter, weapon: Weapon): object {
  const { id, name, hand, cost, damage, range, defense } = weapon;
  const obstacle = weaponObstacle(table, unit, weapon);
  const isAttack = weapon.kind === "attack";
  const hasHands = unit.kind === "casket";
  const reach = range > 1 ? t("Combat.range", { range }) : t("Combat.melee");
  const facts = isAttack ? [t("Combat.damage", { damage }), reach] : [t("Combat.shield", { defense })];
  return {
    id,
    name,
    isAttack,
    facts: [...(hasHands ? [t(`Grip.${hand}`)] : []), ...facts].join(" · "),
    cost: hasHands && isAttack && t("Combat.sp", { cost }),
    obstacle: obstacle && explain(obstacle),
    barred: obstacle !== null && !game.user.isGM,
    swap: hasHands && (hand === "left" || hand === "right") && t(`Combat.swapFrom.${hand}`, { name }),
  };
}

function dodgeReminders(table: PenanceTable, casket: Casket): object[] {
  const crew = crewOf(table, casket);
  const locked = HANDS.filter((hand) => !works(crew, threadNumber(hand, "middle")));
  return locked.map((hand) => ({ tone: "warn", text: t(`Combat.noDodge.${hand}`) }));
}

function abilities(): object[] {
  const threadAbilities = [
    { action: "precisionControl", icon: "bullseye", terms: PRECISION },
    { action: "overcharge", icon: "bolt", terms: OVERCHARGE },
  ];
  return [
    { action: "vent", icon: "wind", terms: VENT },
    ...(setting("threadAbilities") ? threadAbilities : []),
  ].map(({ action, icon, terms }) => ({
    action,
    icon,
    name: t(`Command.${action}`),
    cost: t("Combat.sp", terms),
    effect: t(`Combat.ability.${action}`, terms),
  }));
}

/** A click on something inside the panel. */
function onUnit(click: (unit: Unit, target: HTMLElement) => unknown): Click {
  return (target) => {
    const unit = actorAround(target, "unit");
    return isUnit(unit) ? click(unit, target) : null;
  };
}

export const COMBAT_CLICKS: Record<string, Click> = {
  attack: onUnit((unit, target) => openAttack(unit, around(target, "item-id"))),
  swapHands: onUnit((unit, target) => {
    const item = unit.items.get(around(target, "item-id"));
    if (!item?.isType("weapon")) return null;
    return updateDocument(item, { system: { hand: item.system.hand === "right" ? "left" : "right" } });
  }),
  vent: onUnit((unit) => attempt((leave) => api.vent(unit, leave))),
  precisionControl: onUnit((unit) => attempt((leave) => api.precisionControl(unit, leave))),
  overcharge: onUnit((unit) => attempt((leave) => api.overcharge(unit, leave))),
  startTurn: onUnit((unit) => attempt(() => api.startTurn(unit))),
  endTurn: onUnit((unit) => attempt(() => api.endTurn(unit))),
  moveOneHex: onUnit((unit) => attempt((leave) => api.move(unit, 1, leave))),
  pivot: onUnit((unit, target) => attempt((leave) => api.pivot(unit, Number(target.dataset.sides), leave))),
};
