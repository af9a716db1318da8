import { api } from "../../../api";
import { attempt } from "../../../actions/attempt";
import { recordOf } from "../../../actions/records";
import { recordOn, type ActionRecord } from "../../../data/action-record";
import { worldActor } from "../../../platform/documents";
import { listed, notify, plural, t } from "../../../platform/text";
import { onFace } from "../../../rules/core/dice";
import { total } from "../../../rules/core/modifiers";
import type { Hit } from "../../../rules/penance/commands";
import type { AttackReport } from "../../../rules/penance/events";
import { DEFENCE_FACES, type AttackResult } from "../../../rules/penance/combat/attack-tables";
import { addMessagePart, type Line, type Prompt, type Reader, type Tone } from "../../chat/parts";
import { spelledOut } from "../../common/figures";
import { selectedTokens } from "../../common/selection";
import { attackFace, defenceFace } from "./dice-faces";

const TONES: Record<AttackResult, Tone> = {
  jam: "bad",
  miss: "plain",
  hit: "good",
  strong: "good",
  critical: "warn",
  execution: "warn",
};

/** The ids of the hits dealt for each attack. Made on first use, so that a message never searches the log. */
let hitsByAttack: Map<string, string[]> | null = null;

export function registerAttackMessage(): void {
  addMessagePart({ lines: { attack: attackLine }, prompts: applyPrompts });
  Hooks.on("createChatMessage", noteHit);
}

function attackLine(report: AttackReport, reader: Reader): Line {
  const { weapon, target, result, hit, defence } = report;
  const values = { weapon, side: t(`Side.${report.side}`), target: target && reader.name(target) };
  const pierces = defence.filter((face) => onFace(DEFENCE_FACES, face) === "pierce").length;
  const context = {
    dice: report.dice.map(attackFace),
    roll: spelledOut(report.roll),
    targetNumber: { value: total(report.targetNumber), why: spelledOut(report.targetNumber) },
    damage: hit && { value: total(report.damage), why: spelledOut(report.damage) },
    defence: defence.map(defenceFace),
    outcome: hit && (harmOf(hit, target) || t("Attack.nothingThrough")),
    pierce: pierces > 0 && plural("Attack.pierce", pierces),
  };
  return {
    icon: "crosshairs",
    tone: TONES[result],
    figure: report.total,
    text: t(`AttackResult.${result}`),
    detail: t(target ? "Attack.against" : "Attack.againstNobody", values),
    quote: result === "execution" || result === "jam" ? t(`Attack.narration.${result}`) : undefined,
    more: { partial: "penance/combat/attack-report", context },
  };
}

/** All that a hit deals, in words; "" if it deals nothing. */
function harmOf(hit: Hit, target: string): string {
  // A support unit has no Heat, components or threads.
  const felt: Hit = worldActor(target)?.isType("support") ? { amount: hit.amount } : hit;
  const { amount, heat, componentDamage, component, destroysComponent, critical } = felt;
  const place = component ? t(`Component.${component}`) : t("Attack.anyComponent");
  const parts = [
    amount > 0 && t("Attack.harm.damage", { amount }),
    heat && t("Attack.harm.heat", { heat }),
    componentDamage && t("Attack.harm.component", { amount: componentDamage, place }),
    destroysComponent && t("Attack.harm.destroys", { place }),
    critical && t("Attack.harm.snap"),
  ];
  return listed(parts.filter((part) => typeof part === "string"));
}

function applyPrompts({ action }: ActionRecord, reader: Reader): Prompt[] {
  const report = action.events.find((event) => event.type === "attack");
  const harm = report?.hit && harmOf(report.hit, report.target);
  if (!report || !harm) return [];
  const actor = report.target || report.actor;
  if (isApplied(action.id)) return [{ actor, icon: "check", label: t("Attack.applied") }];
  const apply = { actor, icon: "burst", label: t("Attack.apply") };
  if (!report.target)
    return [{ ...apply, detail: t("Attack.toSelected"), run: () => applyToSelected(action.id) }];

  const [target, name] = [worldActor(actor), reader.name(actor)];
  if (!target) return [{ actor, icon: "user-slash", label: t("Attack.targetGone", { name }) }];
  if (!target.isOwner) return [{ actor, icon: "hourglass-half", label: t("Attack.waiting", { name }) }];
  return [
    { ...apply, detail: t("Attack.to", { name }), run: () => attempt(() => api.applyAttack(action.id)) },
  ];
}

async function applyToSelected(attackId: string): Promise<void> {
  const [token, ...others] = selectedTokens();
  if (others.length > 0) notify("warn", t("Attack.selectOne"));
  else await attempt(() => api.applyAttack(attackId, token));
}

function isApplied(attackId: string): boolean {
  if (!hitsByAttack) {
    hitsByAttack = new Map();
    for (const message of game.messages) noteHit(message);
  }
  return hitsByAttack.get(attackId)?.some((id) => recordOf(id)?.undone === false) ?? false;
}

function noteHit(message: ChatMessage.Implementation): void {
  const record = recordOn(message);
  if (record?.command !== "damage" || !record.cause) return;
  hitsByAttack?.set(record.cause, [...(hitsByAttack.get(record.cause) ?? []), record.action.id]);
}
