import { attempt } from "../../../actions/attempt";
import { explain } from "../../../actions/errors";
import { api } from "../../../api";
import { penancePiece, penanceState } from "../../../data/penance/pieces";
import { setting } from "../../../data/settings";
import { isUnit, type Unit } from "../../../data/world";
import { updateItems } from "../../../platform/documents";
import { t } from "../../../platform/text";
import { modifiers } from "../../../rules/core/modifiers";
import { weaponObstacle } from "../../../rules/penance/combat/attack-obstacles";
import { shieldDefense } from "../../../rules/penance/combat/attack-plan";
import { VENT } from "../../../rules/penance/combat/strain";
import { crewOf } from "../../../rules/penance/crew";
import { isFighter } from "../../../rules/penance/fighters";
import type { Casket, Fighter, PenanceState, Weapon } from "../../../rules/penance/state";
import { OVERCHARGE, PRECISION } from "../../../rules/penance/threads/abilities";
import { ARMS, threadNumber } from "../../../rules/penance/threads/thread-tables";
import { works } from "../../../rules/penance/threads/threads";
import type { Tone } from "../../chat/parts";
import { asToken } from "../../common/as-token";
import { actorAround, around, type Click } from "../../common/clicks";
import { figure, type Figure } from "../../common/figures";
import { usePart } from "../../parts";
import { traitsInWords } from "../cards/wording";
import { reachWords } from "../words";
import { openArmoury } from "./armoury";
import { openAttack } from "./attack-dialog";
import { componentChart, type ComponentChart } from "./component-chart";

const NEXT_ATTACK = [
  { key: "precise", tone: "good" },
  { key: "overcharged", tone: "good" },
  { key: "jammed", tone: "bad" },
] as const;

export interface CombatPanel {
  uuid: string;
  weapons: (WeaponRow & { img?: string | null })[];
  defense: Figure;
  moved: number;
  notes: Reminder[];
  abilities?: AbilityButton[];
  chart?: ComponentChart;
}

/** For the `combat-panel` partial. */
export function combatPanel(actor: Unit): CombatPanel | null {
  const state = penanceState([actor.uuid]);
  // An actor in a compendium is not in the world's state, and cannot act.
  const unit = state[actor.uuid] ?? penancePiece(actor);
  if (!isFighter(unit)) return null;
  const armour = modifiers({ defense: unit.defense, shield: shieldDefense(state, unit) });
  return {
    uuid: actor.uuid,
    weapons: unit.weapons.map((weapon) => ({
      ...weaponRow(state, unit, weapon),
      img: actor.items.get(weapon.id)?.img,
    })),
    defense: figure(t("Combat.frontDefense"), armour),
    moved: unit.turn.moved,
    notes: [
      ...nextAttackReminders(unit.next),
      ...(unit.kind === "casket" ? dodgeReminders(state, unit) : []),
    ],
    ...(unit.kind === "casket" &&
      actor.isType("casket") && {
        abilities: abilities(),
        chart: componentChart(unit, actor.system._source.damage),
      }),
  };
}

interface WeaponRow {
  id: string;
  name: string;
  isAttack: boolean;
  facts: string;
  cost: string | false;
  obstacle: string | null;
  barred: boolean;
  swap: string | false;
}

function weaponRow(state: PenanceState, unit: Fighter, weapon: Weapon): WeaponRow {
  const { id, name, grip, cost, damage, range, defense } = weapon;
  const obstacle = weaponObstacle(state, unit, weapon);
  const isAttack = weapon.kind === "attack";
  const hasHands = unit.kind === "casket";
  const reach = reachWords(range);
  const facts = isAttack ? [t("Combat.damage", { damage }), reach] : [t("Combat.shield", { defense })];
  return {
    id,
    name,
    isAttack,
    facts: [...(hasHands ? [t(`Grip.${grip}`)] : []), ...facts, traitsInWords(weapon.traits)]
      .filter(Boolean)
      .join(" · "),
    cost: hasHands && isAttack && t("Combat.sp", { cost }),
    obstacle: obstacle && explain(obstacle),
    barred: obstacle !== null && !game.user.isGM,
    swap: hasHands && (grip === "left" || grip === "right") && t(`Combat.swapFrom.${grip}`, { name }),
  };
}

export interface Reminder {
  tone: Tone;
  text: string;
}

export function nextAttackReminders(next: Fighter["next"]): Reminder[] {
  return NEXT_ATTACK.filter(({ key }) => next[key]).map(({ key, tone }) => ({
    tone,
    text: t(`Combat.next.${key}`, { roll: PRECISION.roll, damage: OVERCHARGE.damage }),
  }));
}

function dodgeReminders(state: PenanceState, casket: Casket): Reminder[] {
  const crew = crewOf(state, casket);
  const locked = ARMS.filter((arm) => !works(crew, threadNumber(arm, "middle")));
  return locked.map((arm) => ({ tone: "warn", text: t(`Combat.noDodge.${arm}`) }));
}

interface AbilityButton {
  action: "vent" | "precisionControl" | "overcharge";
  icon: string;
  name: string;
  cost: string;
  effect: string;
}

export function abilities(): AbilityButton[] {
  const threadAbilities = [
    { action: "precisionControl", icon: "bullseye", terms: PRECISION },
    { action: "overcharge", icon: "bolt", terms: OVERCHARGE },
  ] as const;
  return [
    { action: "vent" as const, icon: "wind", terms: VENT },
    ...(setting("threadAbilities") ? threadAbilities : []),
  ].map(({ action, icon, terms }) => ({
    action,
    icon,
    name: t(`Command.${action}`),
    cost: t("Combat.sp", terms),
    effect: t(`Combat.ability.${action}`, terms),
  }));
}

/** Moves a weapon to the other hand, which gives up what it held in exchange. */
async function swapGrips(unit: Unit, id: string): Promise<void> {
  const held = unit.items.contents.filter((item) => item.isType("weapon")).map(({ system }) => system.entry);
  const from = held.find((weapon) => weapon.id === id)?.grip;
  if (from !== "left" && from !== "right") return;
  const to = from === "right" ? "left" : "right";
  const displaced = held
    .filter(({ grip }) => grip === to)
    .map((weapon) => ({ _id: weapon.id, system: { hand: from } }));
  await updateItems(unit, [{ _id: id, system: { hand: to } }, ...displaced]);
}

/** A click on something inside the panel. */
function onUnit(click: (unit: Unit, target: HTMLElement) => unknown): Click {
  return (target) => {
    const unit = actorAround(target, "unit");
    return isUnit(unit) ? asToken(unit, (actor) => click(actor, target)) : null;
  };
}

export const COMBAT_CLICKS: Record<string, Click<{ document: Actor.Implementation }>> = {
  addWeapon: (_target, _event, sheet) => openArmoury(sheet.document),
  attack: onUnit((unit, target) => openAttack(unit, around(target, "item-id"))),
  // What a sidebar actor holds is how its tokens are armed, so this one is not an action of any token's.
  swapHands: (target) => {
    const unit = actorAround(target, "unit");
    return isUnit(unit) ? swapGrips(unit, around(target, "item-id")) : null;
  },
  setMarks: onUnit((unit) => usePart("cards", ({ openMarks }) => openMarks(unit))),
  vent: onUnit((unit) => attempt((options) => api.vent(unit, options))),
  precisionControl: onUnit((unit) => attempt((options) => api.precisionControl(unit, options))),
  overcharge: onUnit((unit) => attempt((options) => api.overcharge(unit, options))),
  startTurn: onUnit((unit) => attempt(() => api.startTurn(unit))),
  endTurn: onUnit((unit) => attempt(() => api.endTurn(unit))),
  moveOneHex: onUnit((unit) => attempt((options) => api.move(unit, 1, options))),
  pivot: onUnit((unit, target) =>
    attempt((options) => api.pivot(unit, Number(target.dataset.sides), options)),
  ),
};
