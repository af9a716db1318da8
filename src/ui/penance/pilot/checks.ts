import { api } from "../../../api";
import { attempt } from "../../../actions/attempt";
import { crewIn } from "../../../data/pieces";
import { casketOfPilot, type CasketActor, type PilotActor } from "../../../data/penance/pilot/links";
import { setting } from "../../../data/settings";
import { t } from "../../../platform/text";
import { cutsToCancel } from "../../../rules/penance/threads/abilities";
import type { Check } from "../../../rules/penance/state";
import { openDisconnect } from "../threads/disconnect";
import { around, type Click } from "../../common/clicks";
import { onCasket, onPilot } from "../clicks";
import { GritDialog } from "./grit-dialog";
import { checkNames } from "../words";

/** One click rolls all that a cause left owing; with Shift it first offers a modifier. */
export function rollWaiting(pilot: PilotActor, cause: string, { shiftKey }: MouseEvent): Promise<unknown> {
  return shiftKey ? new GritDialog(pilot, cause).open() : attempt(() => api.rollPending(pilot, { cause }));
}

/** The casket from which this user could disconnect to be spared one of these checks, if there is one. */
export function escapeFrom(pilot: PilotActor, checks: readonly Check[]): CasketActor | null {
  const casket = casketOfPilot(pilot);
  if (!casket?.isOwner || !setting("threadAbilities")) return null;
  const crew = crewIn(casket);
  return checks.some((check) => cutsToCancel(crew, check) !== null) ? casket : null;
}

/** For the `waiting-checks` partial: what a pilot owes, a row for each cause, oldest first. */
export function waitingChecks(pilot: PilotActor): object {
  const { pending } = pilot.system;
  const rows = [...new Set(pending.map(({ cause }) => cause))].map((cause) => {
    const checks = pending.filter((check) => check.cause === cause);
    return {
      cause,
      names: checkNames(checks),
      label: t(checks.some(({ kind }) => kind === "grit") ? "Grit.roll" : "Prompt.roll"),
      casket: escapeFrom(pilot, checks)?.uuid,
    };
  });
  return { pilot: pilot.uuid, rows, mayRoll: pilot.isOwner, mayWaive: game.user.isGM };
}

export const CHECK_CLICKS: Record<string, Click> = {
  rollWaiting: onPilot((pilot, target, event) => rollWaiting(pilot, around(target, "cause"), event)),
  waiveChecks: onPilot((pilot, target) =>
    attempt(async () => {
      const checks = pilot.system.pending.filter(({ cause }) => cause === around(target, "cause"));
      for (const { id } of checks) await api.waiveCheck(pilot, id);
    }),
  ),
  disconnect: onCasket((casket) => openDisconnect(casket)),
};
