import { attempt } from "../../../actions/attempt";
import { explain } from "../../../actions/errors";
import { api } from "../../../api";
import { nameOn } from "../../../data/appearance";
import { fightOf } from "../../../data/penance/combat/fights";
import { casketPiece } from "../../../data/penance/pieces";
import { partnerOf } from "../../../data/penance/pilot/links";
import { notify, t } from "../../../platform/text";
import { poseOf, updateToken } from "../../../platform/tokens";
import { SIDE_DEGREES } from "../../../rules/penance/combat/facing";
import { costOfPivot } from "../../../rules/penance/combat/movement";
import { around, type Click } from "../../common/clicks";
import { inTurn } from "../../common/in-turn";
import { reasonAgainst, type Control } from "./control";
import { onSubject, type Subject } from "./subject";

/** Where a unit's fight stands. */
export interface TurnView {
  isOwn: boolean;
  text: string;
  /** The id of the token that has the turn, where this user can take it up. */
  toSelect: string | null;
}

function hasTurn(actor: Actor.Implementation, fight: Combat.Implementation): boolean {
  const holder = fight.combatant?.actor;
  return holder !== null && (holder === actor || holder === partnerOf(actor));
}

export function turnView({ actor }: Subject): TurnView | null {
  const fight = fightOf(actor);
  if (!fight?.combatant) return null;
  if (hasTurn(actor, fight)) {
    const isYours = !game.user.isGM || !actor.hasPlayerOwner;
    return { isOwn: true, text: t(isYours ? "Bar.yourTurn" : "Bar.theirTurn"), toSelect: null };
  }
  const { actor: holder, token } = fight.combatant;
  const name = holder ? nameOn(null, holder.uuid) : t("Message.unseen");
  const toSelect = holder?.isOwner && token?.parent === canvas.scene ? token.id : null;
  return { isOwn: false, text: t("Bar.turnOf", { name }), toSelect };
}

/** Turning by a side, each way. A token pays only in its own turn, and with a GM there to keep the turns. */
export function pivotControls({ actor, token }: Subject): Control[] {
  if (!token && !actor.isType("casket")) return [];
  const fight = fightOf(actor);
  const payer =
    actor.isType("casket") && (!token || (fight && hasTurn(actor, fight) && game.users.activeGM))
      ? actor
      : null;
  return [-1, 1].map((sides) => ({
    action: "turnAbout",
    key: String(sides),
    icon: sides < 0 ? "rotate-left" : "rotate-right",
    name: t(sides < 0 ? "Combat.turnLeft" : "Combat.turnRight"),
    about: t("Bar.pivotAbout"),
    ...(payer && {
      cost: t("Combat.sp", { cost: costOfPivot(casketPiece(payer), 1) }),
      reason: reasonAgainst({ type: "pivot", casket: payer.uuid, sides }),
    }),
  }));
}

/** End turn, and before it Start turn wherever no GM's tracker will start one. */
export function turnControls({ actor }: Subject): Control[] {
  const fight = fightOf(actor);
  const isOwn = fight !== undefined && hasTurn(actor, fight);
  const start = {
    action: "beginTurn",
    icon: "play",
    name: t("Bar.startTurn"),
    about: t("Bar.startAbout"),
    reason: fight && reasonAgainst({ type: "startTurn", actor: actor.uuid }),
  };
  const end = {
    action: "passTurn",
    icon: "forward-step",
    name: t("Bar.endTurn"),
    about: t(fight ? "Bar.endAbout" : "Bar.endByHand"),
    reason: fight && !isOwn ? notItsTurn(actor) : undefined,
  };
  return !fight || (isOwn && !game.users.activeGM) ? [start, end] : [end];
}

function notItsTurn({ uuid }: Actor.Implementation): string {
  return explain({ reason: "notItsTurn", actor: uuid });
}

export const TURN_CLICKS: Record<string, Click> = {
  // A token is turned as it would be by hand, which is what pays for it.
  turnAbout: onSubject(({ actor, token }, target) => {
    const sides = Number(around(target, "key"));
    if (!token) return attempt((options) => api.pivot(actor, sides, options));
    return inTurn(actor, () =>
      updateToken(token, { rotation: (poseOf(token).rotation + sides * SIDE_DEGREES + 360) % 360 }, {}),
    );
  }),
  beginTurn: onSubject(({ actor, token }) => attempt((options) => api.startTurn(token ?? actor, options))),
  passTurn: onSubject(({ actor, token }) => {
    const fight = fightOf(actor);
    if (!fight) return attempt((options) => api.endTurn(token ?? actor, options));
    if (hasTurn(actor, fight)) return fight.nextTurn();
    notify("warn", notItsTurn(actor));
    return null;
  }),
};
